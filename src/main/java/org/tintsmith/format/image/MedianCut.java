package org.tintsmith.format.image;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.tintsmith.image.Argb;

/** Reduces colours by median cut: it repeatedly splits the set of colours that varies most. */
public final class MedianCut {
    private static final List<IntUnaryOperator> CHANNELS = List.of(Argb::red, Argb::green, Argb::blue);

    private record Swatch(int color, long count) {}

    /** {@code error} is the sum of squares along {@code channel}, on which the swatches differ most. */
    private record Box(List<Swatch> swatches, IntUnaryOperator channel, double error) {
        static Box of(List<Swatch> swatches) {
            return CHANNELS.stream()
                    .map(channel -> {
                        double mean = mean(swatches, channel);
                        return new Box(
                                swatches,
                                channel,
                                swatches.stream()
                                        .mapToDouble(swatch ->
                                                swatch.count * Math.pow(channel.applyAsInt(swatch.color) - mean, 2))
                                        .sum());
                    })
                    .max(Comparator.comparingDouble(Box::error))
                    .orElseThrow();
        }
    }

    private MedianCut() {}

    /** Maps each of these opaque colours, given with its number of pixels, to one of at most {@code most}. */
    public static Map<Integer, Integer> reduce(SortedMap<Integer, Long> counts, int most) {
        Queue<Box> boxes =
                new PriorityQueue<>(Comparator.comparingDouble(Box::error).reversed());
        boxes.add(Box.of(counts.entrySet().stream()
                .map(entry -> new Swatch(entry.getKey(), entry.getValue()))
                .toList()));
        while (boxes.size() < Math.min(most, counts.size())) {
            Box worst = boxes.remove();
            double middle = mean(worst.swatches, worst.channel);
            worst.swatches.stream()
                    .collect(Collectors.partitioningBy(swatch -> worst.channel.applyAsInt(swatch.color) <= middle))
                    .values()
                    .forEach(half -> boxes.add(Box.of(half)));
        }
        Map<Integer, Integer> chosen = new HashMap<>();
        for (Box box : boxes) {
            int[] levels = CHANNELS.stream()
                    .mapToInt(channel -> (int) Math.round(mean(box.swatches, channel)))
                    .toArray();
            box.swatches.forEach(swatch -> chosen.put(swatch.color, Argb.pack(255, levels[0], levels[1], levels[2])));
        }
        return chosen;
    }

    private static double mean(List<Swatch> swatches, IntUnaryOperator channel) {
        return (double) swatches.stream()
                        .mapToLong(swatch -> swatch.count * channel.applyAsInt(swatch.color))
                        .sum()
                / swatches.stream().mapToLong(Swatch::count).sum();
    }
}
