package org.tintsmith.ui.tint;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Pen;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Recolors;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The lead sprite in every preset. A click chooses one, and a drag reorders them. */
public final class PresetStrip extends ScrollPane {
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final Recolors recolors;
    private final ViewOptions options;
    private final PresetController controller;
    private final HBox row = new HBox();
    private final List<Tile> tiles = new ArrayList<>();

    private int revealed = -1;

    private final class Tile extends Label {
        private final PixelCanvas picture = new PixelCanvas(this::paint).sized(64, 64);
        private Preset preset = Preset.ORIGINAL;

        Tile(int index) {
            setId("preset-" + index);
            getStyleClass().add("tile");
            setGraphic(picture);
            setContentDisplay(ContentDisplay.TOP);
            Widgets.explain(this, this::getText);
            setOnMousePressed(event -> {
                PresetStrip.this.requestFocus();
                presets.select(index);
            });
            setOnMouseDragged(event ->
                    controller.dragTo((int) (localToParent(event.getX(), 0).getX() / row.getWidth() * tiles.size())));
        }

        void show(Preset shown, boolean current) {
            if (!shown.equals(preset)) {
                picture.repaint();
            }
            preset = shown;
            setText((shown.steps().stream().anyMatch(step -> step.tint() instanceof Tint.Unknown) ? "? " : "")
                    + shown.name());
            pseudoClassStateChanged(Widgets.CHOSEN, current);
        }

        private void paint(Pen pen) {
            pen.frame().fill(options.surround());
            selection.lead().ifPresent(lead -> Thumbnails.paint(pen, lead.sprite(), recolors.of(preset), options));
        }
    }

    public PresetStrip(
            SpriteSelection selection,
            PresetSelection presets,
            Recolors recolors,
            ViewOptions options,
            PresetController controller,
            Action add) {
        this.selection = selection;
        this.presets = presets;
        this.recolors = recolors;
        this.options = options;
        this.controller = controller;
        setId("presets");
        setAccessibleText("Presets");
        setFocusTraversable(true);
        getStyleClass().add("preset-strip");
        setContent(Widgets.row(row, add.iconButton()));
        setVbarPolicy(ScrollBarPolicy.NEVER);
        setFitToHeight(true);
        addEventFilter(
                KeyEvent.KEY_PRESSED, event -> Arrows.of(event).ifPresent(step -> presets.selectNeighbour(step.x())));
        addEventFilter(ScrollEvent.SCROLL, event -> {
            setHvalue(getHvalue() - (event.getDeltaX() + event.getDeltaY()) / Math.max(1, row.getWidth() - getWidth()));
            event.consume();
        });

        Signal.onChange(
                () -> tiles.forEach(tile -> tile.picture.repaint()),
                selection.changed(),
                options.dark,
                options.checker,
                options.background,
                options.vision);
        Signal.follow(this::refresh, presets.changed());
    }

    private void refresh() {
        List<Recipe> all = presets.all();
        Widgets.resize(row, tiles, all.size(), Tile::new);
        for (int i = 0; i < all.size(); i++) {
            tiles.get(i).show(all.get(i).lower(), i == presets.index());
        }
        if (presets.index() != revealed) {
            revealed = presets.index();
            Platform.runLater(this::reveal);
        }
    }

    /** Scrolls no more than it must, so a tile that is in view stays under the pointer. The last brings the + with it. */
    private void reveal() {
        applyCss();
        layout();
        double whole = getContent().getLayoutBounds().getWidth();
        double hidden = whole - getViewportBounds().getWidth();
        if (hidden > 0 && revealed >= 0 && revealed < tiles.size()) {
            Bounds tile = tiles.get(revealed).getBoundsInParent();
            double right = revealed == tiles.size() - 1 ? whole : tile.getMaxX();
            setHvalue(Math.max((right - whole + hidden) / hidden, Math.min(tile.getMinX() / hidden, getHvalue())));
        }
    }
}
