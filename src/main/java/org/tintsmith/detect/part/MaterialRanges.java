package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;

/** The colour ranges that select one material at any reach, and the few foreign colours inside them to exclude. */
final class MaterialRanges {
    private static final int MAX_EXCEPT = 6;
    private static final int MAX_OUTLINES = 48;
    /** From this reach up, the colours of other materials are no longer listed as exceptions. */
    private static final double GREEDY = 1.5;

    private final List<ColorRange> ranges;
    private final int anchor;
    private final int darkest;
    private final List<ArtSwatch> ink;
    private final List<ArtSwatch> specks;
    private final List<ArtSwatch> foreign = new ArrayList<>();
    /** The ranges shrink towards the anchor, which is a pixel of the material. */
    MaterialRanges(Materials materials, Ramp material, boolean asSteel, int anchor) {
        ColorStatistics statistics = materials.statistics();
        this.anchor = anchor;
        Set<ArtSwatch> members = new HashSet<>(material.swatches());
        Set<Rgb> own = material.swatches().stream()
                .map(swatch -> Rgb.of(swatch.pixel()))
                .collect(Collectors.toSet());
        List<ArtSwatch> others = statistics.swatches().stream()
                .filter(swatch -> !members.contains(swatch))
                .sorted(Comparator.comparingInt(swatch -> -swatch.count()))
                .toList();
        List<ColorRange> fitted =
                new ArrayList<>(asSteel ? RangeFit.steel(material) : RangeFit.colored(material, others));
        // The fit may have dropped a rare ramp as an outlier. The clicked ramp must be covered.
        Ramp asked = Ramp.of(materials.rampOf(statistics.swatchOf(anchor)).swatches().stream()
                .filter(members::contains)
                .toList());
        if (RangeFit.texelsIn(fitted, asked.swatches()) < 0.8 * asked.count()) {
            fitted.add(RangeFit.tight(asked.swatches()));
        }
        int lowest =
                material.swatches().stream().mapToInt(ArtSwatch::luma).min().orElseThrow();
        List<ColorRange> widest =
                fitted.stream().map(range -> grown(range, 4, 0)).toList();
        List<ArtSwatch> nearInk = others.stream()
                .filter(swatch -> statistics.isInk(swatch) && Ranges.hold(widest, swatch.pixel()))
                .toList();
        darkest = nearInk.stream()
                .filter(swatch -> !swatch.isSheer() || swatch.isBlack())
                .mapToInt(swatch -> swatch.luma() + 1)
                .filter(luma -> luma <= lowest)
                .max()
                .orElse(0);
        boolean shadowed = Argb.alpha(anchor) >= ArtSwatch.SOLID
                && nearInk.stream().anyMatch(swatch -> swatch.isShadow() && swatch.luma() >= darkest);
        ranges = fitted.stream()
                .map(range -> shadowed ? range.with(Channel.ALPHA, new Span(ArtSwatch.SOLID, 255)) : range)
                .toList();
        Predicate<ArtSwatch> listable = swatch -> statistics.isExact(swatch)
                && swatch.count() >= 3
                && !swatch.isSheer()
                && !own.contains(Rgb.of(swatch.pixel()));
        List<ColorRange> far = rangesAt(4);
        List<ColorRange> plain = rangesAt(1);
        ink = others.stream()
                .filter(listable)
                .filter(swatch -> statistics.isInk(swatch) && Ranges.hold(far, swatch.pixel()))
                .limit(MAX_OUTLINES)
                .toList();
        for (Ramp other : materials.all()) {
            // Exclude all of a material's colours or none, since excluding some would leave it speckled.
            List<ArtSwatch> inside = other.swatches().stream()
                    .filter(listable)
                    .filter(swatch -> Ranges.hold(plain, swatch.pixel()))
                    .toList();
            if (foreign.size() + inside.size() <= MAX_EXCEPT
                    && (asSteel || !inside.stream().allMatch(material::hasShadeLike))) {
                foreign.addAll(inside);
            }
        }
        Set<ArtSwatch> metal = statistics.swatches().stream()
                .filter(swatch -> !statistics.isInk(swatch) && !foreign.contains(swatch))
                .filter(swatch -> Ranges.hold(plain, swatch.pixel()))
                .collect(Collectors.toSet());
        specks = asSteel ? SpeckFinder.in(statistics, metal::contains, members) : List.of();
    }

