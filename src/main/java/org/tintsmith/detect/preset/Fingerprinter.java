package org.tintsmith.detect.preset;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** Takes one picture's {@link Fingerprint}, in one pass. */
final class Fingerprinter {
    /** When the probes fill up, one in this many is kept. Three does not fall into step with common cell sizes. */
    private static final int THINNING = 3;

    private static final int MAX_PROBES = THINNING * 2048;
    private static final int SLOT_BITS = 12;

    private final int[] colors = new int[Fingerprint.MAX_COLORS];
    private final int[] firsts = new int[Fingerprint.MAX_COLORS];
    private final long[] weights = new long[Fingerprint.MAX_COLORS];
    private final long[] alphaWeights = new long[256];

    /** A hash table of each colour's index plus one. */
    private final short[] slots = new short[1 << SLOT_BITS];

    private final byte[] probes = new byte[MAX_PROBES];
    private int colorCount;
    private int probeCount;
    private int probeStride = 1;
    private int visible;
    private int nextProbe;

    /** Empty if the picture has too many colours. */
    Optional<Fingerprint> scan(PixelBuffer picture) {
        int[] row = new int[picture.width()];
        long[] columnKeys = IntStream.rangeClosed(1, row.length)
                .mapToLong(Fingerprinter::hash)
                .toArray();
        for (int y = 0; y < picture.height(); y++) {
            picture.readRow(0, y, row, row.length);
            if (!scanRow(row, y, columnKeys)) {
                return Optional.empty();
            }
        }
        long alphas = Arrays.stream(alphaWeights).reduce(0, (sum, weight) -> hash(sum + weight + 1));
        return Optional.of(new Fingerprint(
                new Fingerprint.Outline(picture.width(), picture.height(), alphas),
                IntStream.range(0, colorCount)
                        .mapToObj(i -> new Fingerprint.Area(colors[i], firsts[i], weights[i]))
                        .toList(),
                Arrays.copyOf(probes, probeCount)));
    }

    int visible() {
        return visible;
    }

    /**
     * A texel's weight is the product of its row's key and its column's. Returns false if there are too many colours.
     */
    private boolean scanRow(int[] row, int y, long[] columnKeys) {
        long rowKey = hash(-1 - y) | 1;
        int seen = visible;
        int x = 0;
        while (x < row.length) {
            if (Argb.alpha(row[x]) == 0) {
                // Clear pixels come in long runs, which a comparison with their neighbours skips many at a time.
                int same = Arrays.mismatch(row, x, row.length - 1, row, x + 1, row.length);
                x = same < 0 ? row.length : x + same + 1;
            }
            for (; x < row.length && Argb.alpha(row[x]) > 0; x++) {
                int index = indexOf(row[x] & Argb.RGB_MASK, y * row.length + x);
                if (index < 0) {
                    return false;
                }
                long weight = rowKey * columnKeys[x];
                weights[index] += weight;
                alphaWeights[Argb.alpha(row[x])] += weight;
                if (seen++ == nextProbe) {
                    probe(index);
                }
            }
        }
        visible = seen;
        return true;
    }

    /** Returns the colour's index, adding it if it is new, or -1 if there is no room for it. */
    private int indexOf(int rgb, int place) {
        int slot = (rgb * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
        while (slots[slot] != 0 && colors[slots[slot] - 1] != rgb) {
            slot = (slot + 1) % slots.length;
        }
        if (slots[slot] == 0 && colorCount < colors.length) {
            colors[colorCount] = rgb;
            firsts[colorCount] = place;
            slots[slot] = (short) ++colorCount;
        }
        return slots[slot] - 1;
    }

    /** Records the colour of a sampled texel. */
    private void probe(int index) {
        probes[probeCount++] = (byte) index;
        if (probeCount == MAX_PROBES) {
            probeCount /= THINNING;
            probeStride *= THINNING;
            for (int i = 0; i < probeCount; i++) {
                probes[i] = probes[i * THINNING];
            }
        }
        nextProbe = probeCount * probeStride;
    }

    /** SplitMix64. */
    private static long hash(long value) {
        long bits = value * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
