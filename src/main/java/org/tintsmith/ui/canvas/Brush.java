package org.tintsmith.ui.canvas;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** A square brush, so many texels on a side. */
public record Brush(int size) {
    /** The texels of {@code bounds} that a straight stretch of a stroke covers. */
    public Set<Texel> stroke(Texel from, Texel to, Rect bounds) {
        Set<Texel> texels = new HashSet<>();
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        for (int step = 0; step <= steps; step++) {
            Texel middle = from.center()
                    .plus((double) (to.x() - from.x()) * step / steps, (double) (to.y() - from.y()) * step / steps)
                    .texel();
            Rect brush = new Rect(middle.x() - size / 2, middle.y() - size / 2, size, size).intersection(bounds);
            for (int y = brush.y(); y < brush.bottom(); y++) {
                for (int x = brush.x(); x < brush.right(); x++) {
                    texels.add(new Texel(x, y));
                }
            }
        }
        return texels;
    }

    /** Paints at once where a stroke starts, and then each stretch that the pointer moves. */
    public static Drag dragFrom(Pointer start, Function<Pointer, Texel> texelAt, BiConsumer<Texel, Texel> stretch) {
        Drag drag = new Drag() {
            private Texel last = texelAt.apply(start);

            @Override
            public void moveTo(Pointer to) {
                Texel next = texelAt.apply(to);
                stretch.accept(last, next);
                last = next;
            }
        };
        drag.moveTo(start);
        return drag;
    }
}
