package org.tintsmith.ui.window;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Point;
import org.tintsmith.ui.action.Actions;
import org.tintsmith.ui.action.Controllers;
import org.tintsmith.ui.browser.BrowserPanel;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.ModeBar;
import org.tintsmith.ui.canvas.PresetStrip;
import org.tintsmith.ui.canvas.SheetBanner;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.shape.ShapePanel;
import org.tintsmith.ui.tint.TintPanel;

/** The three columns of the window, and the commands that move between them. */
final class Panels extends SplitPane {
    final Action find;
    final Action renamePreset;
    final Action renameSprite;
    final Action switchTab;
    final Action cycleFocus;

    private final BrowserPanel browser;
    private final StackPane side = new StackPane();
    private final VBox inspector;

    Panels(EditorModel model, Controllers controllers, Actions actions, CanvasView canvas) {
        browser = new BrowserPanel(model, controllers.slicing, actions);
        TintPanel tint = new TintPanel(model, controllers.presets, controllers.steps, actions.preset);
        ShapePanel shape = new ShapePanel(model, controllers.grips, actions.sprite);
        BooleanProperty onShape = model.view.tuningGrips;
        ScrollPane scroller = Widgets.scrolling(side);
        Signal.follow(
                () -> {
                    side.getChildren().setAll(onShape.get() ? shape : tint);
                    model.view.pickingColors.set(false);
                },
                onShape);
        inspector = Widgets.styled(
                new VBox(
                        Widgets.styled(
                                new HBox(tab("Tint", onShape, false), tab("Shape and grip", onShape, true)), "tabs"),
                        scroller),
                "panel");
        inspector.setMinWidth(316);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        PresetStrip strip = new PresetStrip(model, controllers.presets, actions.preset.add);
        VBox middle = new VBox(new SheetBanner(model, actions), canvas, new ModeBar(model, actions), strip);
        middle.setMinWidth(380);
        VBox.setVgrow(canvas, Priority.ALWAYS);
        getItems().addAll(browser, middle, inspector);
        setResizableWithParent(browser, false);
        setResizableWithParent(inspector, false);

        find = new Action("Find a sprite", browser::focusFilter).key("Shortcut+F");
        switchTab = Action.toggle("Shape and grip panel", onShape).key("T");
        renamePreset = new Action("Rename preset", () -> {
                    onShape.set(false);
                    tint.startRenaming();
                })
                .key("F2");
        Signal.onChange(renamePreset::run, controllers.presets.created());
        renameSprite = new Action("Rename sprite", () -> {
                    onShape.set(true);
                    shape.startRenaming();
                })
                .key("Shift+F2");
        cycleFocus = new Action("Go to the next panel", () -> {
                    if (holdsFocus(browser)) {
                        canvas.requestFocus();
                    } else if (holdsFocus(canvas)) {
                        strip.requestFocus();
                    } else if (holdsFocus(middle)) {
                        (onShape.get() ? renameSprite : renamePreset).run();
                    } else {
                        browser.focusSprites();
                    }
                })
                .key("F6");
    }

    void focusSprites() {
        browser.focusSprites();
    }

    /** The widths of the two side panels, as x and y. */
    Point sideWidths() {
        return new Point(browser.getWidth(), inspector.getWidth());
    }

    /** A window takes a few steps to reach its size, so these widths hold until the user first reaches for anything. */
    void setSideWidths(Point widths) {
        ChangeListener<Number> place = (property, before, whole) ->
                setDividerPositions(widths.x() / whole.doubleValue(), 1 - widths.y() / whole.doubleValue());
        widthProperty().addListener(place);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> widthProperty().removeListener(place));
    }

    /** JavaFX's own "focus within" stays set on a panel whose children have changed. */
    private boolean holdsFocus(Node panel) {
        return Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .anyMatch(panel::equals);
    }

    private static Node tab(String label, BooleanProperty onShape, boolean isShape) {
        return Widgets.growing(new Action(label, () -> onShape.set(isShape))
                .selectedWhen(() -> onShape.get() == isShape, onShape)
                .button());
    }
}
