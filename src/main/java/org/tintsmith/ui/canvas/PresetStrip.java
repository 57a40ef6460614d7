package org.tintsmith.ui.canvas;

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
import org.tintsmith.render.Pen;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.ui.tint.PresetController;

/** The lead sprite in every preset. A click chooses one, and a drag reorders them. */
public final class PresetStrip extends ScrollPane {
    private final EditorModel model;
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
                model.presets.select(index);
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
            pen.frame().fill(model.view.surround());
            model.sprites
                    .lead()
                    .ifPresent(lead -> Thumbnails.paint(pen, lead.sprite(), model.recolor(preset), model.view));
        }
    }

    public PresetStrip(EditorModel model, PresetController controller, Action add) {
        this.model = model;
        this.controller = controller;
        setId("presets");
        setAccessibleText("Presets");
        setFocusTraversable(true);
        getStyleClass().add("preset-strip");
        setContent(Widgets.row(row, add.iconButton()));
        setVbarPolicy(ScrollBarPolicy.NEVER);
        setFitToHeight(true);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> Arrows.of(event).ifPresent(step -> controller.step(step.x())));
        addEventFilter(ScrollEvent.SCROLL, event -> {
            setHvalue(getHvalue() - (event.getDeltaX() + event.getDeltaY()) / Math.max(1, row.getWidth() - getWidth()));
            event.consume();
        });
        ViewOptions options = model.view;
        Signal.onChange(
                () -> tiles.forEach(tile -> tile.picture.repaint()),
                model.sprites.changed(),
                options.dark,
                options.checker,
                options.background,
                options.vision);
        Signal.follow(this::refresh, model.presets.changed());
    }

    private void refresh() {
        List<Preset> presets = model.presets.all();
        Widgets.resize(row, tiles, presets.size(), Tile::new);
        for (int i = 0; i < presets.size(); i++) {
            tiles.get(i).show(presets.get(i), i == model.presets.index());
        }
        if (model.presets.index() != revealed) {
            revealed = model.presets.index();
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
