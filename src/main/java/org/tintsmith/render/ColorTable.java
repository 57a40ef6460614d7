package org.tintsmith.render;

import java.util.Arrays;
import java.util.Map;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;

/** An immutable hash table from colours to colours, kept so sparse that a look-up is nearly always one probe. */
final class ColorTable {
    private static final int FREE = -1;

    private final int[] keys;
    private final int[] values;
    private final int shift;

    ColorTable(Map<Rgb, Rgb> colors) {
        int slotsPerColor = colors.size() <= 1024 ? 64 : 4;
        int slots = Integer.highestOneBit(Math.max(1, colors.size()) * slotsPerColor);
        shift = Integer.numberOfLeadingZeros(slots) + 1;
        keys = new int[slots];
        values = new int[slots];
        Arrays.fill(keys, FREE);
        colors.forEach((from, to) -> {
            int slot = slotOf(from.packed());
            keys[slot] = from.packed();
            values[slot] = to.packed();
        });
    }

    /**
     * Where {@code from} has a listed colour, writes that colour's target to {@code to}. The arrays may be the same.
     */
    void overwrite(int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            int slot = slotOf(pixel & Argb.RGB_MASK);
            // This is all ones for a free slot. Choosing with a mask avoids a branch that is unpredictable on real
            // art.
            int missing = keys[slot] >> 31;
            to[i] = (to[i] & (missing | Argb.ALPHA_MASK)) | values[slot];
        }
    }

    /** The slot that holds this colour, or else a free one. */
    private int slotOf(int rgb) {
        int slot = (rgb * 0x9e3779b1) >>> shift;
        while ((keys[slot] ^ rgb) > 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
