package org.tintsmith.render;

import org.tintsmith.image.PixelBuffer;

/** Turns shade numbers into the pixels that a table holds for them. Two are equal if they share their table. */
@SuppressWarnings("ArrayRecordComponent")
record LookUp(int[] table) implements Recolor {
    @Override
    public void apply(int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            to[i] = table[from[i]];
        }
    }

    /** A look-up is never vectorised, so it gains nothing from a copy of the row. */
    @Override
    public void applyToRow(PixelBuffer image, int x, int y, int[] spare, int[] to, int count) {
        image.lookUpRow(x, y, table, to, count);
    }
}
