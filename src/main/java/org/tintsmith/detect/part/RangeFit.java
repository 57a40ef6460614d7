package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Span;

/** Fits a few colour ranges around a material's colours. */
final class RangeFit {
    /** From this saturation, a grey has a tint that can be seen. */
    static final int TINTED = 7;
    /** The share of texels that may be left out at each end of a span, so that a few odd ones do not stretch it. */
    private static final double TAIL = 0.015;
    /** A further range is added only if it excludes this many foreign texels, as a share of the material's own. */
    private static final double WORTH_A_RANGE = 0.08;

    private RangeFit() {}
    /** A range for the greys at any brightness above the ink, and one for their blue shades if they have any. */
    static List<ColorRange> steel(Ramp material) {
        Map<Boolean, List<ArtSwatch>> byBlue = material.swatches().stream()
                .collect(Collectors.partitioningBy(swatch -> swatch.saturation() > 12
                        && (ArtSwatch.isCool(swatch.hue()) || swatch.saturation() > ArtSwatch.GREY + 5)));
        List<ArtSwatch> greys = byBlue.getOrDefault(false, List.of());
        List<ArtSwatch> blues = byBlue.getOrDefault(true, List.of()).stream()
                .filter(swatch -> swatch.hue() >= 150 && swatch.hue() <= 310)
                .toList();
        Span luma = new Span(
                Math.max(0, spanOf(material.swatches(), ArtSwatch::luma, 0).first() - 4), 255);
        int grey = greys.isEmpty()
                ? 0
                : spanOf(greys, ArtSwatch::saturation, TAIL / 3).last();
        List<ColorRange> ranges = new ArrayList<>(List.of(range(new Span(0, Math.max(TINTED, grey + 2)), luma)));
        if (!blues.isEmpty()) {
            ColorRange blue = tight(blues);
            ranges.add(blue.with(
                            Channel.SATURATION,
                            new Span(1, Ranges.spanOf(blue, Channel.SATURATION).last()))
                    .with(
                            Channel.LUMA,
                            new Span(Ranges.spanOf(blue, Channel.LUMA).first(), 255)));
        }
        return ranges;
    }
    /**
     * Returns one range, or up to three from dark to light if following the ramp's shift in hue excludes many other
     * colours.
     */
    static List<ColorRange> colored(Ramp material, List<ArtSwatch> others) {
        ColorRange whole = tight(material.swatches());
        List<ArtSwatch> foreign =
                others.stream().filter(swatch -> whole.holds(swatch.pixel())).toList();
        Span luma = Ranges.spanOf(whole, Channel.LUMA);
        List<Integer> limits = List.of(luma.first(), luma.last() + 1);
        List<ColorRange> best = List.of(whole);
        for (int round = 0; round < 2; round++) {
            List<Integer> before = limits;
            double fewest = texelsIn(best, foreign) - WORTH_A_RANGE * material.count();
            for (int cut = luma.first() + 16; cut < luma.last() - 8 && fewest > 0; cut += 16) {
                List<Integer> tried =
                        Stream.concat(before.stream(), Stream.of(cut)).sorted().toList();
                List<ColorRange> bands = bands(material, tried);
                long taken = texelsIn(bands, foreign);
                if (bands.size() == tried.size() - 1 && taken < fewest) {
                    best = bands;
                    limits = tried;
                    fewest = taken;
                }
            }
        }
        return best;
    }
    /** A range for the shades between each two limits of luma, if there are any. */
    private static List<ColorRange> bands(Ramp material, List<Integer> limits) {
        List<ColorRange> bands = new ArrayList<>();
        for (int band = 1; band < limits.size(); band++) {
            int from = limits.get(band - 1);
            int to = limits.get(band) - 1;
            List<ArtSwatch> shades = material.swatches().stream()
                    .filter(swatch -> swatch.luma() >= from && swatch.luma() <= to)
                    .toList();
            if (!shades.isEmpty()) {
                bands.add(tight(shades).with(Channel.LUMA, new Span(from, to)));
            }
        }
        return bands;
    }
    /** The tightest range around some colours. It limits the hue unless they include greys. */
    static ColorRange tight(List<ArtSwatch> swatches) {
        Span saturation = spanOf(swatches, ArtSwatch::saturation, TAIL);
        Span luma = spanOf(swatches, ArtSwatch::luma, 0);
        Span wideLuma = new Span(Math.max(0, luma.first() - 4), Math.min(255, luma.last() + 6));
        if (saturation.last() < TINTED || saturation.first() == 0) {
            return range(new Span(0, saturation.last() + 2), wideLuma);
        }
        int middle = (int) Ramp.of(swatches).hue();
        Span turn = spanOf(swatches, swatch -> (int) ArtSwatch.turn(middle, swatch.hue()), TAIL);
        return range(new Span(Math.max(1, saturation.first() - 3), Math.min(100, saturation.last() + 3)), wideLuma)
                .with(Channel.HUE, Ranges.hues(middle + turn.first() - 2, middle + turn.last() + 2));
    }

    static long texelsIn(List<ColorRange> ranges, List<ArtSwatch> swatches) {
        return swatches.stream()
                .filter(swatch -> Ranges.hold(ranges, swatch.pixel()))
                .mapToLong(ArtSwatch::count)
                .sum();
    }

    private static ColorRange range(Span saturation, Span luma) {
        return new ColorRange(Map.of(Channel.SATURATION, saturation, Channel.LUMA, luma));
    }
    /**
     * The span of a value, without outliers. A colour weighs the square root of its texel count, so that a small
     * highlight still counts beside a broad midtone.
     */
    private static Span spanOf(List<ArtSwatch> swatches, ToIntFunction<ArtSwatch> value, double tail) {
        List<ArtSwatch> sorted =
                swatches.stream().sorted(Comparator.comparingInt(value)).toList();
        double spare = tail
                * sorted.stream()
                        .mapToDouble(swatch -> Math.sqrt(swatch.count()))
                        .sum();
        return new Span(
                value.applyAsInt(sorted.get(skip(sorted, 0, 1, spare))),
                value.applyAsInt(sorted.get(skip(sorted, sorted.size() - 1, -1, spare))));
    }

    private static int skip(List<ArtSwatch> sorted, int start, int direction, double spare) {
        int index = start;
        double skipped = Math.sqrt(sorted.get(index).count());
        while (skipped < spare) {
            index += direction;
            skipped += Math.sqrt(sorted.get(index).count());
        }
        return index;
    }
}
