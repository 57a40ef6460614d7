package org.tintsmith.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Cached;

class PagesTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Pages pages = new EditorModel(new Workers(background::add, Runnable::run, Runnable::run), failure -> {
                throw new AssertionError(failure);
            })
            .library.pages();
    private final AtomicInteger decoded = new AtomicInteger();

    /** It takes as much room in the cache as its declared size says. */
    private Page page(int rows) {
        return Page.onDemand("page", new Rect(0, 0, 1024, rows), new Object(), () -> {
            decoded.incrementAndGet();
            return Page.Content.of(new PixelBuffer(1, 1));
        });
    }

    @Test
    void aPageIsDecodedOnceAndInTheBackground() {
        Page page = page(1);
        assertThat(pages.attempt(page::load)).isFalse();
        assertThat(pages.attempt(page::load)).isFalse();
        assertThat(decoded).hasValue(0);
        background.remove().run();
        assertThat(background).isEmpty();
        assertThat(pages.attempt(page::load)).isTrue();
        assertThat(decoded).hasValue(1);
    }

    @Test
    void aViewOfMoreThanTheCacheHoldsStopsAsking() {
        List<Page> shown = Stream.generate(() -> page((int) (Cached.BUDGET / 4096 / 10)))
                .limit(30)
                .toList();
        for (int repaint = 0; repaint < 100; repaint++) {
            assertThat(pages.attempt(() -> shown.forEach(Page::load))).isFalse();
            Optional.ofNullable(background.poll()).ifPresent(Runnable::run);
        }
        assertThat(decoded).hasValue(7);
    }
}
