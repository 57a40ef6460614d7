package org.tintsmith.detect.part;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;

/** The colours of some art, which of them touch, and which are only outline or shadow. */
final class ColorStatistics {
    /** So many of the commonest colours stay exact where the rest are rounded, so that a part can list them. */
    private static final int MAX_KEPT = 1024;

    private final ColorCensus census;
    private final Set<Integer> outlines;

    private ColorStatistics(ColorCensus census, Set<Integer> outlines) {
        this.census = census;
        this.outlines = outlines;
    }

    /**
     * A set may mix styles, so each picture is also judged by itself. A colour is an outline if it is one in the pictures
     * that have most of its texels, or in {@code lead}, which is one of the art.
     */
    static ColorStatistics of(List<PixelBuffer> art, @Nullable PixelBuffer lead, Progress progress) {
        Map<Integer, Long> texels = new HashMap<>();
        Map<Integer, Long> outlining = new HashMap<>();
        Set<Integer> outlines = new HashSet<>();
        for (int index = 0; index < art.size(); index++) {
            PixelBuffer picture = art.get(index);
            ColorCensus.exact(picture, progress.heldAt(index, art.size())).ifPresent(own -> {
                Set<Integer> found = new OutlineFinder(own).ofPicture();
                for (ArtSwatch swatch : own.swatches()) {
                    if (found.contains(swatch.pixel())) {
                        outlining.merge(swatch.pixel(), (long) swatch.count(), Long::sum);
                    }
                    if (swatch.count() > 1 && !swatch.isSheer()) {
                        texels.merge(swatch.pixel(), (long) swatch.count(), Long::sum);
                    }
                }
                if (picture.equals(lead)) {
                    outlines.addAll(found);
                }
            });
        }
        Set<Integer> kept = texels.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(MAX_KEPT)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        ColorCensus census = ColorCensus.of(art, kept, progress);
        outlines.addAll(new OutlineFinder(census).ofSet());
        census.swatches().stream()
                .filter(swatch -> 2 * outlining.getOrDefault(swatch.pixel(), 0L) >= swatch.count())
                .forEach(swatch -> outlines.add(swatch.pixel()));
        return new ColorStatistics(census, outlines);
    }

    List<ArtSwatch> swatches() {
        return census.swatches();
    }

    List<ColorCensus.Contact> contacts() {
        return census.contacts();
    }

    /** Whether all the swatches are the art's own colours. */
    boolean isExact() {
        return census.isExact();
    }

    boolean isExact(ArtSwatch swatch) {
        return census.isExact(swatch);
    }

    /** Whether the colour is an outline or a shadow, which belongs to no material. */
    boolean isInk(ArtSwatch swatch) {
        return swatch.isBlack() || swatch.isShadow() || outlines.contains(swatch.pixel());
    }

    /** The swatch of a visible pixel of the art. */
    ArtSwatch swatchOf(int pixel) {
        return census.swatchOf(pixel);
    }
}
