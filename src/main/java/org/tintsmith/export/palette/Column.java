package org.tintsmith.export.palette;

import java.util.BitSet;
import java.util.Map;
import org.tintsmith.tint.SheetMode;

/**
 * The texels that every preset turns into one colour.
 *
 * @param mode their sheet's, since a mask's foreground comes before any preset
 * @param part its number, or 0
 * @param chosen false outside the chosen sprites, where a bake leaves the pixel as it is
 * @param rows those that tint its sheet
 * @param fitted what it becomes in each row whose ramps are fitted to its sprite
 */
record Column(int pixel, int part, SheetMode mode, boolean chosen, BitSet rows, Map<Integer, Integer> fitted) {
    static final Column CLEAR = new Column(0, 0, SheetMode.ART, false, new BitSet(), Map.of());

    /** Whether a preset runs the same steps on both. */
    boolean isTintedLike(Column other) {
        return part == other.part && chosen == other.chosen && mode.equals(other.mode) && rows.equals(other.rows);
    }
}
