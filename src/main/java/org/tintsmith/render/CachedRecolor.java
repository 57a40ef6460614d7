package org.tintsmith.render;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Argb;

/**
 * Applies any mapping of colours exactly. Art repeats its colours, so recent results are cached. An entry holds a
 * colour and its result in one {@code long}, so threads need no lock. It also works in place.
 */
final class CachedRecolor implements Recolor {
    private static final int SLOT_BITS = 12;

    private final AtomicLongArray entries = new AtomicLongArray(1 << SLOT_BITS);
    private final IntUnaryOperator mapping;

    /** {@code mapping} takes and gives {@code 0xRRGGBB}. */
    CachedRecolor(IntUnaryOperator mapping) {
        this.mapping = mapping;
    }

    @Override
    public void apply(int[] from, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            // With its top byte set, no key matches an empty entry.
            int key = pixel | Argb.ALPHA_MASK;
            int slot = (key * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
            long entry = entries.getOpaque(slot);
            if ((int) (entry >> Integer.SIZE) != key) {
                entry = (long) key << Integer.SIZE | mapping.applyAsInt(pixel & Argb.RGB_MASK);
                entries.setOpaque(slot, entry);
            }
            to[i] = (pixel & Argb.ALPHA_MASK) | (int) entry;
        }
    }
}
