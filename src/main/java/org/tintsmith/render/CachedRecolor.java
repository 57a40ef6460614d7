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

    private final IntUnaryOperator mapping;
    private final int maxSlots;
    private volatile AtomicLongArray entries = new AtomicLongArray(1 << SMALL);

    /** Threads may lose some of the count, which only puts off the growth. */
    private int misses;

    /** {@code mapping} takes and gives {@code 0xRRGGBB}. The cache starts small, and grows once art proves to need more. */
    CachedRecolor(IntUnaryOperator mapping, int maxSlotBits) {
        this.mapping = mapping;
        maxSlots = 1 << maxSlotBits;
    }

    @Override
    public void apply(int[] from, int[] to, int count) {
        AtomicLongArray slots = entries;
        if (slots.length() < maxSlots && misses + count / 16 > slots.length() / 2) {
            slots = new AtomicLongArray(maxSlots);
            entries = slots;
        }
        int shift = Integer.numberOfLeadingZeros(slots.length()) + 1;
        int missed = 0;
        for (int i = 0; i < count; i++) {
            int pixel = from[i];
            // With its top byte set, no key matches an empty entry.
            int key = pixel | Argb.ALPHA_MASK;
            int slot = (key * 0x9e3779b1) >>> shift;
            long entry = slots.getOpaque(slot);
            if ((int) (entry >> Integer.SIZE) != key) {
                // Two colours of one slot would otherwise keep evicting each other.
                long neighbour = slots.getOpaque(slot ^ 1);
                if ((int) (neighbour >> Integer.SIZE) == key) {
                    entry = neighbour;
                } else {
                    // A free slot is taken first. Where both are full, they take turns.
                    if (entry != 0 && (neighbour == 0 || missed % 2 == 1)) {
                        slot ^= 1;
                    }
                    entry = (long) key << Integer.SIZE | mapping.applyAsInt(pixel & Argb.RGB_MASK);
                    slots.setOpaque(slot, entry);
                    missed++;
                }
            }
            to[i] = (pixel & Argb.ALPHA_MASK) | (int) entry;
        }
        if (missed > 0) {
            misses += missed;
        }
    }
}
