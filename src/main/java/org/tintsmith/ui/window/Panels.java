package org.tintsmith.ui.window;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Point;
import org.tintsmith.support.Lists;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ContextMenus;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.browser.BrowserPanel;
import org.tintsmith.ui.feature.browser.SheetBanner;
import org.tintsmith.ui.feature.grip.ShapePanel;
import org.tintsmith.ui.feature.tint.PresetStrip;
import org.tintsmith.ui.feature.tint.TintPanel;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** The three columns of the window, and the commands that move between them. */
final class Panels extends SplitPane {
    final Action find;
    final Action renamePreset;
    final Action renameSprite;
    final Action switchTab;
    final Action cycleFocus;

    private final BrowserPanel browser;
    private final Inspectors inspector;

    Panels(EditorModel model, Controllers controllers, Actions actions, CanvasView canvas, CanvasModes modes) {
        browser = new BrowserPanel(
                model.document,
                model.library,
                model.selection,
                model.filter,
                model.shapes,
                model.highlight,
                model.options,
                controllers.slicing,
                new BrowserPanel.Buttons(
                        actions.file.addSheet,
                        actions.file.removeSheet,
                        actions.sprite.slice,
                        actions.view.gripsOnThumbnails));
        inspector = new Inspectors(model, controllers, actions, modes);
        ObjectProperty<Inspector> front = model.options.inspector;

        PresetStrip strip = new PresetStrip(
                model.selection,
                model.presets,
                model.order,
                model.tinting,
                model.options,
                controllers.presets,
                actions.preset.add);
        Node tools = Widgets.styled(modes.toolBar(), "canvas-tools");
        VBox middle = new VBox(
                tools,
                new SheetBanner(
                        model.library,
                        model.selection,
                        actions.file.locate,
                        actions.file.reload,
                        actions.sprite.dropOrphans),
                canvas,
                modes.modeBar(),
                strip);
        middle.setMinWidth(380);
        VBox.setVgrow(canvas, Priority.ALWAYS);
        getItems().addAll(browser, middle, inspector);
        setResizableWithParent(browser, false);
        setResizableWithParent(inspector, false);

        find = new Action("Find a sprite", browser::focusFilter).key("Shortcut+F");
        switchTab = new Action("Next panel on the right", () -> front.set(Lists.after(modes.inspectors(), front.get())))
                .key("T");
        renamePreset = new Action(
                        "Rename preset",
                        () -> inspector.bringUp(Inspector.TINT, TintPanel.class).startRenaming())
                .key("F2");
        Signal.onChange(renamePreset::run, controllers.presets.created());
        renameSprite = new Action(
                        "Rename sprites",
                        () -> inspector
                                .bringUp(Inspector.GRIP, ShapePanel.class)
                                .startRenaming())
                .key("Shift+F2");
        ContextMenus.install(
                browser.sprites(),
                () -> List.of(
                        renameSprite,
                        actions.grip.copy,
                        actions.grip.paste,
                        actions.grip.swap,
                        actions.grip.reset,
                        actions.part.copyPaint,
                        actions.part.clearPaint,
                        actions.sprite.selectAll));
        ContextMenus.install(
                strip,
                () -> List.of(
                        renamePreset,
                        actions.preset.duplicate,
                        actions.preset.moveLeft,
                        actions.preset.moveRight,
                        actions.preset.delete));
        ContextMenus.onDelete(strip, actions.preset.delete);
        cycleFocus = new Action("Go to the next panel", () -> {
                    if (holdsFocus(browser)) {
                        canvas.requestFocus();
                    } else if (holdsFocus(canvas)) {
                        strip.requestFocus();
                    } else if (holdsFocus(middle)) {
                        inspector.focusFirstControl();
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
}