    /** The stray colours in a metal, which no range holds. */
    Set<Rgb> specks() {
        return specks.stream()
                .map(swatch -> Rgb.of(swatch.pixel()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    List<ColorRange> rangesAt(double reach) {
        return ranges.stream()
                .map(range -> grown(range, Math.max(1, reach), darkest))
                .flatMap(range -> reach < 1 ? shrunk(range, reach).stream() : Stream.of(range))
                .toList();
    }
    /** The part with this material too. It loses nothing that it had. */
    Part addTo(Part part, double reach) {
        List<ColorRange> added = rangesAt(reach);
        Set<Rgb> except = new LinkedHashSet<>();
        Stream.concat(ink.stream(), reach < GREEDY ? foreign.stream() : Stream.empty())
                .filter(swatch -> Ranges.hold(added, swatch.pixel()))
                .forEach(swatch -> except.add(Rgb.of(swatch.pixel())));
        List<ColorRange> all = part.ranges();
        for (ColorRange range : added) {
            all = Ranges.plus(all, range);
        }
        Set<Rgb> strays = reach < 1 ? new HashSet<>() : specks();
        // What the artist has taken away stays away.
        strays.removeAll(part.except());
        except.removeAll(strays);
        return part.merge(Part.named(part.name())
                        .withRanges(added)
                        .withColors(strays)
                        .withExcept(except))
                .withRanges(all);
    }

    private static ColorRange grown(ColorRange range, double reach, int darkest) {
        Map<Channel, Span> spans = new EnumMap<>(Channel.class);
        range.spans().forEach((channel, span) -> {
            int margin = (int) Math.round((reach - 1)
                    * switch (channel) {
                        case HUE, SATURATION -> 10;
                        case LUMA -> 24;
                        case ALPHA -> 0;
                    });
            int least = channel == Channel.LUMA ? darkest : Math.min(1, span.first());
            spans.put(
                    channel,
                    channel == Channel.HUE
                            ? Ranges.hues(span.first() - margin, span.first() + widthOf(span) + margin)
                            : new Span(
                                    Math.max(least, span.first() - margin),
                                    Math.min(channel.max(), span.last() + margin)));
        });
        return new ColorRange(spans);
    }
    /** Draws each end in towards the anchor. Empty if the range lies too far from it. */
    private Optional<ColorRange> shrunk(ColorRange range, double reach) {
        Map<Channel, Span> spans = new EnumMap<>(range.spans());
        for (Channel channel : List.of(Channel.HUE, Channel.SATURATION, Channel.LUMA)) {
            Span span = spans.get(channel);
            int centre = channel.of(anchor);
            if (span == null || centre == Channel.NO_HUE) {
                continue;
            }
            int last = span.first() + widthOf(span);
            if (channel == Channel.HUE) {
                int middle = (span.first() + last) / 2;
                centre = middle + (int) ArtSwatch.turn(middle, centre);
            }
            int from = Math.max(
                    span.first(), centre - (int) Math.round(reach * reach * Math.max(0, centre - span.first())));
            int to = Math.min(last, centre + (int) Math.round(reach * reach * Math.max(0, last - centre)));
            if (from > to) {
                return Optional.empty();
            }
            spans.put(channel, channel == Channel.HUE ? Ranges.hues(from, to) : new Span(from, to));
        }
        return Optional.of(new ColorRange(spans));
    }

    private static int widthOf(Span span) {
        return Math.floorMod(span.last() - span.first(), 360);
    }
}
