package org.tintsmith.export.palette;

import org.tintsmith.tint.SheetMode;

/**
 * The texels that every preset turns into one colour.
 *
 * @param mode their sheet's, since a mask's foreground comes before any preset
 * @param part its number, or 0
 * @param chosen false outside the chosen sprites, where a bake leaves the pixel as it is
 */
record Column(int pixel, int part, SheetMode mode, boolean chosen) {
    static final Column CLEAR = new Column(0, 0, SheetMode.ART, false);

    /** Whether a preset runs the same steps on both. */
    boolean isTintedLike(Column other) {
        return part == other.part && chosen == other.chosen && mode.equals(other.mode);
    }
}
