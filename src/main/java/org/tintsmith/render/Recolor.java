package org.tintsmith.render;

import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;

/** Recolours rows of pixels. Instances are immutable, and threads may share them. */
public interface Recolor {
    /** The untinted path: the compositor skips the tint stage for it. */
    Recolor IDENTITY = (from, to, count) -> System.arraycopy(from, 0, to, 0, count);

    /** Writes the first {@code count} pixels of {@code from}, recoloured, to {@code to}, which is another array. */
    void apply(int[] from, int[] to, int count);

    /** A fast equivalent of {@link Preset#apply}. */
    static Recolor of(Preset preset, SheetMode mode) {
        return PresetCompiler.compile(preset, mode);
    }

    /** Writes {@code count} pixels of an image, from (x, y) rightward, recoloured, to {@code to}. It may use {@code spare}. */
    default void applyToRow(PixelBuffer image, int x, int y, int[] spare, int[] to, int count) {
        if (this == IDENTITY) {
            image.readRow(x, y, to, count);
        } else {
            image.readRow(x, y, spare, count);
            apply(spare, to, count);
        }
    }

    default PixelBuffer applyTo(PixelBuffer image) {
        int[] from = image.toArray();
        int[] to = new int[from.length];
        apply(from, to, from.length);
        return PixelBuffer.wrap(image.width(), image.height(), to);
    }

    /** This recolouring, and then {@code next}, which must work in place. */
    default Recolor then(Recolor next) {
        return next == IDENTITY
                ? this
                : (from, to, count) -> {
                    apply(from, to, count);
                    next.apply(to, to, count);
                };
    }

    /** This recolouring with alpha scaled by {@code opacity} 255ths, for an onion skin. */
    default Recolor faded(int opacity) {
        return (from, to, count) -> {
            apply(from, to, count);
            for (int i = 0; i < count; i++) {
                to[i] = Argb.multiply(Argb.alpha(to[i]), opacity) << 24 | (to[i] & Argb.RGB_MASK);
            }
        };
    }

    /** The colours {@code amount} 255ths of the way from this recolouring's to the other's, for a flash. */
    default Recolor toward(Recolor other, int amount) {
        return (from, to, count) -> {
            int[] target = new int[count];
            apply(from, to, count);
            other.apply(from, target, count);
            for (int i = 0; i < count; i++) {
                int mixed = Argb.over(amount << 24 | (target[i] & Argb.RGB_MASK), to[i]);
                to[i] = (to[i] & Argb.ALPHA_MASK) | (mixed & Argb.RGB_MASK);
            }
        };
    }
}
