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

/** The materials of some art. They are found without regard to any click, so each texel of one picks the same. */
final class Materials {
    private final Census census;
    private final List<Ramp> ramps;
    private final Map<Swatch, Integer> rampNumbers = new HashMap<>();
    private final Tally borders = new Tally();
    private final List<Ramp> materials = new ArrayList<>();

    Materials(Census census) {
        this.census = census;
        ramps = Ramps.in(census);
        for (int number = 0; number < ramps.size(); number++) {
            for (Swatch swatch : ramps.get(number).swatches()) {
                rampNumbers.put(swatch, number);
            }
        }
        for (Census.Contact contact : census.contacts()) {
            Integer one = rampNumbers.get(contact.one());
            Integer other = rampNumbers.get(contact.other());
            if (one != null && other != null) {
                borders.addPair(one, other, contact.count());
            }
        }
        Ramp steel = new Ramp();
        Map<Ramp, Ramp> byLeader = new LinkedHashMap<>();
        for (Ramp ramp : ramps) {
            if (ramp.isSteel() && byLeader.keySet().stream().noneMatch(larger -> isStray(ramp, larger))) {
                ramp.swatches().forEach(steel::add);
                continue;
            }
            Ramp leader = byLeader.keySet().stream()
                    .filter(larger -> isKin(ramp, larger) || isStray(ramp, larger))
                    .min(Comparator.comparingDouble(larger -> larger.turnTo(ramp.hue())))
                    .orElse(ramp);
            Ramp material = byLeader.computeIfAbsent(leader, first -> new Ramp());
            for (Swatch swatch : ramp.swatches()) {
                boolean grey = swatch.saturation() < 3
                        || (swatch.saturation() <= Swatch.GREY && ramp.turnTo(swatch.hue()) > 45);
                (grey ? steel : material).add(swatch);
            }
        }
        Stream.concat(Stream.of(steel), byLeader.values().stream())
                .filter(material -> material.count() > 0)
                .sorted(Comparator.comparingLong(Ramp::count).reversed())
                .forEachOrdered(materials::add);
    }
    /** Two ramps that meet and yet did not join were drawn to differ, as a gold guard on a wooden grip is, so they must be closer to count as one. */
    private boolean isKin(Ramp small, Ramp large) {
        if (!large.isLike(small)) {
            return false;
        }
        int contacts = borders.count(borders.addPair(numberOf(small), numberOf(large), 0));
        return large.distanceFrom(small) <= (contacts * 20L > small.fringe() ? 0.9 : 1.6);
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
                                .mapToLong(Swatch::count)
                                .sum()
                        > share * small.count();
    }
    /** The largest comes first. */
    List<Ramp> all() {
        return materials;
    }
    /** A colour of ink is a material by itself. */
    Ramp materialOf(Swatch swatch) {
        return holding(swatch, materials);
    }
    /** The shades that lie along this one. */
    Ramp rampOf(Swatch swatch) {
        Set<Swatch> material = new HashSet<>(materialOf(swatch).swatches());
        return Ramp.of(holding(swatch, ramps).swatches().stream()
                .filter(material::contains)
                .toList());
    }

    Census census() {
        return census;
    }
    /** The material, but of steel only the tint that this colour has, so that blue steel can be told from grey. */
    Ramp kindOf(Swatch swatch) {
        Ramp material = materialOf(swatch);
        if (!material.isSteel() || census.isInk(swatch)) {
            return material;
        }
        return Ramp.of(rampOf(swatch).swatches().stream()
                .filter(shade -> (shade.saturation() < Fit.TINTED) == (swatch.saturation() < Fit.TINTED))
                .filter(shade ->
                        shade.saturation() < Fit.TINTED || Math.abs(Swatch.turn(shade.hue(), swatch.hue())) <= 25)
                .toList());
    }

    private static Ramp holding(Swatch swatch, List<Ramp> ramps) {
        return ramps.stream()
                .filter(ramp -> ramp.swatches().contains(swatch))
                .findFirst()
                .orElseGet(() -> Ramp.of(List.of(swatch)));
    }
}
