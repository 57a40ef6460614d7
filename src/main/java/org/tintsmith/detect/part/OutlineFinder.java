package org.tintsmith.detect.part;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the colours that art is outlined in. An outline borders transparency or a cast shadow, and is dark unless it runs all the way round. */
final class OutlineFinder {
    /** No lighter colour is an outline, unless it runs all the way round. */
    static final int MAX_LUMA = 90;

    private static final int DARK_LUMA = 52;
    /** Up to this chroma, a dark colour is a neutral line rather than the shadow side of a coloured surface. */
    private static final int DULL_CHROMA = 40;

    private static final int MIN_STRETCH = 4;

    private final List<ArtSwatch> swatches;
    private final Map<ArtSwatch, Long> darkerThanNeighbours = new HashMap<>();
    private final Set<ArtSwatch> besideGrey = new HashSet<>();
    private final Set<ArtSwatch> besideColor = new HashSet<>();
    private final long wholeRim;
    private final long solidRim;

    OutlineFinder(ColorCensus census) {
        swatches = census.swatches();
        wholeRim = swatches.stream().mapToLong(ArtSwatch::rim).sum();
        solidRim = swatches.stream()
                .filter(swatch -> !swatch.isSheer())
                .mapToLong(ArtSwatch::rim)
                .sum();
        for (ColorCensus.Contact contact : census.contacts()) {
            int darker = Math.min(contact.one().luma(), contact.other().luma());
            for (ArtSwatch side : List.of(contact.one(), contact.other())) {
                ArtSwatch across = contact.across(side);
                if (!across.isSheer() && contact.count() >= MIN_STRETCH) {
                    (across.saturation() <= ArtSwatch.GREY ? besideGrey : besideColor).add(side);
                }
                if (side.luma() < MAX_LUMA && !across.isShadow()) {
                    darkerThanNeighbours.merge(side, (darker < side.luma() ? -3L : 1L) * contact.count(), Long::sum);
                }
            }
        }
    }

    /** The outlines of a whole set, as pixels. */
    Set<Integer> ofSet() {
        return outlines(false);
    }

    /** The outlines of one picture, as pixels. One picture says little about a coloured edge, so that is left out. */
    Set<Integer> ofPicture() {
        return outlines(true);
    }

    /** If most of the edge has other colours, the art has no outline. */
    private Set<Integer> outlines(boolean dullOnly) {
        Set<ArtSwatch> found = new HashSet<>();
        long lead = 0;
        for (ArtSwatch swatch : swatches) {
            if (!swatch.isSheer()) {
                boolean outline = isMain(swatch) || isThin(swatch);
                lead += outline || swatch.isBlack() ? swatch.rim() : -swatch.rim();
                if (outline && (!dullOnly || isMain(swatch) || swatch.chroma() <= DULL_CHROMA)) {
                    found.add(swatch);
                }
            }
        }
        return lead < 0 ? Set.of() : found.stream().map(ArtSwatch::pixel).collect(Collectors.toSet());
    }

    /** A colour that makes up most of the edge may be thicker than other outlines, and of any hue. */
    private boolean isMain(ArtSwatch swatch) {
        return runsAllRound(swatch)
                || (swatch.rim() > 0.6 * wholeRim && swatch.rim() >= 0.2 * swatch.count() && isDarkestAround(swatch));
    }

    /** A line that edges the blade and the haft alike is neither's shading, however light it is. */
    private boolean runsAllRound(ArtSwatch swatch) {
        return swatch.rim() >= 0.9 * solidRim
                && swatch.rim() >= swatch.count()
                && besideGrey.contains(swatch)
                && besideColor.contains(swatch);
    }

    private boolean isThin(ArtSwatch swatch) {
        return swatch.luma() < DARK_LUMA
                ? swatch.rim() >= 0.55 * swatch.count()
                : swatch.chroma() <= DULL_CHROMA && swatch.rim() >= 0.75 * swatch.count() && isDarkestAround(swatch);
    }

    private boolean isDarkestAround(ArtSwatch swatch) {
        return darkerThanNeighbours.getOrDefault(swatch, 0L) > 0;
    }
}
