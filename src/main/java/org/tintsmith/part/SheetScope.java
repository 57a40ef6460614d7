package org.tintsmith.part;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sheets that a part or a preset belongs to.
 *
 * @param names in alphabetical order. Null is every sheet, later ones too, and an empty set is none
 */
public record SheetScope(@Nullable Set<String> names) {
    public static final SheetScope ALL = new SheetScope(null);

    public SheetScope {
        names = names == null ? null : Collections.unmodifiableSet(new LinkedHashSet<>(new TreeSet<>(names)));
    }

    public static SheetScope of(String... sheets) {
        return of(List.of(sheets));
    }

    public static SheetScope of(Collection<String> sheets) {
        return new SheetScope(Set.copyOf(sheets));
    }

    public boolean isAll() {
        return names == null;
    }

    public boolean isEmpty() {
        return names != null && names.isEmpty();
    }

    /** The sheets that it names, which are none if it is {@link #ALL}. */
    public Set<String> listed() {
        return names == null ? Set.of() : names;
    }

    public boolean includes(String sheet) {
        return names == null || names.contains(sheet);
    }

    public boolean overlaps(SheetScope other) {
        return names == null ? !other.isEmpty() : names.stream().anyMatch(other::includes);
    }

    /** Those of these sheets that it includes, in their order. */
    public List<String> among(List<String> sheets) {
        return sheets.stream().filter(this::includes).toList();
    }

    public SheetScope plus(SheetScope other) {
        return names == null || other.names == null
                ? ALL
                : of(Stream.concat(names.stream(), other.names.stream()).toList());
    }

    /** {@code all} are the project's sheets, which take the place of {@link #ALL}. */
    public SheetScope minus(SheetScope other, List<String> all) {
        return of(among(all).stream().filter(sheet -> !other.includes(sheet)).toList());
    }

    /** The same scope for a world of these sheets alone: {@link #ALL} if it includes each of them. */
    public SheetScope within(List<String> sheets) {
        return sheets.stream().allMatch(this::includes) ? ALL : of(among(sheets));
    }
}
