package org.tintsmith.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Page;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Workers;

class HeldGestureTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final List<String> heard = new ArrayList<>();
    private final EditorModel model =
            new EditorModel(new Workers(background::add, Runnable::run, Runnable::run), failure -> heard.add("failed"));
    private final HeldGesture gesture = new HeldGesture(model.library.pages());
    private final Page page = Page.onDemand("page", new Rect(0, 0, 1, 1), new Object(), () -> {
        heard.add("decode");
        return Page.Content.of(new PixelBuffer(1, 1));
    });

    @Test
    void aClickWaitsForItsPixelsAndTheNextDoesNot() {
        click();
        assertThat(heard).isEmpty();

        background.remove().run();
        click();
        assertThat(heard).containsExactly("decode", "press", "release", "press", "release");
    }

    @Test
    void aDroppedClickNeverHappens() {
        click();
        gesture.drop();
        background.remove().run();
        assertThat(heard).containsExactly("decode");
    }

    private void click() {
        gesture.start(page::pixels, () -> heard.add("press"));
        gesture.follow(() -> heard.add("release"));
    }
}
