package org.tintsmith.part;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** The marks of a picture's texels. It is filled once, and then only read. */
public final class Marks {
    private final PixelBuffer places;
    private final List<Mark> kinds;

    /** Each value in {@code places} is an index into {@code kinds}, whose first element stands wherever no other does. */
    public Marks(PixelBuffer places, List<Mark> kinds) {
        this.places = places;
        this.kinds = new ArrayList<>(kinds);
    }

    public static Marks blank(int width, int height) {
        return new Marks(new PixelBuffer(width, height), List.of(Mark.NONE));
    }

    /** A copy whose places have been cut out or turned, as the picture's pixels were. */
    public Marks copy(UnaryOperator<PixelBuffer> cut) {
        return new Marks(cut.apply(places).map(place -> place), kinds);
    }

    /**
     * Adds a sprite's paint. {@code placeOf} maps a texel of the sprite to this picture, or to null if it is not in
     * it.
     */
    public void paint(Paint paint, Rect sprite, Function<Texel, @Nullable Texel> placeOf) {
        for (Paint.Run run : paint.runs()) {
            Mark mark = new Mark(run.part(), List.of());
            if (!kinds.contains(mark)) {
                kinds.add(mark);
            }
            int kind = kinds.indexOf(mark);
            Rect inside = run.area().intersection(sprite);
            for (int x = inside.x(); x < inside.right(); x++) {
                Texel place = placeOf.apply(new Texel(x, inside.y()));
                if (place != null) {
                    places.set(place.x(), place.y(), kind);
                }
            }
        }
    }

    PixelBuffer places() {
        return places;
    }

    List<Mark> kinds() {
        return kinds;
    }
}
