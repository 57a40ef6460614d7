package org.tintsmith.ui.feature.browser;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.GridView;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.ShortNames;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;

/** The virtualised thumbnails, with selection by mouse and keyboard. */
final class SpriteGrid extends StackPane {
    private static final int CELL_WIDTH = 72;
    static final int CELL_HEIGHT = 88;
    private static final int LINE_HEIGHT = 13;
    private static final int NAMES_SAMPLED = 200;
    private static final int GAP = 2;

    private final SpriteSelection selection;
    private final SpriteFilter filter;
    private final GridView<Sprite> view = new GridView<>();
    private final Label emptyText = Widgets.styled(Widgets.hint(""), "empty-text");
    private final Signal cellsChanged = new Signal();

    /** The sheet and the key of the sprite that was last scrolled to. */
    private List<String> revealed = List.of();

    SpriteGrid(EditorModel model) {
        selection = model.selection;
        filter = model.filter;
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
        Signal.follow(() -> view.getItems().setAll(filter.shown()), filter.changed());
        Signal.follow(
                () -> view.setCellHeight(hasLongNames() ? CELL_HEIGHT + LINE_HEIGHT : CELL_HEIGHT),
                selection.changed());

        Signal.onChange(
                cellsChanged::fire,
                selection.changed(),
                model.shapes.arrived(),
                model.tinting.arrived(),
                model.options.showOriginal,
                model.options.gripsOnThumbnails,
                model.options.inspector,
                model.options.highlighting,
                model.options.dark,
                model.options.checker,
                model.options.background,
                model.options.vision);
        Signal.onChange(() -> revealed = List.of(), model.document.replaced());
        // The sprite that a project reopens on may be chosen before the grid has a size.
        Signal.onChange(this::revealLead, selection.changed(), view.heightProperty());
        Signal.onChange(() -> flow().ifPresent(flow -> flow.setPosition(0)), filter.text(), filter.kind());
    }

    void setEmptyText(String text) {
        emptyText.setText(text);
    }

    private void click(Sprite sprite, MouseEvent event) {
        requestFocus();
        if (event.getButton() == MouseButton.SECONDARY && selection.contains(sprite)) {
            selection.select(selection.sprites(), sprite);
        } else if (event.isShortcutDown()) {
            filter.toggle(sprite);
        } else {
            filter.moveTo(sprite, event.isShiftDown());
        }
    }

    private void press(KeyEvent event) {
        int all = filter.shown().size();
        Optional<Integer> steps = switch (event.getCode()) {
            case HOME -> Optional.of(-all);
            case END -> Optional.of(all);
            default -> Arrows.of(event).map(step -> step.x() + step.y() * columns());
        };
        steps.flatMap(filter::neighbour).ifPresent(sprite -> filter.moveTo(sprite, event.isShiftDown()));
    }

    private boolean hasLongNames() {
        return selection
                .sheet()
                .filter(open -> open.sheet().sprites().stream()
                        .limit(NAMES_SAMPLED)
                        .anyMatch(sprite -> open.open(sprite).label().length() > ShortNames.LINE))
                .isPresent();
    }

    /** As GridView's skin counts them, which leaves 18 points for the scroll bar. */
    private int columns() {
        return (int) Math.max(1, (view.getWidth() - 18) / (CELL_WIDTH + 2 * GAP));
    }

    private Optional<VirtualFlow<?>> flow() {
        return Optional.ofNullable((VirtualFlow<?>) view.lookup(".virtual-flow"));
    }

    /** Scrolls when another sprite is chosen, and never because files have changed, gone or returned. */
    private void revealLead() {
        Sprite lead = selection.lead().map(OpenSprite::sprite).orElse(null);
        List<String> chosen = List.of(selection.sheetName(), selection.keys().lead());
        if (lead == null || chosen.equals(revealed) || flow().isEmpty()) {
            return;
        }
        revealed = chosen;
        VirtualFlow<?> flow = flow().orElseThrow();
        view.layout();
        int place = filter.placeOf(lead);
        if (place >= 0 && place / columns() < flow.getCellCount()) {
            // A far jump lands on an estimate, so the flow is laid out there and asked again.
            flow.scrollTo(place / columns());
            flow.layout();
            flow.scrollTo(place / columns());
        }
    }
}
