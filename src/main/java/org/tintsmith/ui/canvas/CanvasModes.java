package org.tintsmith.ui.canvas;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The commands that choose among the canvas's view modes and tools, and the controls of the current mode. */
public final class CanvasModes {
    public final List<Action> modes;
    public final List<Action> tools;
    private final ViewOptions options;
    private final CanvasView canvas;
    private final List<Inspector> inspectors;

    public CanvasModes(ViewOptions options, CanvasView canvas, List<Inspector> inspectors) {
        this.inspectors = inspectors;
        this.options = options;
        this.canvas = canvas;
        modes = canvas.scenes().stream()
                .map(scene -> new Action(scene.label(), () -> options.mode.set(scene.id()))
                        .key(String.valueOf(canvas.scenes().indexOf(scene) + 1))
                        .selectedWhen(() -> canvas.scene().equals(scene), options.mode))
                .toList();
        tools = infos().map(tool -> new Action(tool.label(), () -> toggle(tool))
                        .icon(tool.icon())
                        .key(tool.key())
                        .selectedWhen(() -> options.tool.get().equals(tool.id()), options.tool))
                .toList();
        Signal.follow(this::bringInspector, options.mode);
        Signal.follow(
                () -> options.tool.set(
                        infos().filter(tool -> tool.comesWithInspector() && tool.inspector() == options.inspector.get())
                                .map(CanvasTool.Info::id)
                                .findFirst()
                                .orElse("")),
                options.inspector);
    }

    /** The tools, and the settings of the one in hand. */
    public Region toolBar() {
        StackPane settings = new StackPane();
        Map<CanvasTool, Optional<Node>> built = new HashMap<>();
        Signal.follow(
                () -> settings.getChildren()
                        .setAll(canvas.tools().stream()
                                .filter(tool -> tool.info().id().equals(options.tool.get()))
                                .flatMap(tool -> built.computeIfAbsent(tool, CanvasTool::settings).stream())
                                .toList()),
                options.tool);
        return Widgets.row(
                new HBox(2, tools.stream().map(Action::iconButton).toArray(Node[]::new)),
                Widgets.styled(settings, "tool-settings"));
    }

    /** The bar below the canvas. Each mode's controls are built when it is first shown. */
    public Node modeBar() {
        StackPane bar = Widgets.styled(new StackPane(), "mode-bar");
        Map<CanvasScene, Node> built = new HashMap<>();
        Signal.follow(
                () -> bar.getChildren().setAll(built.computeIfAbsent(canvas.scene(), CanvasScene::controls)),
                options.mode);
        return bar;
    }

    /** The panels that have a tab now. */
    public List<Inspector> inspectors() {
        return inspectors.stream()
                .filter(panel -> panel.has(Inspector.Trait.ALWAYS_OFFERED)
                        || panel == options.inspector.get()
                        || canvas.scene().inspector().equals(Optional.of(panel)))
                .toList();
    }

    /** Shows the new view's panel. A panel that came with the view before it is closed. */
    private void bringInspector() {
        Inspector front = options.inspector.get();
        boolean stays =
                front.has(Inspector.Trait.ALWAYS_OFFERED) || infos().anyMatch(tool -> tool.inspector() == front);
        options.inspector.set(canvas.scene().inspector().orElse(stays ? front : inspectors.get(0)));
    }

    private void toggle(CanvasTool.Info tool) {
        boolean inHand = options.tool.get().equals(tool.id());
        // Tools do not work in a view that has its own panel, so the default view is shown.
        if (canvas.scene().inspector().isPresent()) {
            options.mode.set(canvas.scenes().get(0).id());
            inHand = false;
        }
        options.inspector.set(tool.inspector());
        options.tool.set(inHand ? "" : tool.id());
    }

    private Stream<CanvasTool.Info> infos() {
        return canvas.tools().stream().map(CanvasTool::info);
    }
}
