package org.tintsmith.export.bake;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** Packs rectangles, tallest first, each at the highest free place along a skyline. */
final class Packer {
    private static final double[] WIDTHS_TRIED = {1.0, 1.05, 1.1, 1.2, 1.35, 1.5};

    /** The places, in the order of the sizes given, and the size of the whole. */
    record Packing(List<Rect> places, Rect bounds) {}

    private Packer() {}

    /** The smallest of several near-square packings, with {@code gap} pixels between neighbours. */
    static Packing pack(List<Rect> sizes, int gap, Progress progress) {
        long area = sizes.stream()
                .mapToLong(size -> (size.width() + (long) gap) * (size.height() + gap))
                .sum();
        int widest = sizes.stream().mapToInt(Rect::width).max().orElse(1);
        List<Integer> order = IntStream.range(0, sizes.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                                (Integer index) -> -sizes.get(index).height())
                        .thenComparingInt(index -> -sizes.get(index).width()))
                .toList();
        return Arrays.stream(WIDTHS_TRIED)
                .mapToInt(factor ->
                        (int) Math.max(widest, Math.min(Limits.SIDE, Math.ceil(Math.sqrt((double) area) * factor))))
                .distinct()
                .mapToObj(width -> packInto(width, sizes, order, gap, progress))
                .min(Comparator.comparing((Packing packing) -> packing.bounds.height() > Limits.SIDE)
                        .thenComparingLong(packing -> packing.bounds.area()))
                .orElseThrow();
    }

    private static Packing packInto(int width, List<Rect> sizes, List<Integer> order, int gap, Progress progress) {
        // From each x at which the skyline steps, to how far down it is filled from there on.
        NavigableMap<Integer, Integer> skyline = new TreeMap<>(Map.of(0, 0));
        Rect[] places = new Rect[sizes.size()];
        Rect bounds = Rect.EMPTY;
        for (int index : order) {
            progress.advance(0, 0);
            Rect size = sizes.get(index);
            int taken = size.width() + gap;
            Rect place = size.moved(0, Integer.MAX_VALUE / 2);
            for (Map.Entry<Integer, Integer> step :
                    skyline.headMap(width - size.width(), true).entrySet()) {
                if (step.getValue() < place.y()) {
                    int y = Collections.max(
                            skyline.subMap(step.getKey(), step.getKey() + taken).values());
                    place = y < place.y() ? size.moved(step.getKey(), y) : place;
                }
            }
            raise(skyline, place.x(), place.x() + taken, place.bottom() + gap);
            places[index] = place;
            bounds = bounds.union(place);
        }
        return new Packing(List.of(places), bounds);
    }

    private static void raise(NavigableMap<Integer, Integer> skyline, int left, int right, int level) {
        int after = requireNonNull(skyline.floorEntry(right)).getValue();
        skyline.subMap(left, true, right, true).clear();
        if (left == 0 || requireNonNull(skyline.lowerEntry(left)).getValue() != level) {
            skyline.put(left, level);
        }
        if (after != level) {
            skyline.put(right, after);
        }
    }
}
