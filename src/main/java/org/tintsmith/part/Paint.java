package org.tintsmith.part;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** The parts that the artist painted on one sprite, as runs that do not overlap, by row and then by column. */
public record Paint(List<Run> runs) {
    public static final Paint NONE = new Paint(List.of());

    /** A stretch of one row of the upright, untrimmed sprite. {@code part} may be {@link Part#NONE}. */
    public record Run(int x, int y, int length, String part) {
        public Rect area() {
            return new Rect(x, y, length, 1);
        }

        private int end() {
            return x + length;
        }
    }

    /**
     * Sorts the runs, and joins those of one part that touch.
     *
     * @throws IllegalArgumentException if two parts are painted on one texel
     */
    public Paint {
        List<Run> joined = new ArrayList<>();
        for (Run run : runs.stream()
                .sorted(Comparator.comparingInt(Run::y).thenComparingInt(Run::x))
                .toList()) {
            Run last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last == null
                    || last.y != run.y
                    || last.end() < run.x
                    || (last.end() == run.x && !last.part.equals(run.part))) {
                joined.add(run);
            } else if (last.part.equals(run.part)) {
                joined.set(
                        joined.size() - 1,
                        new Run(last.x, last.y, Math.max(last.end(), run.end()) - last.x, last.part));
            } else {
                throw new IllegalArgumentException("the texel " + run.x + ", " + run.y + " is painted both \""
                        + last.part + "\" and \"" + run.part + "\"");
            }
        }
        runs = List.copyOf(joined);
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    /** Paints these texels with a part. Null takes the paint off them. */
    public Paint with(Collection<Texel> texels, @Nullable String part) {
        Map<Integer, NavigableSet<Integer>> columnsByRow = texels.stream()
                .collect(Collectors.groupingBy(
                        Texel::y, Collectors.mapping(Texel::x, Collectors.toCollection(TreeSet::new))));
        List<Run> changed = new ArrayList<>();
        for (Run run : runs) {
            int from = run.x;
            for (int cut : columnsByRow
                    .getOrDefault(run.y, Collections.emptyNavigableSet())
                    .subSet(run.x, run.end())) {
                changed.add(new Run(from, run.y, cut - from, run.part));
                from = cut + 1;
            }
            changed.add(new Run(from, run.y, run.end() - from, run.part));
        }
        changed.removeIf(run -> run.length == 0);
        if (part != null) {
            texels.forEach(texel -> changed.add(new Run(texel.x(), texel.y(), 1, part)));
        }
        return new Paint(changed);
    }

    public Paint moved(int dx, int dy) {
        return new Paint(runs.stream()
                .map(run -> new Run(run.x + dx, run.y + dy, run.length, run.part))
                .toList());
    }

    /** Gives each run the part that {@code rename} returns, and drops it if there is none. */
    public Paint withPartsRenamed(Function<String, Optional<String>> rename) {
        return new Paint(runs.stream()
                .flatMap(run -> rename.apply(run.part).map(name -> new Run(run.x, run.y, run.length, name)).stream())
                .toList());
    }
}
