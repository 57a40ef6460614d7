package org.tintsmith.render;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Argb;

/**
 * Applies any mapping of colours exactly. Art repeats its colours, so recent results are cached. An entry holds a
 * colour and its result in one {@code long}, so threads need no lock. It also works in place.
 */
final class CachedRecolor implements Recolor {
    /** Enough for pixel art, and for a mapping that costs little. */
    static final int SMALL = 12;

    /** Enough for painted art, at 512 KB. */
    static final int LARGE = 16;

    private final AtomicLongArray entries;
    private final int shift;
    private final IntUnaryOperator mapping;

    /** {@code mapping} takes and gives {@code 0xRRGGBB}. */
    CachedRecolor(IntUnaryOperator mapping, int slotBits) {
        entries = new AtomicLongArray(1 << slotBits);
        shift = Integer.SIZE - slotBits;
        this.mapping = mapping;
    }

    @Override
    public void apply(int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            // With its top byte set, no key matches an empty entry.
            int key = pixel | Argb.ALPHA_MASK;
            int slot = (key * 0x9e3779b1) >>> shift;
            long entry = entries.getOpaque(slot);
            if ((int) (entry >> Integer.SIZE) != key) {
                entry = (long) key << Integer.SIZE | mapping.applyAsInt(pixel & Argb.RGB_MASK);
                entries.setOpaque(slot, entry);
            }
            to[i] = (pixel & Argb.ALPHA_MASK) | (int) entry;
        }
    }
}
