package org.tintsmith.export.atlas;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tintsmith.export.Picture;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.image.MedianCut;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.Argb;

/**
 * Gives each clear texel beside the art the colour of its most opaque neighbour, and leaves it clear. A smooth filter mixes
 * that colour into the art's edge, where black would draw a dark rim. Rows must be asked for from the top down.
 */
final class Bleeding implements PngEncoder.Rows {
    private static final int WINDOW = 3;

    private final PngEncoder.Rows source;
    private final int width;
    private final int height;

    /** The last rows read, each with a clear texel before and after it. */
    private final int[][] window;

    private final int[] outside;
    private final int[] read;
    private int nextRow;

    private Bleeding(Picture picture) {
        source = picture.rows().get();
        width = picture.width();
        height = picture.height();
        window = new int[WINDOW][width + 2];
        outside = new int[width + 2];
        read = new int[width];
    }

    static Picture of(Picture picture) {
        return new Picture(picture.width(), picture.height(), () -> new Bleeding(picture));
    }

    /**
     * The {@code bled} form of a picture, changed so that it fits a palette if the picture does. Where the new clear colours are too many, close ones are
     * merged, and {@code cramped} is run.
     */
    static Picture withinPalette(Picture picture, Picture bled, Runnable cramped) {
        Set<Integer> own = new HashSet<>();
        SortedMap<Integer, Long> added = new TreeMap<>();
        PngEncoder.Rows plainRows = picture.rows().get();
        PngEncoder.Rows bledRows = bled.rows().get();
        int[] before = new int[picture.width()];
        int[] row = new int[picture.width()];
        for (int y = 0; y < picture.height() && own.size() <= IndexedPng.MAX_COLORS; y++) {
            plainRows.fill(y, before);
            bledRows.fill(y, row);
            for (int x = 0; x < row.length; x++) {
                if (x == 0 || before[x] != before[x - 1]) {
                    own.add(before[x]);
                }
                if (row[x] != before[x]) {
                    added.merge(row[x] | Argb.ALPHA_MASK, 1L, Long::sum);
                }
            }
        }
        added.keySet().removeIf(color -> own.contains(color & Argb.RGB_MASK));
        int room = IndexedPng.MAX_COLORS - own.size();
        if (added.size() <= room) {
            return bled;
        }
        cramped.run();
        if (room <= 0) {
            return picture;
        }
        Map<Integer, Integer> merged = MedianCut.reduce(added, room);
        return bled.recolored((from, to, count) -> {
            for (int x = 0; x < count; x++) {
                to[x] = Argb.alpha(from[x]) > 0 || from[x] == 0
                        ? from[x]
                        : merged.getOrDefault(from[x] | Argb.ALPHA_MASK, from[x]) & Argb.RGB_MASK;
            }
        });
    }

    @Override
    public void fill(int y, int[] row) {
        for (; nextRow <= y + 1 && nextRow < height; nextRow++) {
            source.fill(nextRow, read);
            System.arraycopy(read, 0, window[nextRow % WINDOW], 1, width);
        }
        int[] above = rowAt(y - 1);
        int[] own = rowAt(y);
        int[] below = rowAt(y + 1);
        System.arraycopy(own, 1, row, 0, width);
        int left = 0;
        int middle = above[1] | own[1] | below[1];
        for (int x = 1; x <= width; x++) {
            int right = above[x + 1] | own[x + 1] | below[x + 1];
            if (Argb.alpha(own[x]) == 0 && Argb.alpha(left | middle | right) != 0) {
                int side = mostOpaque(own[x - 1], own[x + 1], above[x], below[x]);
                int corner = mostOpaque(above[x - 1], above[x + 1], below[x - 1], below[x + 1]);
                // A filter mixes in more of a neighbour at the side than of one at a corner.
                row[x - 1] = (2 * Argb.alpha(side) >= Argb.alpha(corner) ? side : corner) & Argb.RGB_MASK;
            }
            left = middle;
            middle = right;
        }
    }

    private int[] rowAt(int y) {
        return y < 0 || y >= height ? outside : window[y % WINDOW];
    }

    private static int mostOpaque(int first, int second, int third, int fourth) {
        return moreOpaque(moreOpaque(first, second), moreOpaque(third, fourth));
    }

    private static int moreOpaque(int one, int other) {
        return Argb.alpha(other) > Argb.alpha(one) ? other : one;
    }
}
