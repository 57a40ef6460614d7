package org.tintsmith.export.atlas;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tintsmith.image.Rect;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/**
 * Packs tiles onto one page.
 *
 * @param side the most that a page may measure across and down
 */
record Packer(int side, int gap, boolean powerOfTwo) {
    static final Comparator<Tile> TALLEST_FIRST =
            Comparator.comparingInt(Tile::height).thenComparingInt(Tile::width).reversed();

    private static final double[] WIDTHS_TRIED = {1.0, 1.05, 1.1, 1.2, 1.35, 1.5};

    /** The size of a page, and where its tiles lie. */
    record Packing(Rect bounds, Map<Tile, Rect> places) {}

    static Packer of(ExportOptions options) {
        int asked = options.get(AtlasOptions.MAX_SIZE);
        int side = asked == 0 ? Limits.SIDE : asked;
        boolean powerOfTwo = options.get(AtlasOptions.POWER_OF_TWO);
        return new Packer(
                powerOfTwo ? Integer.highestOneBit(side) : side, options.get(AtlasOptions.PADDING), powerOfTwo);
    }

    /** The area that a tile of this size takes, with the gap on its right and below it. */
    long room(int width, int height) {
        return (width + (long) gap) * (height + gap);
    }

    /** No page within the limits has more {@link #room} than this, whatever its shape. */
    long capacity() {
        return (side + (long) gap) * (Math.min(side, (Limits.PIXELS + side - 1) / side) + gap);
    }

    /** An empty page of this width, as tall as the limits let it be. */
    Skyline page(int width) {
        return new Skyline(width, (int) Math.min(side, Limits.PIXELS / width), gap);
    }

    /** The smallest of several near-square packings, if the tiles fit on a page. */
    Optional<Packing> pack(Collection<Tile> tiles, Progress progress) {
        long area = tiles.stream()
                .mapToLong(tile -> room(tile.width(), tile.height()))
                .sum();
        int widest = tiles.stream().mapToInt(Tile::width).max().orElse(1);
        if (area > capacity()) {
            return Optional.empty();
        }
        List<Tile> order = tiles.stream().sorted(TALLEST_FIRST).toList();
        IntFunction<Optional<Packing>> into = width -> {
            progress.advance(0, 0);
            return page(width).place(order).map(this::around);
        };
        return Arrays.stream(WIDTHS_TRIED)
                .mapToInt(factor -> (int) Math.max(widest, Math.ceil(Math.sqrt((double) area) * factor)))
                .flatMap(width -> powerOfTwo ? IntStream.of(rounded(width) / 2, rounded(width)) : IntStream.of(width))
                .filter(width -> width >= widest)
                .map(width -> Math.min(side, width))
                .distinct()
                .mapToObj(into)
                .flatMap(Optional::stream)
                .min(Comparator.comparingLong(packing -> packing.bounds.area()))
                .or(() -> into.apply(side));
    }

    /** The smallest page that holds these places. */
    Packing around(Map<Tile, Rect> places) {
        Rect used = places.values().stream().reduce(Rect.EMPTY, Rect::union);
        return new Packing(new Rect(0, 0, rounded(used.right()), rounded(used.bottom())), places);
    }

    private int rounded(int length) {
        return powerOfTwo ? Integer.highestOneBit(2 * length - 1) : length;
    }
}
