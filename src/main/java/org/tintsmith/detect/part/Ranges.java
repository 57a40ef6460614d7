package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Span;

/** Set operations on colour ranges. */
final class Ranges {
    /** Saturation comes before hue, so that the greys are set aside before a hue is asked for. */
    private static final List<Channel> CUTS = List.of(Channel.SATURATION, Channel.HUE, Channel.LUMA, Channel.ALPHA);

    private Ranges() {}

    static boolean hold(List<ColorRange> ranges, int pixel) {
        return ranges.stream().anyMatch(range -> range.holds(pixel));
    }

    static Span spanOf(ColorRange range, Channel channel) {
        return range.spans().getOrDefault(channel, new Span(0, channel.max()));
    }
    /** The ends may lie outside 0 to 359. */
    static Span hues(int first, int last) {
        return last - first >= 359 ? new Span(0, 359) : new Span(Math.floorMod(first, 360), Math.floorMod(last, 360));
    }
    /** Adds a range to a list, and merges it with any range that it contains, lies in or extends. */
    static List<ColorRange> plus(List<ColorRange> ranges, ColorRange added) {
        if (ranges.stream().anyMatch(range -> covers(range, added))) {
            return ranges;
        }
        List<ColorRange> kept = new ArrayList<>(
                ranges.stream().filter(range -> !covers(added, range)).toList());
        for (ColorRange range : kept) {
            for (Channel channel : added.spans().keySet()) {
                if (range.with(channel, null).equals(added.with(channel, null))) {
                    BitSet both = valuesOf(range, channel);
                    both.or(valuesOf(added, channel));
                    List<Span> spans = spansOf(both, channel);
                    if (spans.size() == 1) {
                        return plus(kept, added.with(channel, spans.get(0)));
                    }
                }
            }
        }
        kept.add(added);
        return kept;
    }
    /** The pieces of a range that lie outside a cut. A cut that names a hue must start at a saturation above 0. */
    static List<ColorRange> minus(ColorRange range, ColorRange cut) {
        List<ColorRange> pieces = new ArrayList<>();
        List<ColorRange> rest = List.of(range);
        for (Channel channel : CUTS) {
            if (!cut.spans().containsKey(channel)) {
                continue;
            }
            BitSet inside = valuesOf(range, channel);
            inside.and(valuesOf(cut, channel));
            if (inside.isEmpty()) {
                return List.of(range);
            }
            BitSet outside = valuesOf(range, channel);
            outside.andNot(inside);
            pieces.addAll(narrowed(rest, channel, outside));
            rest = narrowed(rest, channel, inside);
        }
        return pieces;
    }

    private static List<ColorRange> narrowed(List<ColorRange> ranges, Channel channel, BitSet values) {
        return ranges.stream()
                .flatMap(range -> spansOf(values, channel).stream().map(span -> range.with(channel, span)))
                .toList();
    }

    private static boolean covers(ColorRange outer, ColorRange inner) {
        return (inner.spans().containsKey(Channel.HUE) || !outer.spans().containsKey(Channel.HUE))
                && CUTS.stream().allMatch(channel -> {
                    BitSet beyond = valuesOf(inner, channel);
                    beyond.andNot(valuesOf(outer, channel));
                    return beyond.isEmpty();
                });
    }

    private static BitSet valuesOf(ColorRange range, Channel channel) {
        Span span = spanOf(range, channel);
        BitSet values = new BitSet();
        IntStream.rangeClosed(0, channel.max()).filter(span::contains).forEach(values::set);
        return values;
    }

    private static List<Span> spansOf(BitSet values, Channel channel) {
        List<Span> spans = new ArrayList<>();
        for (int first = values.nextSetBit(0); first >= 0; first = values.nextSetBit(values.nextClearBit(first))) {
            spans.add(new Span(first, values.nextClearBit(first) - 1));
        }
        if (channel == Channel.HUE && spans.size() > 1 && values.get(0) && values.get(channel.max())) {
            Span last = spans.remove(spans.size() - 1);
            spans.set(0, new Span(last.first(), spans.get(0).last()));
        }
        return spans;
    }
}
