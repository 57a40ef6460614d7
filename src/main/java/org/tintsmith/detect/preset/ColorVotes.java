package org.tintsmith.detect.preset;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tintsmith.detect.preset.Samples.Pair;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.Rgb;

/** Decides what each colour of an example became, and tells a recolouring from texels that were redrawn. */
final class ColorVotes {
    /** Two colours that are further apart than this in OKLab are different shades. */
    private static final double ONE_SHADE = 0.05;

    private static final int MAX_CANDIDATES = 16;

    /** Each pass can free the colour that the last one's had seemed to replace. */
    private static final int PASSES = 4;

    private final Map<Rgb, List<Pair>> votes = new LinkedHashMap<>();
    private final Map<Rgb, Rgb> table = new LinkedHashMap<>();
    private final Map<Rgb, Oklab> labs = new HashMap<>();

    private ColorVotes(Samples samples) {
        samples.pairs()
                .forEach(pair -> votes.computeIfAbsent(pair.from(), absent -> new ArrayList<>())
                        .add(pair));
        votes.forEach((color, cast) -> table.put(color, middle(cast)));
    }

    /** What each colour became, in the order in which they first appear. A colour that was only drawn over is left out. */
    static Map<Rgb, Rgb> table(Samples samples) {
        ColorVotes result = new ColorVotes(samples);
        for (int pass = 0; pass < PASSES; pass++) {
            if (!result.keepMoved()) {
                break;
            }
        }
        result.table.keySet().removeAll(result.drawnOver());
        return result.table;
    }

    /** The target that lies closest to all the others. Of equals, the darkest. */
    private Rgb middle(List<Pair> cast) {
        List<Pair> common = cast.stream()
                .sorted(Comparator.comparingLong(pair -> -pair.count()))
                .limit(MAX_CANDIDATES)
                .toList();
        return common.stream()
                .map(Pair::to)
                .min(Comparator.comparingDouble((Rgb target) -> common.stream()
                                .mapToDouble(pair -> pair.count() * distance(target, pair.to()))
                                .sum())
                        .thenComparingInt(Rgb::luma))
                .orElseThrow();
    }

    /** A colour that turns up again where the table does not put it has moved, and not changed. Returns whether any had. */
    private boolean keepMoved() {
        Map<Rgb, Long> reappearing = new HashMap<>();
        strays().forEach(pair -> reappearing.merge(pair.to(), pair.count(), Long::sum));
        List<Rgb> moved = table.keySet().stream()
                .filter(color -> reappearing.containsKey(color)
                        && !color.equals(targetOf(color))
                        && 2 * reappearing.getOrDefault(color, 0L) >= agreeing(color, ONE_SHADE))
                .toList();
        moved.forEach(color -> table.put(color, color));
        return !moved.isEmpty();
    }

    /**
     * The colours whose texels agree on nothing, and those that vanish into a commoner colour while about as much that is new
     * is drawn on that one: a detail that was both moved and recoloured.
     */
    private Set<Rgb> drawnOver() {
        Map<Rgb, Rgb> commonestSource = new HashMap<>();
        table.forEach((color, target) ->
                commonestSource.merge(target, color, (old, next) -> texels(next) > texels(old) ? next : old));
        Map<Rgb, Long> newOn = new HashMap<>();
        strays().stream()
                .filter(pair -> !commonestSource.containsKey(pair.to()))
                .forEach(pair -> newOn.merge(pair.from(), pair.count(), Long::sum));
        Set<Rgb> found = new HashSet<>();
        table.forEach((color, target) -> {
            Rgb ground = commonestSource.getOrDefault(target, color);
            boolean vanishes =
                    distance(color, ground) > 2 * ONE_SHADE && 2 * newOn.getOrDefault(ground, 0L) >= texels(color);
            if (!color.equals(target) && (vanishes || 2 * agreeing(color, 2 * ONE_SHADE) < texels(color))) {
                found.add(color);
            }
        });
        return found;
    }

    /** The texels that the table gets wrong. */
    private List<Pair> strays() {
        return votes.values().stream()
                .flatMap(List::stream)
                .filter(pair -> distance(pair.to(), targetOf(pair.from())) > ONE_SHADE)
                .toList();
    }

    private long agreeing(Rgb color, double within) {
        return votes.getOrDefault(color, List.of()).stream()
                .filter(pair -> distance(pair.to(), targetOf(color)) <= within)
                .mapToLong(Pair::count)
                .sum();
    }

    private long texels(Rgb color) {
        return votes.getOrDefault(color, List.of()).stream()
                .mapToLong(Pair::count)
                .sum();
    }

    private Rgb targetOf(Rgb color) {
        return requireNonNull(table.get(color));
    }

    private double distance(Rgb one, Rgb other) {
        return one.equals(other) ? 0 : lab(one).distance(lab(other));
    }

    private Oklab lab(Rgb color) {
        return labs.computeIfAbsent(color, absent -> Oklab.of(absent.packed()));
    }
}
