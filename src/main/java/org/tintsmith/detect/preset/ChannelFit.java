package org.tintsmith.detect.preset;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** Finds the best colour for a per-channel op. The channels are independent, so each tries all 256 values. */
final class ChannelFit {
    /**
     * A cost holds the largest error in its high bits and the summed error in its low bits, so the largest is compared
     * first.
     */
    private static final int MAX_SHIFT = 20;

    /** One level of a channel in the base, and the lowest and highest levels that it became in the copy. */
    private record Seen(int source, int min, int max) {}

    private record Fitted(Tint.PerChannel tint, long cost) {}

    private final List<List<Seen>> channels;

    ChannelFit(Samples samples) {
        channels = IntStream.range(0, 3)
                .mapToObj(channel -> seen(samples, channel))
                .toList();
    }

    /** {@code op} with the colour that fits best. */
    Tint best(Tint.PerChannel op) {
        return fit(op).tint;
    }

    /** Of equally good mixes, the weakest. */
    Tint bestMix() {
        return IntStream.rangeClosed(1, 255)
                .mapToObj(amount -> fit(new Tint.Mix(Rgb.BLACK, amount)))
                .min(Comparator.comparingLong(Fitted::cost))
                .orElseThrow()
                .tint;
    }

    private Fitted fit(Tint.PerChannel op) {
        int[] levels = new int[3];
        long largest = 0;
        long sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            long best = Long.MAX_VALUE;
            for (int tried = 0; tried < 256; tried++) {
                // Start from the op's own colour, so that a channel on which all values tie stays neutral.
                int level = Math.abs(Samples.level(op.color(), channel) - tried);
                long cost = cost(op, level, channels.get(channel), best);
                if (cost < best) {
                    best = cost;
                    levels[channel] = level;
                }
            }
            largest = Math.max(largest, best >> MAX_SHIFT);
            sum += best & ((1 << MAX_SHIFT) - 1);
        }
        return new Fitted(op.withColor(new Rgb(levels[0], levels[1], levels[2])), largest << MAX_SHIFT | sum);
    }

    private static long cost(Tint.PerChannel op, int level, List<Seen> channel, long toBeat) {
        long largest = 0;
        long sum = 0;
        for (Seen seen : channel) {
            int result = op.channel(seen.source, level);
            int error = Math.max(result - seen.min, seen.max - result);
            largest = Math.max(largest, error);
            sum += error;
            if ((largest << MAX_SHIFT | sum) >= toBeat) {
                break;
            }
        }
        return largest << MAX_SHIFT | sum;
    }

    private static List<Seen> seen(Samples samples, int channel) {
        Map<Integer, Seen> bySource = new TreeMap<>();
        for (Samples.Pair pair : samples.pairs()) {
            int source = Samples.level(pair.from(), channel);
            int target = Samples.level(pair.to(), channel);
            bySource.merge(
                    source,
                    new Seen(source, target, target),
                    (old, next) -> new Seen(source, Math.min(old.min, target), Math.max(old.max, target)));
        }
        return List.copyOf(bySource.values());
    }
}
