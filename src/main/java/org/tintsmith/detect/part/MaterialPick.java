package org.tintsmith.detect.part;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

/**
 * The material under a click, ready to be added to a part or removed from it. The {@code reach} is the tolerance:
 * it runs from 0.25 to 4, and 1 is a plain click.
 */
public final class MaterialPick {
    /** Up to this many colours are removed by listing them as exceptions, if removing a range would split others. */
    private static final int MAX_LISTED = 8;
    /** Shades this close in luma look like one. */
    private static final int SAME_LUMA = 8;

    private final ColorStatistics statistics;
    private final int pixel;
    private final String name;
    private final MaterialRanges whole;
    private final Materials materials;
    private final Ramp kind;
    private final Map<List<ArtSwatch>, MaterialRanges> cutsByShades = new ConcurrentHashMap<>();

    private MaterialPick(ColorStatistics statistics, int pixel, Progress progress) {
        this.statistics = statistics;
        this.pixel = pixel;
        materials = new Materials(statistics, progress);
        ArtSwatch clicked = statistics.swatchOf(pixel);
        Ramp material = materials.materialOf(clicked);
        boolean ink = statistics.isInk(clicked);
        name = !ink ? material.name() : clicked.isSheer() ? "shadow" : "outline";
        whole = new MaterialRanges(materials, material, !ink && material.isSteel(), pixel);
        kind = materials.kindOf(clicked);
    }
    /** Analyses the art, which need not include the sprite. Empty on a transparent texel or outside the sprite. */
    public static Optional<MaterialPick> at(List<PixelBuffer> art, PixelBuffer sprite, Texel texel, Progress progress) {
        if (texel.x() < 0 || texel.y() < 0 || texel.x() >= sprite.width() || texel.y() >= sprite.height()) {
            return Optional.empty();
        }
        int pixel = sprite.get(texel.x(), texel.y());
        if (Argb.alpha(pixel) == 0) {
            return Optional.empty();
        }
        List<PixelBuffer> all = art.contains(sprite)
                ? art
                : Stream.concat(Stream.of(sprite), art.stream()).toList();
        return Optional.of(new MaterialPick(ColorStatistics.of(all, sprite, progress), pixel, progress));
    }
    /**
     * The part with this material too. The clicked colour is listed, which marks it as added by hand. A longer reach
     * takes all that a shorter one does.
     */
    public Part addTo(Part part, double reach) {
        Part added = whole.addTo(part, reach);
        // A listed colour is taken at any alpha, which would join a black outline to its shadow.
        boolean takesMore = statistics.swatches().stream()
                .anyMatch(swatch -> Rgb.of(swatch.pixel()).equals(Rgb.of(pixel)) && !added.rangesHold(swatch.pixel()));
        return takesMore && added.rangesHold(pixel) ? added : added.withColors(with(added.colors(), Stream.of(pixel)));
    }

    /**
     * The part without this material, and never with the clicked colour. Other colours that were added by hand stay. A
     * longer reach takes away all of the art that a shorter one does.
     */
    public Part takeFrom(Part part, double reach) {
        return without(shadesLeaving(part), part, reach);
    }

    /** As {@link #takeFrom}, but the colours that were added by hand go too. It frees the material for another part. */
    public Part takeWholeFrom(Part part, double reach) {
        Set<Rgb> colors = new LinkedHashSet<>(part.colors());
        kind.swatches().forEach(shade -> colors.remove(Rgb.of(shade.pixel())));
        return without(kind.swatches(), part.withColors(colors), reach);
    }

    private Part without(List<ArtSwatch> shades, Part part, double reach) {
        List<ColorRange> cuts = cutsByShades
                .computeIfAbsent(shades, key -> new MaterialRanges(materials, Ramp.of(key), false, pixel))
                .rangesAt(reach);
        Set<Rgb> colors = new LinkedHashSet<>(part.colors());
        colors.remove(Rgb.of(pixel));
        if (shades.equals(materials.materialOf(statistics.swatchOf(pixel)).swatches())) {
            colors.removeAll(whole.specks());
        }
        List<ArtSwatch> held = statistics.swatches().stream()
                .filter(swatch -> part.rangesHold(swatch.pixel()))
                .toList();
        List<ArtSwatch> leaving = held.stream()
                .filter(swatch -> Ranges.hold(cuts, swatch.pixel()))
                .toList();
        Part cut = cut(part, cuts, held);
        boolean listed = statistics.isExact()
                && leaving.size() <= MAX_LISTED
                && cut.ranges().size() > part.ranges().size();
        Part rest = (listed
                        ? part.withExcept(with(part.except(), leaving.stream().map(ArtSwatch::pixel)))
                        : cut)
                .withColors(colors);
        return rest.rangesHold(pixel) ? rest.withExcept(with(rest.except(), Stream.of(pixel))) : rest;
    }
    /** A plain word for the material, such as metal, wood or red. */
    public String suggestedName() {
        return name;
    }
    /**
     * The shades that the artist means to take away. A dark grey is an outline, a haft or a shadow, so lighter greys
     * stay. If another shade of the material was added by hand, only the clicked one goes, and those beyond it.
     */
    private List<ArtSwatch> shadesLeaving(Part part) {
        ArtSwatch clicked = statistics.swatchOf(pixel);
        List<ArtSwatch> byHand = kind.swatches().stream()
                .filter(shade -> !shade.equals(clicked) && part.colors().contains(Rgb.of(shade.pixel())))
                .toList();
        boolean keepsLighter = (kind.isSteel() && clicked.luma() < OutlineFinder.MAX_LUMA)
                || byHand.stream().anyMatch(shade -> shade.luma() >= clicked.luma());
        boolean keepsDarker = byHand.stream().anyMatch(shade -> shade.luma() < clicked.luma());
        return kind.swatches().stream()
                .filter(shade -> !keepsLighter || shade.luma() <= clicked.luma() + SAME_LUMA)
                .filter(shade -> !keepsDarker || shade.luma() >= clicked.luma() - SAME_LUMA)
                .toList();
    }

    /** Cuts the ranges that lose colours, and keeps the pieces that still hold some of the art. */
    private Part cut(Part part, List<ColorRange> cuts, List<ArtSwatch> held) {
        List<ColorRange> ranges = part.ranges();
        for (ColorRange cut : cuts) {
            List<ArtSwatch> leaving =
                    held.stream().filter(swatch -> cut.holds(swatch.pixel())).toList();
            ranges = ranges.stream()
                    .flatMap(range -> holdsAny(range, leaving)
                            ? Ranges.minus(range, cut).stream().filter(piece -> holdsAny(piece, held))
                            : Stream.of(range))
                    .toList();
        }
        List<ColorRange> kept = List.of();
        for (ColorRange range : ranges) {
            kept = Ranges.plus(kept, range);
        }
        return part.withRanges(kept);
    }

    /** If colours were rounded, a range cannot be shown to be empty, so this is true. */
    private boolean holdsAny(ColorRange range, List<ArtSwatch> swatches) {
        return !statistics.isExact() || swatches.stream().anyMatch(swatch -> range.holds(swatch.pixel()));
    }

    private static Set<Rgb> with(Set<Rgb> colors, Stream<Integer> pixels) {
        return Stream.concat(colors.stream(), pixels.map(Rgb::of)).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
