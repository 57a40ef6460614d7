package org.tintsmith.render;

import java.util.function.UnaryOperator;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.ShadeMap;

/**
 * A tinted picture that has not been drawn yet. Its pixels are {@code recolor} applied to {@code source}, which
 * holds colours or shade numbers.
 */
public record Tinted(PixelBuffer source, Recolor recolor) {
    public static Tinted plain(PixelBuffer picture) {
        return new Tinted(picture, Recolor.IDENTITY);
    }

    /** {@code table} holds the pixel that each shade becomes. */
    public static Tinted lookingUp(ShadeMap map, int[] table) {
        return new Tinted(map.numbers(), new LookUp(table));
    }

    public PixelBuffer toImage() {
        return recolor.applyTo(source);
    }

    /** {@code next} must work in place. */
    public Tinted then(Recolor next) {
        return new Tinted(source, recolor.then(next));
    }

    public Tinted withRecolor(UnaryOperator<Recolor> change) {
        return new Tinted(source, change.apply(recolor));
    }
}
