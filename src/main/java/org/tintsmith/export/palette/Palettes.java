package org.tintsmith.export.palette;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.export.Picture;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Tinter;
import org.tintsmith.support.UniqueNames;

/** What each column becomes in each row. Row 0 is the untinted art, and column 0 is clear. */
public final class Palettes {
    private final List<Column> columns;
    private final Map<Column, Integer> places = new HashMap<>();
    private final List<Recipe> rows;
    private final PartRules rules;

    /** The columns are put in the order of their parts. Within a part they keep their order. */
    Palettes(Set<Column> found, List<Recipe> rows, List<String> partNames) {
        this.rows = rows;
        rules = new PartRules(partNames.stream().map(Part::named).toList());
        columns = Stream.concat(
                        Stream.of(Column.CLEAR),
                        found.stream()
                                .filter(column -> !column.equals(Column.CLEAR))
                                .sorted(Comparator.comparingInt(Column::part)))
                .toList();
        columns.forEach(column -> places.put(column, places.size()));
    }

    /** The untinted art, and then the recipes, except one that is called "original" and does nothing. */
    static List<Recipe> rowsFor(List<Recipe> recipes) {
        return Stream.concat(
                        Stream.of(Recipe.ORIGINAL),
                        recipes.stream()
                                .filter(recipe -> !recipe.name().equals(Recipe.ORIGINAL.name())
                                        || recipe.steps().stream()
                                                .anyMatch(step -> !step.off()
                                                        && !step.step().isIdentity())))
                .toList();
    }

    int placeOf(Column column) {
        return requireNonNull(places.get(column));
    }

    /** The names are distinct, even if a preset that tints is called "original". */
    public List<String> rowNames() {
        UniqueNames names = new UniqueNames("~", name -> name);
        return rows.stream().map(row -> names.claim(row.name(), "")).toList();
    }

    public List<String> partNames() {
        return rules.parts().stream().map(Part::name).toList();
    }

    /** Those of {@code palettes.png}. */
    public Rect bounds() {
        return new Rect(0, 0, columns.size(), rows.size());
    }

    String json() {
        return JsonWriter.text(new JsonObject()
                .put("rows", rowNames())
                .put("parts", partNames())
                .put("columns", columns.size()));
    }

    Picture picture() {
        return new Picture(columns.size(), rows.size(), () -> this::fill);
    }

    private void fill(int y, int[] row) {
        Map<List<Object>, Tinter> tinters = new HashMap<>();
        int start = 0;
        while (start < columns.size()) {
            Column first = columns.get(start);
            int[] own = columns.subList(start, columns.size()).stream()
                    .takeWhile(first::isTintedLike)
                    .mapToInt(Column::pixel)
                    .toArray();
            int[] tinted = own.clone();
            if (first.chosen()) {
                boolean tints = first.rows().get(y);
                tinters.computeIfAbsent(
                                List.of(first.mode(), tints),
                                key -> new Tinter(tints ? rows.get(y) : Recipe.ORIGINAL, rules, first.mode()))
                        .forPart(first.part())
                        .apply(own, tinted, own.length);
            }
            System.arraycopy(tinted, 0, row, start, own.length);
            start += own.length;
        }
        for (int x = 0; x < row.length; x++) {
            row[x] = columns.get(x).fitted().getOrDefault(y, row[x]);
        }
    }
}
