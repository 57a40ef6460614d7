package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.support.Progress;

/**
 * Groups the ramps of some art into materials. No click affects this, so any texel of a material picks the same
 * one.
 */
final class Materials {
    private final ColorStatistics statistics;
    private final List<Ramp> ramps;
    private final Map<ArtSwatch, Integer> rampNumbers = new HashMap<>();
    private final KeyCounter borders = new KeyCounter();
    private final List<Ramp> materials = new ArrayList<>();

    Materials(ColorStatistics statistics, Progress progress) {
        this.statistics = statistics;
        ramps = RampFinder.in(statistics);
        for (int number = 0; number < ramps.size(); number++) {
            for (ArtSwatch swatch : ramps.get(number).swatches()) {
                rampNumbers.put(swatch, number);
            }
        }
        for (ColorCensus.Contact contact : statistics.contacts()) {
            Integer one = rampNumbers.get(contact.one());
            Integer other = rampNumbers.get(contact.other());
            if (one != null && other != null) {
                borders.addPair(one, other, contact.count());
            }
        }
        Ramp steel = new Ramp();
        Map<Ramp, Ramp> byLeader = new LinkedHashMap<>();
        int done = 0;
        for (Ramp ramp : ramps) {
            progress.advance(done++, ramps.size());
            if ((ramp.isSteel() || shadesSteel(ramp))
                    && byLeader.keySet().stream().noneMatch(larger -> isStray(ramp, larger))) {
                ramp.swatches().forEach(steel::add);
                continue;
            }
            Ramp leader = byLeader.keySet().stream()
                    .filter(larger -> isSameMaterial(ramp, larger) || isStray(ramp, larger))
                    .min(Comparator.comparingDouble(larger -> larger.turnTo(ramp.hue())))
                    .orElse(ramp);
            Ramp material = byLeader.computeIfAbsent(leader, first -> new Ramp());
            for (ArtSwatch swatch : ramp.swatches()) {
                boolean grey = swatch.saturation() < 3
                        || (swatch.saturation() <= ArtSwatch.GREY && ramp.turnTo(swatch.hue()) > 45);
                (grey ? steel : material).add(swatch);
            }
        }
        Stream.concat(Stream.of(steel), byLeader.values().stream())
                .filter(material -> material.count() > 0)
                .sorted(Comparator.comparingLong(Ramp::count).reversed())
                .forEachOrdered(materials::add);
    }
    /** Whether it is a dull blue that runs along steel. One that only meets steel, as a grip meets a guard, is not. */
    private boolean shadesSteel(Ramp ramp) {
        if (!ramp.isDullBlue()) {
            return false;
        }
        long steel = 0;
        long others = 0;
        for (Ramp neighbour : ramps) {
            int contacts = contactsOf(ramp, neighbour);
            steel += neighbour.isSteel() ? contacts : 0;
            others += neighbour.isSteel() || neighbour.isDullBlue() ? 0 : contacts;
        }
        return 4 * steel >= ramp.fringe() && steel >= others;
    }

    /**
     * Whether two ramps are one material. Ramps that touch but were not joined were drawn to differ, like a gold guard
     * on a wooden grip, so they must be more alike.
     */
    private boolean isSameMaterial(Ramp small, Ramp large) {
        if (!large.isLike(small)) {
            return false;
        }

        return large.distanceFrom(small) <= (contactsOf(small, large) * 20L > small.fringe() ? 0.9 : 1.6);
    }

    private int contactsOf(Ramp one, Ramp other) {
        return borders.count(borders.addPair(numberOf(one), numberOf(other), 0));
    }

    private int numberOf(Ramp ramp) {
        return Objects.requireNonNull(rampNumbers.get(ramp.swatches().get(0)));
    }
    /** Whether a small ramp only repeats the shades of a much larger one. */
    private static boolean isStray(Ramp small, Ramp large) {
        // The smaller it is, the fewer of its texels need to match.
        double share = small.count() * 500 < large.count() ? 0 : 0.5;
        return small.count() * 20 < large.count()
                && large.turnTo(small.hue()) < 60
                && small.swatches().stream()
                                .filter(large::hasShadeLike)
                                .mapToLong(ArtSwatch::count)
                                .sum()
                        > share * small.count();
    }
    /** The largest comes first. */
    List<Ramp> all() {
        return materials;
    }
    /** An outline or shadow colour is a material of its own. */
    Ramp materialOf(ArtSwatch swatch) {
        return holding(swatch, materials);
    }
    /** The colours of this one's ramp that are also in its material. */
    Ramp rampOf(ArtSwatch swatch) {
        Set<ArtSwatch> material = new HashSet<>(materialOf(swatch).swatches());
        return Ramp.of(holding(swatch, ramps).swatches().stream()
                .filter(material::contains)
                .toList());
    }

    ColorStatistics statistics() {
        return statistics;
    }
    /**
     * The colour's material. For steel, it is only the shades with this colour's tint, so that blue steel can be told
     * from grey.
     */
    Ramp kindOf(ArtSwatch swatch) {
        Ramp material = materialOf(swatch);
        if (!material.isSteel() || statistics.isInk(swatch)) {
            return material;
        }
        return Ramp.of(rampOf(swatch).swatches().stream()
                .filter(shade -> (shade.saturation() < RangeFit.TINTED) == (swatch.saturation() < RangeFit.TINTED))
                .filter(shade -> shade.saturation() < RangeFit.TINTED
                        || Math.abs(ArtSwatch.turn(shade.hue(), swatch.hue())) <= 25)
                .toList());
    }

    private static Ramp holding(ArtSwatch swatch, List<Ramp> ramps) {
        return ramps.stream()
                .filter(ramp -> ramp.swatches().contains(swatch))
                .findFirst()
                .orElseGet(() -> Ramp.of(List.of(swatch)));
    }
}
