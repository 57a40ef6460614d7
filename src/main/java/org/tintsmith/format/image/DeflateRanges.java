package org.tintsmith.format.image;

import java.util.Arrays;

/** How deflate writes a length or a distance: a symbol for its range, and extra bits for its place in that range. */
final class DeflateRanges {
    /** From 3 to 258 bytes. The format's shortcut for 258 is not used. */
    static final DeflateRanges LENGTHS = new DeflateRanges(3, 28, 4);

    /** From 1 to 32,768 bytes. */
    static final DeflateRanges DISTANCES = new DeflateRanges(1, 30, 2);

    private final int least;
    private final byte[] rangeOf = new byte[Repeats.MAX_DISTANCE + 1];
    private final int[] extraBits;

    /** After the first few, every {@code perSize} ranges are twice as wide as those before. */
    private DeflateRanges(int least, int count, int perSize) {
        this.least = least;
        extraBits = new int[count];
        int start = least;
        for (int range = 0; range < count; range++) {
            extraBits[range] = Math.max(0, range / perSize - 1);
            int end = start + (1 << extraBits[range]);
            Arrays.fill(rangeOf, start, end, (byte) range);
            start = end;
        }
    }

    int count() {
        return extraBits.length;
    }

    int rangeOf(int number) {
        return rangeOf[number];
    }

    int extraBits(int range) {
        return extraBits[range];
    }

    int placeIn(int range, int number) {
        return (number - least) & ((1 << extraBits[range]) - 1);
    }
}
