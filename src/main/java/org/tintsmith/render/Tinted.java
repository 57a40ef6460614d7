package org.tintsmith.render;

import java.util.function.UnaryOperator;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.ShadeMap;

/** A picture under a recipe: recolouring the rows of {@code source}, which need not hold colours, gives its pixels. */
public record Tinted(PixelBuffer source, Recolor recolor) {
    public static Tinted plain(PixelBuffer picture) {
        return new Tinted(picture, Recolor.IDENTITY);
    }

    /** {@code table} holds the pixel that each shade becomes. */
    public static Tinted lookingUp(ShadeMap map, int[] table) {
        return new Tinted(map.numbers(), (from, to, count) -> RowKernels.gather(table, from, to, count));
    }

    public PixelBuffer toImage() {
        return recolor.applyTo(source);
    }

    public Tinted withRecolor(UnaryOperator<Recolor> change) {
        return new Tinted(source, change.apply(recolor));
    }
}
