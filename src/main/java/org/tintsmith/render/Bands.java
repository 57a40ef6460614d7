package org.tintsmith.render;

import java.util.function.Consumer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Parallel;

/** Shares the rows of a large area out among the cores. */
public final class Bands {
    /** Below this many pixels, waking another thread costs more than it saves. */
    private static final int MIN_SHARED_AREA = 1 << 17;

    private static final int BANDS_PER_CORE = 4;

    private Bands() {}

    /** Calls {@code work} on bands that cover {@code area} once, and returns when all are done. */
    public static void forEach(Rect area, Consumer<Rect> work) {
        if (area.area() < MIN_SHARED_AREA) {
            work.accept(area);
            return;
        }
        int count = Math.min(area.height(), Runtime.getRuntime().availableProcessors() * BANDS_PER_CORE);
        Parallel.draw(count, band -> {
            int top = area.height() * band / count;
            int bottom = area.height() * (band + 1) / count;
            work.accept(new Rect(area.x(), area.y() + top, area.width(), bottom - top));
        });
    }
}
