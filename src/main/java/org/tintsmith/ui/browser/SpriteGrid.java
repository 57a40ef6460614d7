package org.tintsmith.ui.browser;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The virtualised thumbnails, with selection by mouse and keyboard. */
final class SpriteGrid extends StackPane {
    private static final int CELL_WIDTH = 72;
    private static final int CELL_HEIGHT = 88;
    private static final int GAP = 2;

    private final EditorModel model;
    private final GridView<Sprite> view = new GridView<>();
    private final Label emptyText = Widgets.styled(Widgets.hint(""), "empty-text");
    private final Signal cellsChanged = new Signal();
    private @Nullable Sprite anchor;
    private @Nullable Sprite revealed;

    SpriteGrid(EditorModel model) {
        this.model = model;
        view.setCellWidth(CELL_WIDTH);
        view.setCellHeight(CELL_HEIGHT);
        view.setHorizontalCellSpacing(GAP);
        view.setVerticalCellSpacing(GAP);
        view.setFocusTraversable(false);
        view.setCellFactory(grid -> new SpriteCell(model, cellsChanged, this::click));
        setId("sprites");
        setAccessibleText("Sprites");
        setFocusTraversable(true);
        getStyleClass().add("sprite-grid");
        getChildren().addAll(view, emptyText);
        setOnKeyPressed(this::press);
        Signal.follow(() -> view.getItems().setAll(model.filter.shown()), model.filter.changed());
        ViewOptions options = model.view;
        Signal.onChange(
                cellsChanged::fire,
                model.sprites.changed(),
                model.shapes.arrived(),
                options.gripsOnThumbnails,
                options.tuningGrips,
                options.dark,
                options.checker,
                options.background,
                options.vision);
        Signal.onChange(this::revealLead, model.sprites.changed());
        Signal.onChange(() -> flow().ifPresent(flow -> flow.setPosition(0)), model.filter.text(), model.filter.kind());
    }

    void setEmptyText(String text) {
        emptyText.setText(text);
    }

    private void click(Sprite sprite, MouseEvent event) {
        requestFocus();
        if (event.isShortcutDown()) {
            model.sprites.toggle(sprite);
            anchor = sprite;
        } else {
            moveTo(sprite, event.isShiftDown());
        }
    }

    private void press(KeyEvent event) {
        int all = model.filter.shown().size();
        Optional<Integer> steps = switch (event.getCode()) {
            case HOME -> Optional.of(-all);
            case END -> Optional.of(all);
            default -> Arrows.of(event).map(step -> step.x() + step.y() * columns());
        };
        steps.flatMap(model.filter::neighbour).ifPresent(sprite -> moveTo(sprite, event.isShiftDown()));
    }

    private void moveTo(Sprite sprite, boolean extend) {
        if (!extend || anchor == null || !model.sprites.contains(anchor)) {
            anchor = extend ? model.sprites.lead().map(OpenSprite::sprite).orElse(sprite) : sprite;
        }
        int from = model.filter.placeOf(anchor);
        int to = model.filter.placeOf(sprite);
        model.sprites.select(
                from < 0 || to < 0
                        ? List.of()
                        : model.filter.shown().subList(Math.min(from, to), Math.max(from, to) + 1),
                sprite);
    }

    /** As GridView's skin counts them, which leaves 18 points for the scroll bar. */
    private int columns() {
        return (int) Math.max(1, (view.getWidth() - 18) / (CELL_WIDTH + 2 * GAP));
    }

    private Optional<VirtualFlow<?>> flow() {
        return Optional.ofNullable((VirtualFlow<?>) view.lookup(".virtual-flow"));
    }

    private void revealLead() {
        Sprite lead = model.sprites.lead().map(OpenSprite::sprite).orElse(null);
        if (lead == null || lead.equals(revealed) || flow().isEmpty()) {
            return;
        }
        revealed = lead;
        VirtualFlow<?> flow = flow().orElseThrow();
        view.layout();
        int place = model.filter.placeOf(lead);
        if (place >= 0 && place / columns() < flow.getCellCount()) {
            // A far jump lands on an estimate, so the flow is laid out there and asked again.
            flow.scrollTo(place / columns());
            flow.layout();
            flow.scrollTo(place / columns());
        }
    }
}
