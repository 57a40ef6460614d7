package org.tintsmith.part;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/**
 * The shades of some art, and how many texels have each. A shade is a distinct pair of a pixel and a {@link Mark}.
 * Under any rules, all texels of one shade are in the same part, so the work is done once for each shade. Threads
 * may share it.
 */
public final class Shades {
    public static final Shades NONE = new Builder().build();

    @SuppressWarnings("ArrayRecordComponent")
    private record Judged(PartRules rules, IntUnaryOperator partOf, int[][] shadesByPart) {}

    private final int[] pixels;
    private final List<Mark> marks;
    private final long[] counts;
    private volatile @Nullable Judged judged;

    private Shades(int[] pixels, List<Mark> marks, long[] counts) {
        this.pixels = pixels;
        this.marks = marks;
        this.counts = counts;
    }

    public int size() {
        return pixels.length;
    }

    public int pixel(int shade) {
        return pixels[shade];
    }

    /** A copy of every shade's pixel. */
    public int[] pixels() {
        return pixels.clone();
    }

    public Mark mark(int shade) {
        return marks.get(shade);
    }

    /** How many texels have this shade; none if it is clear. */
    public long visibleCount(int shade) {
        return Argb.alpha(pixels[shade]) == 0 ? 0 : counts[shade];
    }

    /** Maps each shade to the number of its part. The result for the latest rules is cached. */
    public IntUnaryOperator partsUnder(PartRules rules) {
        return judge(rules).partOf;
    }

    /** The shades of the part with this number, in order. The array is shared, and must not be changed. */
    public int[] inPart(int number, PartRules rules) {
        return judge(rules).shadesByPart[number];
    }

    /** Whether both rules put each shade in a part of the same name. */
    public boolean arePartedAlike(PartRules before, PartRules now) {
        IntUnaryOperator partOf = partsUnder(now);
        return IntStream.range(0, size())
                .allMatch(shade -> before.nameOf(before.numberOf(pixels[shade], marks.get(shade)))
                        .equals(now.nameOf(partOf.applyAsInt(shade))));
    }

    private Judged judge(PartRules rules) {
        Judged known = judged;
        if (known == null || !known.rules.equals(rules)) {
            byte[] numbers = new byte[size()];
            int[] sizes = new int[rules.parts().size() + 1];
            for (int shade = 0; shade < size(); shade++) {
                int part = rules.numberOf(pixels[shade], marks.get(shade));
                numbers[shade] = (byte) part;
                sizes[part]++;
            }
            int[][] byPart = new int[sizes.length][];
            Arrays.setAll(byPart, part -> new int[sizes[part]]);
            for (int shade = size() - 1; shade >= 0; shade--) {
                int part = Byte.toUnsignedInt(numbers[shade]);
                byPart[part][--sizes[part]] = shade;
            }
            known = new Judged(rules, shade -> Byte.toUnsignedInt(numbers[shade]), byPart);
            judged = known;
        }
        return known;
    }

    /** The visible texels of each part, by its number. */
    public long[] countParts(PartRules rules) {
        long[] texels = new long[rules.parts().size() + 1];
        IntUnaryOperator partOf = partsUnder(rules);
        for (int shade = 0; shade < size(); shade++) {
            texels[partOf.applyAsInt(shade)] += visibleCount(shade);
        }
        return texels;
    }

    /** Numbers shades as they are first met. */
    public static final class Builder {
        private final List<Mark> kinds = new ArrayList<>();
        private final Map<Mark, Integer> kindsByMark = new HashMap<>();
        private long[] keys = new long[16];
        private long[] counts = new long[16];

        /**
         * An open-addressed hash table, at most a quarter full. A slot holds a shade's number plus one, or 0 if it is
         * free.
         */
        private int[] slots = new int[64];

        private int size;

        public void addAll(Shades shades) {
            for (int shade = 0; shade < shades.size(); shade++) {
                add(shades.pixel(shade), kindOf(shades.mark(shade)), shades.counts[shade]);
            }
        }

        /** Adds the texels of a picture that has no marks. */
        public void addAll(PixelBuffer picture) {
            int kind = kindOf(Mark.NONE);
            int[] row = new int[picture.width()];
            for (int y = 0; y < picture.height(); y++) {
                picture.readRow(0, y, row, row.length);
                for (int pixel : row) {
                    add(pixel, kind, 1);
                }
            }
        }

        public Shades build() {
            return new Shades(
                    Arrays.stream(keys, 0, size).mapToInt(key -> (int) key).toArray(),
                    Arrays.stream(keys, 0, size)
                            .mapToObj(key -> kinds.get((int) (key >>> 32)))
                            .toList(),
                    Arrays.copyOf(counts, size));
        }

        /** For a builder that was given the numbers of {@code source}'s shades as its pixels. */
        Shades buildFrom(Shades source) {
            return new Shades(
                    Arrays.stream(keys, 0, size)
                            .mapToInt(key -> source.pixel((int) key))
                            .toArray(),
                    Arrays.stream(keys, 0, size)
                            .mapToObj(key -> source.mark((int) key))
                            .toList(),
                    Arrays.copyOf(counts, size));
        }

        int[] kindByShade() {
            return Arrays.stream(keys, 0, size)
                    .mapToInt(key -> (int) (key >>> 32))
                    .toArray();
        }

        int kindOf(Mark mark) {
            return kindsByMark.computeIfAbsent(mark, added -> {
                kinds.add(added);
                return kinds.size() - 1;
            });
        }

        /** Returns the shade's number. */
        int add(int pixel, int kind, long count) {
            long key = (long) kind << 32 | Integer.toUnsignedLong(pixel);
            int slot = slotOf(key);
            int shade = slots[slot] - 1;
            if (shade < 0) {
                shade = size++;
                keys[shade] = key;
                slots[slot] = size;
                if (size == keys.length) {
                    grow();
                }
            }
            counts[shade] += count;
            return shade;
        }

        private int slotOf(long key) {
            int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> 33) & (slots.length - 1);
            while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }

        private void grow() {
            keys = Arrays.copyOf(keys, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
            slots = new int[2 * slots.length];
            for (int shade = 0; shade < size; shade++) {
                slots[slotOf(keys[shade])] = shade + 1;
            }
        }
    }
}
