package org.tintsmith.ui.feature.harvest;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.preset.Harvest;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;

/** Each base with its variants, then what stood alone. Only the lines in view are built, however many there are. */
final class FamilyList extends ListView<Supplier<Node>> {
    private static final int COLUMNS = 10;
    private static final int PICTURE = 64;

    private record Tile(String caption, String file, PixelBuffer picture, Recipe preset, boolean isBase) {}

    private final ViewOptions options;

    FamilyList(HarvestPreview found, ViewOptions options) {
        this.options = options;
        Harvest harvest = found.source().harvest();
        if (!harvest.warnings().isEmpty()) {
            addHeading("Warnings", Words.count(harvest.warnings().size(), "file"));
            harvest.warnings()
                    .forEach(warning -> getItems()
                            .add(() -> warning(warning.replace(found.source().folder() + File.separator, ""))));
        }
        for (HarvestPreview.Base base : found.bases()) {
            Harvest.Family family = base.family();
            addHeading(
                    family.name(),
                    family.base() + " and " + Words.count(family.variants().size(), "variant"));
            addTiles(Stream.concat(
                            Stream.of(new Tile("base", family.base(), base.picture(), Recipe.ORIGINAL, true)),
                            family.variants().stream()
                                    .map(variant -> new Tile(
                                            variant.preset().name(),
                                            variant.file(),
                                            base.picture(),
                                            variant.preset(),
                                            false)))
                    .toList());
        }
        if (!harvest.alone().isEmpty()) {
            addHeading(
                    "Alone",
                    Words.count(harvest.alone().size(), "picture") + " with no recoloured copy, not added"
                            + (found.alone().size() < harvest.alone().size()
                                    ? "; these are the first " + found.alone().size()
                                    : ""));
            addTiles(found.alone().stream()
                    .map(single -> new Tile(
                            FileNames.stem(Path.of(single.file())),
                            single.file(),
                            single.picture(),
                            Recipe.ORIGINAL,
                            false))
                    .toList());
        }
        setAccessibleText("What the harvest found");
        setFocusTraversable(true);
        setCellFactory(list -> new Line());
    }

    private void addHeading(String title, String detail) {
        getItems()
                .add(() -> Widgets.styled(
                        Widgets.row(
                                Widgets.styled(new Label(title), "family"),
                                Widgets.styled(new Label(detail), "muted", "hint")),
                        "title"));
    }

    private void addTiles(List<Tile> tiles) {
        for (int start = 0; start < tiles.size(); start += COLUMNS) {
            List<Tile> line = tiles.subList(start, Math.min(tiles.size(), start + COLUMNS));
            getItems().add(() -> Widgets.row(line.stream().map(this::tile).toArray(Node[]::new)));
        }
    }

    private Node tile(Tile tile) {
        PixelCanvas canvas = new PixelCanvas(pen -> {
            PixelBuffer frame = pen.frame();
            Compositor.draw(
                    frame,
                    Thumbnails.checker(pen, options),
                    Viewport.fitting(tile.picture.bounds(), frame.bounds()),
                    new Tinted(tile.picture, Recolor.of(tile.preset.lower(), SheetMode.ART)));
        });
        Label label = Widgets.styled(new Label(tile.caption, canvas.sized(PICTURE, PICTURE)), "tile");
        label.setContentDisplay(ContentDisplay.TOP);
        label.pseudoClassStateChanged(Widgets.CHOSEN, tile.isBase);
        Widgets.explain(label, () -> tile.isBase ? tile.file : tile.caption + ": " + tile.file);
        return label;
    }

    private static Node warning(String text) {
        Label label = Widgets.styled(new Label(text), "warning");
        Widgets.explain(label, () -> text);
        return label;
    }

    private static final class Line extends ListCell<Supplier<Node>> {
        private @Nullable Supplier<Node> shown;

        @Override
        protected void updateItem(@Nullable Supplier<Node> line, boolean empty) {
            super.updateItem(line, empty);
            if (!Objects.equals(line, shown)) {
                shown = line;
                setGraphic(line == null ? null : line.get());
            }
        }
    }
}
