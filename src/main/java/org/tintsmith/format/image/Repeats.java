package org.tintsmith.format.image;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.tintsmith.image.PixelBuffer;

/**
 * Where a picture repeats itself, in whole pixels. Equal pixels stay equal under any recolouring, so the search, which
 * is most of the work of compressing, is done once for all its variants.
 */
public final class Repeats {
    /** The furthest that deflate can reach back, in bytes. */
    static final int MAX_DISTANCE = 1 << 15;

    /** The most whole pixels that deflate can copy at once. */
    private static final int MAX_LENGTH = 64;

    private static final int HASH_BITS = 15;
    private static final int SAMPLE_SIZE = 256;

    private final int width;
    private final int[][] pieces;
    private final int[] sample;

    private Repeats(int width, int[][] pieces, int[] sample) {
        this.width = width;
        this.pieces = pieces;
        this.sample = sample;
    }

    public static Repeats in(int width, int height, PngEncoder.Rows rows) {
        Search search = new Search(width);
        int[][] pieces = new int[height][];
        int[] sample = new int[SAMPLE_SIZE];
        for (int y = 0; y < height; y++) {
            int[] row = search.row(y);
            rows.fill(y, row);
            pieces[y] = search.split(y);
            // Each piece starts at a change of colour, so these are the colours that cost bytes.
            for (int slot = y * SAMPLE_SIZE / height; slot < (y + 1) * SAMPLE_SIZE / height; slot++) {
                int x = 0;
                for (int piece = slot * 31 % pieces[y].length - 1; piece >= 0; piece--) {
                    x += length(pieces[y][piece]);
                }
                sample[slot] = row[x];
            }
        }
        return new Repeats(width, pieces, Arrays.stream(sample).distinct().toArray());
    }

    /** A recolouring that merges many colours, such as a flat flash, makes repeats of its own, and packs smaller without these. */
    public boolean suit(UnaryOperator<PixelBuffer> recolor) {
        int[] recolored =
                recolor.apply(PixelBuffer.wrap(sample.length, 1, sample)).toArray();
        return Arrays.stream(recolored).distinct().count() >= 0.75 * sample.length;
    }

    int width() {
        return width;
    }

    int height() {
        return pieces.length;
    }

    /** A row from left to right. Each piece has a {@link #length} and a {@link #distance}. */
    int[] piecesOf(int y) {
        return pieces[y];
    }

    /** In pixels. */
    static int length(int piece) {
        return piece >>> 16;
    }

    /** How many bytes earlier in the PNG's data the same pixels are, or 0 for a pixel that is written out. */
    static int distance(int piece) {
        return piece & 0xffff;
    }

    /** Takes the longest of a few likely repeats at each pixel. None crosses the end of a row, where PNG puts a byte. */
    private static final class Search {
        private final int width;
        private final int[][] recentRows;
        private final int[] found;

        // Where each pixel and each pair of pixels was last seen, by hash.
        private final int[] singles = new int[1 << HASH_BITS];
        private final int[] pairs = new int[1 << HASH_BITS];

        Search(int width) {
            this.width = width;
            recentRows = new int[MAX_DISTANCE / Integer.BYTES / width + 2][width];
            found = new int[width];
        }

        int[] row(int y) {
            return recentRows[y % recentRows.length];
        }

        int[] split(int y) {
            int[] row = row(y);
            int count = 0;
            for (int x = 0; x < width; x += length(found[count++])) {
                int here = y * width + x;
                int best = longer(repeat(x, y, singles[hash(row[x])]), repeat(x, y, pairs[pairHash(row, x)]));
                if (y > 0 && row(y - 1)[x] == row[x]) {
                    best = longer(best, repeat(x, y, here - width));
                }
                if (x > 0 && row[x - 1] == row[x]) {
                    best = longer(repeat(x, y, here - 1), best);
                }
                found[count] = length(best) == 0 ? 1 << 16 : best;
                remember(row, x, length(found[count]), y * width);
            }
            return Arrays.copyOf(found, count);
        }

        /** The piece that copies to (x, y) from an earlier place in reading order. Its length may be 0. */
        private int repeat(int x, int y, int place) {
            int fromY = place / width;
            int fromX = place - fromY * width;
            int distance = (y - fromY) * (1 + Integer.BYTES * width) + Integer.BYTES * (x - fromX);
            if (distance == 0 || distance > MAX_DISTANCE) {
                return 0;
            }
            int[] from = row(fromY);
            int[] to = row(y);
            int most = Math.min(MAX_LENGTH, width - Math.max(x, fromX));
            int length = 0;
            while (length < most && from[fromX + length] == to[x + length]) {
                length++;
            }
            return length << 16 | distance;
        }

        /** Notes the end of a piece. The middle of a long one is seldom worth the time. */
        private void remember(int[] row, int start, int length, int rowStart) {
            for (int x = start + Math.max(0, length - 8); x < start + length; x++) {
                singles[hash(row[x])] = rowStart + x;
                pairs[pairHash(row, x)] = rowStart + x;
            }
        }

        private int pairHash(int[] row, int x) {
            return hash(row[x] * 31 + row[Math.min(x + 1, width - 1)]);
        }

        /** Of two that are equally long, the nearer takes fewer bits. */
        private static int longer(int one, int other) {
            return (one ^ 0xffff) >= (other ^ 0xffff) ? one : other;
        }

        private static int hash(int value) {
            return (value * 0x9e3779b1) >>> (Integer.SIZE - HASH_BITS);
        }
    }
}
