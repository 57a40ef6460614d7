package org.tintsmith.ui.feature.variants;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Choices;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.sheet.Sprite;

/** What the Variants view lays out: for each cell a sprite, and the presets that run on it. */
record VariantTable(
        List<Line> columns, List<Line> rows, BiFunction<Integer, Integer, Variant> cells, List<Sprite> sprites) {
    private static final int SHUFFLED_COLUMNS = 7;
    private static final int SHUFFLED_ROWS = 5;

    /** A row or a column. */
    record Line(String name, boolean current) {}

    /** One cell. */
    record Variant(OpenSprite sprite, List<Recipe> members) {
        Recipe recipe() {
            return Combinations.of(members);
        }
    }

    /** The selected sprites against some presets. {@code complete} adds what is shown together with each. */
    static VariantTable ofSprites(
            OpenSprite lead,
            List<Sprite> sprites,
            List<Recipe> recipes,
            Recipe current,
            Function<Recipe, List<Recipe>> complete) {
        List<Line> rows = new AbstractList<>() {
            @Override
            public Line get(int row) {
                return new Line(
                        lead.owner().open(sprites.get(row)).label(),
                        sprites.get(row).equals(lead.sprite()));
            }

            @Override
            public int size() {
                return sprites.size();
            }
        };
        return new VariantTable(
                lines(recipes, List.of(current)),
                rows,
                (column, row) -> new Variant(lead.owner().open(sprites.get(row)), complete.apply(recipes.get(column))),
                sprites);
    }

    /** One sprite, with one group across and another down. */
    static VariantTable ofGroups(
            OpenSprite lead, List<Recipe> across, List<Recipe> down, Choices choices, Recipe current) {
        List<Recipe> chosen = choices.with(current);
        return new VariantTable(
                lines(across, chosen),
                lines(down, chosen),
                (column, row) -> new Variant(lead, choices.with(List.of(across.get(column), down.get(row)))),
                List.of(lead.sprite()));
    }

    /** Random sprites, each in one preset of every group. One seed always gives the same table. */
    static VariantTable shuffled(OpenSheet sheet, List<Sprite> sprites, Collection<List<Recipe>> groups, long seed) {
        Random random = new Random(seed);
        List<Variant> cells = Stream.generate(() -> new Variant(
                        sheet.open(sprites.get(random.nextInt(sprites.size()))),
                        groups.stream()
                                .map(group -> group.get(random.nextInt(group.size())))
                                .toList()))
                .limit((long) SHUFFLED_COLUMNS * SHUFFLED_ROWS)
                .toList();
        Line unnamed = new Line("", false);
        return new VariantTable(
                Collections.nCopies(SHUFFLED_COLUMNS, unnamed),
                Collections.nCopies(SHUFFLED_ROWS, unnamed),
                (column, row) -> cells.get(row * SHUFFLED_COLUMNS + column),
                sprites);
    }

    Variant at(Texel cell) {
        return cells.apply(cell.x(), cell.y());
    }

    VariantGrid grid() {
        return new VariantGrid(sprites, columns.size(), rows.size());
    }

    /** Whether each row is one sprite, under its name. */
    boolean hasSpriteRows() {
        return rows.size() == sprites.size() && !rows.get(0).name().isEmpty();
    }

    boolean hasLayoutOf(VariantTable other) {
        return columns.size() == other.columns.size()
                && rows.size() == other.rows.size()
                && sprites.equals(other.sprites);
    }

    /** {@code shown} maps a cell's sprite to the one to draw, such as its current animation frame. */
    VariantGrid.Cells cells(UnaryOperator<OpenSprite> shown, BiFunction<OpenSprite, Recipe, Tinted> tint) {
        return new VariantGrid.Cells() {
            @Override
            public Sprite sprite(int column, int row) {
                return shown.apply(cells.apply(column, row).sprite).sprite();
            }

            @Override
            public Tinted tinted(int column, int row) {
                Variant variant = cells.apply(column, row);
                return tint.apply(shown.apply(variant.sprite), variant.recipe());
            }
        };
    }

    boolean isEmpty() {
        return columns.isEmpty() || rows.isEmpty();
    }

    /** The column and row of the selected sprite in the chosen presets, if the table has it. */
    Optional<Texel> currentCell() {
        OptionalInt column = IntStream.range(0, columns.size())
                .filter(index -> columns.get(index).current)
                .findFirst();
        OptionalInt row = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).current)
                .findFirst();
        return column.isPresent() && row.isPresent()
                ? Optional.of(new Texel(column.getAsInt(), row.getAsInt()))
                : Optional.empty();
    }

    private static List<Line> lines(List<Recipe> recipes, List<Recipe> chosen) {
        return recipes.stream()
                .map(recipe -> new Line(recipe.name(), chosen.contains(recipe)))
                .toList();
    }
}
