package org.tintsmith.tint;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;

/** The immutable pairs of a {@link Tint.Example}. A record can keep nothing beside its fields, so its rule is kept here. */
final class ExampleTable extends AbstractMap<Rgb, Rgb> {
    private final Map<Rgb, Rgb> pairs;
    private final List<Rgb> accents;
    private volatile @Nullable ExampleRule rule;

    private ExampleTable(Map<Rgb, Rgb> pairs, List<Rgb> accents) {
        this.pairs = Collections.unmodifiableMap(new LinkedHashMap<>(pairs));
        this.accents = accents;
    }

    /** A step whose reach alone has changed gets the table that it had. */
    static ExampleTable of(Map<Rgb, Rgb> pairs, List<Rgb> accents) {
        return pairs instanceof ExampleTable table && table.accents.equals(accents)
                ? table
                : new ExampleTable(pairs, accents);
    }

    ExampleRule rule() {
        ExampleRule known = rule;
        if (known == null) {
            known = new ExampleRule(pairs, Set.copyOf(accents));
            rule = known;
        }
        return known;
    }

    @Override
    public Set<Map.Entry<Rgb, Rgb>> entrySet() {
        return pairs.entrySet();
    }

    @Override
    public @Nullable Rgb get(@Nullable Object color) {
        return pairs.get(color);
    }

    @Override
    public boolean containsKey(@Nullable Object color) {
        return pairs.containsKey(color);
    }
}
