package org.tintsmith.ui.feature.example;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.example.Trial.Rated;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/** The whole sheet in a preset that is not kept yet, the least certain sprites first. Only the lines in view are built. */
final class TrialList extends ListView<TrialList.Line> {
    private static final int COLUMNS = 6;
    private static final int PICTURE = 96;

    /** Below this, much of a sprite is unlike anything in the examples. */
    private static final double LIKELY = 0.7;

    /** A heading with its remark, or else a row of sprites. */
    record Line(String heading, String remark, List<Rated> sprites) {}

    private final Tinting tinting;
    private final ViewOptions options;
    private Optional<Trial> trial = Optional.empty();
    private Recipe recipe = Recipe.ORIGINAL;

    TrialList(Tinting tinting, ViewOptions options) {
        this.tinting = tinting;
        this.options = options;
        setId("example-set");
        setAccessibleText("Every sprite of the sheet, recoloured");
        setCellFactory(list -> new Cell());
    }

    void show(Optional<Trial> next, Recipe shown) {
        recipe = shown;
        if (!next.equals(trial)) {
            trial = next;
            getItems().setAll(next.map(TrialList::lines).orElse(List.of()));
        }
        lookupAll(".tile").forEach(tile -> ((PixelCanvas) ((Label) tile).getGraphic()).repaint());
    }

    private static List<Line> lines(Trial trial) {
        List<Rated> all = trial.sprites();
        List<Line> lines = new ArrayList<>();
        if (all.stream().allMatch(rated -> rated.certainty() == 0)) {
            addSection(lines, "Your sprites", "", all);
            return lines;
        }
        int likely =
                (int) all.stream().filter(rated -> rated.certainty() < LIKELY).count();
        int certain = (int) all.stream().filter(rated -> rated.certainty() < 1).count();
        addSection(lines, "Check these", " with colours unlike the examples'", all.subList(0, likely));
        addSection(lines, "Likely", " with shades close to the examples'", all.subList(likely, certain));
        addSection(lines, "Exact", " with only the examples' colours", all.subList(certain, all.size()));
        return lines;
    }

    private static void addSection(List<Line> lines, String heading, String remark, List<Rated> sprites) {
        if (!sprites.isEmpty()) {
            lines.add(new Line(heading, Words.count(sprites.size(), "sprite") + remark, List.of()));
            Lists.partition(sprites, COLUMNS).forEach(row -> lines.add(new Line("", "", row)));
        }
    }

    private Node node(Line line) {
        return line.sprites.isEmpty()
                ? Widgets.styled(
                        Widgets.row(
                                Widgets.styled(new Label(line.heading), "family"),
                                Widgets.styled(new Label(line.remark), "muted", "hint")),
                        "title")
                : Widgets.row(
                        line.sprites.stream().map(rated -> tile(rated.sprite())).toArray(Node[]::new));
    }

    /** Under the pointer, it shows the sprite as it is drawn. */
    private Node tile(OpenSprite sprite) {
        Label tile = Widgets.styled(new Label(sprite.label()), "tile");
        PixelCanvas picture = new PixelCanvas(pen -> {
            pen.frame().fill(options.surround());
            tinting.pages()
                    .attempt(() -> Thumbnails.paint(
                            pen,
                            sprite.sprite(),
                            tinting.tint(sprite, tile.isHover() ? Recipe.ORIGINAL : recipe),
                            options));
        });
        tile.setGraphic(picture.sized(PICTURE, PICTURE));
        tile.setContentDisplay(ContentDisplay.TOP);
        tile.setMnemonicParsing(false);
        tile.hoverProperty().addListener(hover -> picture.repaint());
        Widgets.explain(tile, () -> sprite.name() + ", as it is drawn");
        return tile;
    }

    private final class Cell extends ListCell<Line> {
        private @Nullable Line shown;

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            if (!Objects.equals(line, shown)) {
                shown = line;
                setGraphic(line == null ? null : node(line));
            }
        }
    }
}
