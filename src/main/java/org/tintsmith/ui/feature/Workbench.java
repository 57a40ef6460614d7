package org.tintsmith.ui.feature;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;

/** What the window offers its features, and what they have added to it. Things stand in the order in which they are added. */
public final class Workbench {
    /** The places that take a feature's own controls. */
    public enum Area {
        TOOL_BAR_START,
        TOOL_BAR_END,
        LEFT,
        ABOVE_CANVAS,
        BELOW_CANVAS,
        BELOW_PANEL,
        STATUS_LINE,
        /** Laid over the whole window. */
        OVER_ALL
    }

    public final EditorModel model;
    public final Stage stage;
    public final CanvasView canvas;
    public final Preview preview;
    public final ViewActions viewActions;
    public final Menus menus = new Menus();

    private final Map<Inspector, Panel<?>> panels = new LinkedHashMap<>();
    private final Map<Inspector, Predicate<List<Path>>> dropTakers = new LinkedHashMap<>();
    private final Map<Area, List<Node>> areas = new EnumMap<>(Area.class);

    /** The stage must have its scene. */
    public Workbench(EditorModel model, Stage stage) {
        this.model = model;
        this.stage = stage;
        canvas = new CanvasView(model);
        preview = new Preview(model);
        viewActions = new ViewActions(model.options, canvas);
    }

    /** Adds a view, with its button, its menu item and the next number key. The first view is the default. */
    public void addView(CanvasScene scene) {
        canvas.add(scene);
    }

    /** Adds a canvas tool, with its button and its menu item. */
    public void addTool(CanvasTool tool) {
        canvas.add(tool);
    }

    /** Adds a panel, with its tab. The first panel is the default. */
    public <T extends Node> Panel<T> addPanel(Inspector inspector, Supplier<T> builder) {
        Panel<T> panel = new Panel<>(inspector, model.options, builder);
        panels.put(inspector, panel);
        return panel;
    }

    /** Lets a panel take the files that are dropped on it. Those for which {@code taker} is false are opened as usual. */
    public void acceptDrops(Inspector inspector, Predicate<List<Path>> taker) {
        dropTakers.put(inspector, taker);
    }

    /** Whether the panel took the files. */
    public boolean drop(Inspector inspector, List<Path> files) {
        return dropTakers.getOrDefault(inspector, dropped -> false).test(files);
    }

    public void add(Area area, Node... nodes) {
        areas.computeIfAbsent(area, absent -> new ArrayList<>()).addAll(List.of(nodes));
    }

    public List<Inspector> inspectors() {
        return List.copyOf(panels.keySet());
    }

    public Node panel(Inspector inspector) {
        return Objects.requireNonNull(panels.get(inspector)).node();
    }

    public List<Node> nodes(Area area) {
        return List.copyOf(areas.getOrDefault(area, List.of()));
    }
}
