package org.tintsmith.detect.part;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.tintsmith.image.Argb;

/**
 * Finds the stray colours that a painter dabs into metal: deep blues and reds in its shadows, and dull reflections. They
 * are too unlike it to join its ramp, but would show as specks once it is recoloured.
 */
final class SpeckFinder {
    private static final int MAX_SPECKS = 48;
    /** A texel of an unbroken line touches at least two of its own colour, and more at each bend. */
    private static final double BROKEN_LINE = 2.2;

    private static final double THIN_PATCH = 3;
    private static final int MIN_PATCH = 4;
    private static final int SAME_HUE = 12;

    /** The sides that one colour shares with the metal, with other materials, and with those of its own hue. */
    private static final class Borders {
        private long metal;
        private long others;
        private long kin;
    }

    private SpeckFinder() {}

    /** The commonest first. {@code isMetal} tells the colours that the metal's ranges hold, and {@code members} are all its shades. */
    static List<ArtSwatch> in(ColorStatistics statistics, Predicate<ArtSwatch> isMetal, Set<ArtSwatch> members) {
        Map<ArtSwatch, Borders> borders = new HashMap<>();
        for (ColorCensus.Contact contact : statistics.contacts()) {
            for (ArtSwatch swatch : List.of(contact.one(), contact.other())) {
                ArtSwatch neighbour = contact.across(swatch);
                Borders own = borders.computeIfAbsent(swatch, first -> new Borders());
                if (isMetal.test(neighbour)) {
                    own.metal += contact.count();
                } else if (!statistics.isInk(neighbour)) {
                    own.others += contact.count();
                    own.kin +=
                            Math.abs(ArtSwatch.turn(swatch.hue(), neighbour.hue())) <= SAME_HUE ? contact.count() : 0;
                }
            }
        }
        long metal = statistics.swatches().stream()
                .filter(isMetal)
                .mapToLong(ArtSwatch::count)
                .sum();
        return statistics.swatches().stream()
                .filter(swatch -> !isMetal.test(swatch) && statistics.isExact(swatch))
                .filter(swatch -> !swatch.isSheer() && !swatch.isBlack() && swatch.count() < metal)
                .filter(swatch -> {
                    Borders own = borders.get(swatch);
                    return own != null
                            && own.metal > 0
                            && (isDeepAccent(swatch, own)
                                    || (members.contains(swatch) && isRareShade(swatch, own))
                                    || (statistics.isInk(swatch)
                                            ? isInnerShade(swatch, own)
                                            : isReflection(swatch, own, metal)));
                })
                .sorted(Comparator.comparingInt(swatch -> -swatch.count()))
                .limit(MAX_SPECKS)
                .toList();
    }

    /** One of its own shades, which the ranges leave out for being rare, but which would show as a patch. */
    private static boolean isRareShade(ArtSwatch swatch, Borders own) {
        return swatch.count() >= MIN_PATCH && own.metal >= own.others;
    }

    /** Dark, vivid and scattered along the metal. An outline is unbroken, and a haft's shadow lies by its own hue. */
    private static boolean isDeepAccent(ArtSwatch swatch, Borders own) {
        return swatch.luma() < 60
                && swatch.saturation() >= 70
                && swatch.chroma() >= 40
                && Argb.red(swatch.pixel()) < 150
                && swatch.twins() < BROKEN_LINE * swatch.count()
                && own.metal >= 0.6 * own.others
                && own.metal > 3 * own.kin;
    }

    /** A blue that was taken for an outline, but does more to shade the metal than to edge it. */
    private static boolean isInnerShade(ArtSwatch swatch, Borders own) {
        return ArtSwatch.isCool(swatch.hue())
                && swatch.chroma() >= 24
                && own.metal >= 2L * swatch.rim()
                && own.metal >= 5 * own.others;
    }

    /** Dull, thin and all but surrounded by the metal. A gem or an inlay is vivid. */
    private static boolean isReflection(ArtSwatch swatch, Borders own, long metal) {
        return swatch.saturation() <= 50
                && swatch.twins() <= THIN_PATCH * swatch.count()
                && swatch.count() * 5L <= metal
                && own.metal >= 5 * own.others;
    }
}
