package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

/**
 * The materials of some art, with their colours. Unlike a pick, a coloured material here includes an outline that is drawn
 * in its own hue, since an artist who recolours the one recolours the other.
 */
public final class ArtMaterials {
    private static final int OWN_HUE = 25;
    /** Where the materials cover less of the art than this, the rest is no outline but a black material. */
    private static final double MIN_BODY = 0.2;

    private final Materials materials;
    private final Map<Ramp, List<ArtSwatch>> edges = new HashMap<>();
    private final Map<String, Ramp> ramps = new HashMap<>();
    private final Map<ArtSwatch, FoundMaterial> bySwatch = new HashMap<>();
    private final List<FoundMaterial> all = new ArrayList<>();
    private final Map<Rgb, Double> outline;

    /** The materials as a click would pick them, for recolouring. */
    public static ArtMaterials whole(List<PixelBuffer> art, Progress progress) {
        return new ArtMaterials(art, false, progress);
    }

    /** The materials to take colours from. Whatever may be a gem is set apart from its setting. */
    public static ArtMaterials pure(PixelBuffer picture, Progress progress) {
        return new ArtMaterials(List.of(picture), true, progress);
    }

    private ArtMaterials(List<PixelBuffer> art, boolean gemsApart, Progress progress) {
        ColorStatistics statistics = ColorStatistics.of(art, null, progress);
        materials = new Materials(statistics, progress);
        List<Ramp> found = new ArrayList<>();
        for (Ramp material : materials.all()) {
            List<ArtSwatch> gem = gemsApart ? GemFinder.in(material) : List.of();
            found.add(Ramp.of(material.swatches().stream()
                    .filter(swatch -> !gem.contains(swatch))
                    .toList()));
            if (!gem.isEmpty()) {
                found.add(Ramp.of(gem));
            }
        }
        for (ArtSwatch swatch : statistics.swatches()) {
            if (statistics.isInk(swatch) && !swatch.isSheer() && !swatch.isBlack() && swatch.saturation() >= 50) {
                found.stream()
                        .filter(ramp -> !ramp.isSteel() && ramp.turnTo(swatch.hue()) <= OWN_HUE)
                        .findFirst()
                        .ifPresent(ramp -> edges.computeIfAbsent(ramp, first -> new ArrayList<>())
                                .add(swatch));
            }
        }
        Map<ArtSwatch, Double> shares = sharesIn(art, statistics, progress);
        found.forEach(ramp -> add(ramp, shares));
        List<ArtSwatch> ink = statistics.swatches().stream()
                .filter(swatch -> statistics.isInk(swatch) && !bySwatch.containsKey(swatch) && !swatch.isSheer())
                .toList();
        if (all.stream().mapToDouble(FoundMaterial::share).sum() < MIN_BODY) {
            add(Ramp.of(ink), shares);
        }
        outline = sharesOf(
                ink.stream()
                        .filter(swatch -> !swatch.isBlack() && !bySwatch.containsKey(swatch))
                        .toList(),
                shares);
        all.sort(Comparator.comparingDouble(FoundMaterial::share).reversed());
    }

    private void add(Ramp ramp, Map<ArtSwatch, Double> shares) {
        List<ArtSwatch> swatches = new ArrayList<>(ramp.swatches());
        swatches.addAll(edges.getOrDefault(ramp, List.of()));
        Map<Rgb, Double> own = sharesOf(swatches, shares);
        if (!own.isEmpty()) {
            FoundMaterial found = new FoundMaterial(ramp.nameBeside(ramps.keySet()), ramp.isSteel(), ramp.hue(), own);
            ramps.put(found.name(), ramp);
            all.add(found);
            swatches.forEach(swatch -> bySwatch.put(swatch, found));
        }
    }

    /** The colours of the outline that belongs to no material, black aside, with their shares of the art. */
    public Map<Rgb, Double> outline() {
        return outline;
    }

    /** The largest comes first. Empty if the art is all clear or translucent. */
    public List<FoundMaterial> all() {
        return List.copyOf(all);
    }

    /** The material of a pixel of the art. Empty if it is clear, or ink. */
    public Optional<FoundMaterial> of(int pixel) {
        return Argb.alpha(pixel) == 0
                ? Optional.empty()
                : Optional.ofNullable(bySwatch.get(materials.statistics().swatchOf(pixel)));
    }

    /** The part with one of these materials too. */
    public Part addTo(Part part, FoundMaterial material) {
        Ramp ramp = Objects.requireNonNull(ramps.get(material.name()));
        Part added = new MaterialRanges(
                        materials, ramp, ramp.isSteel(), ramp.swatches().get(0).pixel())
                .addTo(part, 1);
        List<Rgb> edge = edges.getOrDefault(ramp, List.of()).stream()
                .filter(materials.statistics()::isExact)
                .map(swatch -> Rgb.of(swatch.pixel()))
                .toList();
        return added.merge(Part.named(part.name()).withColors(new LinkedHashSet<>(edge)));
    }

    private static Map<Rgb, Double> sharesOf(List<ArtSwatch> swatches, Map<ArtSwatch, Double> shares) {
        Map<Rgb, Double> own = new LinkedHashMap<>();
        swatches.stream()
                .filter(shares::containsKey)
                .forEach(swatch -> own.put(Rgb.of(swatch.pixel()), shares.getOrDefault(swatch, 0.0)));
        return own;
    }

    private static Map<ArtSwatch, Double> sharesIn(
            List<PixelBuffer> art, ColorStatistics statistics, Progress progress) {
        Map<ArtSwatch, Double> shares = new HashMap<>();
        for (int index = 0; index < art.size(); index++) {
            progress.advance(index, art.size());
            KeyCounter pixels = new KeyCounter();
            long solid = 0;
            for (int pixel : art.get(index).toArray()) {
                if (Argb.alpha(pixel) >= ArtSwatch.SOLID) {
                    pixels.add(pixel, 1);
                    solid++;
                }
            }
            for (int number = 0; number < pixels.size(); number++) {
                shares.merge(
                        statistics.swatchOf((int) pixels.key(number)),
                        (double) pixels.count(number) / solid / art.size(),
                        Double::sum);
            }
        }
        return shares;
    }
}
