package org.tintsmith.ui.canvas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Pages;
import org.tintsmith.ui.model.Playback;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Draws the current view mode, and keeps each mode's zoom and pan. A view fits its content until the artist moves it. */
public final class CanvasView extends StackPane {
    private final SpriteSelection selection;
    private final SheetLibrary library;
    private final ViewOptions options;
    private final PixelCanvas canvas = PixelCanvas.incremental(this::paint);
    private final Pane cover = new Pane();
    private final Label message = Widgets.styled(Widgets.hint(""), "empty-text");
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper();
    private final Signal outdated = new Signal();
    private final Map<CanvasScene, Viewport> movedViews = new HashMap<>();
    private final List<CanvasScene> scenes = new ArrayList<>();
    private final List<CanvasTool> tools = new ArrayList<>();
    private final List<Rect> insets = new ArrayList<>();
    private boolean redrawAll = true;
    private Optional<Viewport> lastView = Optional.empty();
    private Optional<Sprite> lastLead = Optional.empty();

    public CanvasView(EditorModel model) {
        selection = model.selection;
        library = model.library;
        options = model.options;
        canvas.setId("canvas");
        message.setMouseTransparent(true);
        getStyleClass().add("canvas-view");
        getChildren().addAll(canvas, cover, message);
        setAccessibleText("Canvas");
        setFocusTraversable(true);
        setMinSize(0, 0);
        // The border, which shows the focus, stays in sight.
        Rectangle clip = new Rectangle(1, 1, 0, 0);
        clip.widthProperty().bind(widthProperty().subtract(2));
        clip.heightProperty().bind(heightProperty().subtract(2));
        cover.setClip(clip);
        cover.setPickOnBounds(false);
        cover.setManaged(false);
        runClockWhileAnythingPlays(model.playback);
        Signal.onChange(this::repaint, model.shapes.arrived(), model.tinting.arrived());
        Signal.onChange(this::repaintEdit, model.parts.changed());
        Signal.onChange(this::repaintArt, library.changed(), model.presets.changed());
        Signal.onChange(movedViews::clear, selection.sheetSwitched());
        Signal.onChange(this::refitForAnotherSprite, selection.changed());
    }

    public void add(CanvasScene scene) {
        scenes.add(scene);
    }

    public void add(CanvasTool tool) {
        tools.add(tool);
    }

    /** Starts to draw, once the views have been added. */
    public void start() {
        Signal.onChange(this::repaintEdit, selection.changed());
        Signal.follow(
                this::repaint,
                selection.artChanged(),
                options.changed(),
                canvas.widthProperty(),
                canvas.heightProperty());
    }

    /** As {@link #repaint}, after a change that the view and the tools know the extent of. */
    public void repaintArt() {
        Optional<Viewport> view = viewport();
        zoom.set(view.map(Viewport::zoom).orElse(0.0));
        message.setText(view.isPresent() ? "" : emptyText());
        List<Node> over = view.flatMap(scene()::cover).stream().toList();
        if (!over.equals(cover.getChildren())) {
            cover.getChildren().setAll(over);
        }
        canvas.repaint();
        outdated.fire();
    }

    /** Fires when the canvas is about to show something else. */
    public Observable outdated() {
        return outdated;
    }

    List<CanvasScene> scenes() {
        return scenes;
    }

    public CanvasScene scene() {
        return scenes.stream()
                .filter(scene -> scene.id().equals(options.mode.get()))
                .findFirst()
                .orElse(scenes.get(0));
    }

    Pages pages() {
        return library.pages();
    }

    List<CanvasTool> tools() {
        return tools;
    }

    public PixelCanvas canvas() {
        return canvas;
    }

    /** Display pixels to a texel; zero while there is nothing to show. */
    public ReadOnlyDoubleProperty zoom() {
        return zoom.getReadOnlyProperty();
    }

    void zoomStep(boolean in) {
        moveView(view -> view.stepped(in, middle()));
    }

    void zoomToActualSize() {
        moveView(view -> view.zoomed(1, middle()));
    }

    public void fit() {
        movedViews.remove(scene());
        repaint();
    }

    /** Where texels are on the canvas now; empty while there is nothing to show. */
    public Optional<Viewport> viewport() {
        CanvasScene scene = scene();
        Rect frame = canvas.pixelBounds();
        return scene.content()
                .map(content -> Optional.ofNullable(movedViews.get(scene))
                        .orElseGet(() -> scene.fit(content, frame, canvas.scale())))
                .map(view -> scene.constrain(view, frame, canvas.scale()));
    }

    public void moveView(UnaryOperator<Viewport> change) {
        viewport().ifPresent(view -> movedViews.put(scene(), change.apply(view)));
        repaint();
    }

    public void repaint() {
        redrawAll = true;
        repaintArt();
    }

    private String emptyText() {
        if (selection.entry().isEmpty()) {
            return "Drop a sprite sheet, an atlas, an Aseprite file or a folder here,\nor choose File > Open.";
        }
        if (selection.sheet().isEmpty()) {
            return library.isBusy(selection.sheetName())
                    ? "Reading the sheet…"
                    : "This sheet cannot be shown. Its settings are kept.";
        }
        return scene().emptyMessage();
    }

    private void repaintEdit() {
        redrawAll |= !scene().tracksEdits();
        repaintArt();
    }

    private List<Rect> paint(Pen whole, boolean isBlank) {
        Optional<Viewport> view = viewport();
        Rect all = whole.frame().bounds();
        List<Rect> changed = view.map(shown -> takeChangedPixels(whole, shown)).orElse(List.of(all));
        boolean keepsRest = !isBlank && !redrawAll && view.equals(lastView) && !options.pinnedAtGrips.get();
        List<Rect> areas = keepsRest ? visible(changed) : List.of(all);
        redrawAll = false;
        lastView = view;
        areas.forEach(area -> paint(whole, area, view));
        insets.clear();
        pages().attempt(() -> tools.forEach(tool -> insets.add(tool.drawInset(whole))));
        return Stream.concat(areas.stream(), visible(insets).stream()).toList();
    }

    private List<Rect> takeChangedPixels(Pen whole, Viewport view) {
        List<Rect> changed = new ArrayList<>(insets);
        scene().takeChangedAreas().forEach(texels -> changed.add(view.toPixels(texels)));
        tools.forEach(tool -> changed.add(tool.takeChangedArea(whole, scene(), view)));
        return changed;
    }

    private List<Rect> visible(List<Rect> areas) {
        return areas.stream()
                .map(canvas.pixelBounds()::intersection)
                .filter(area -> !area.isEmpty())
                .toList();
    }

    /** Draws one area, by shifting the view so that the area's corner is the origin. */
    private void paint(Pen whole, Rect drawn, Optional<Viewport> view) {
        CanvasScene scene = scene();
        Pen pen = new Pen(whole.frame().region(drawn), whole.scale());
        pen.frame().fill(scene.surround(options));
        view.map(shown -> shown.panned(-drawn.x(), -drawn.y())).ifPresent(moved -> {
            pages().attempt(() -> scene.paint(pen, moved));
            options.vision.get().simulate(pen.frame());
            pages().attempt(() -> {
                scene.decorate(pen, moved);
                tools.forEach(tool -> tool.decorate(pen, scene, moved));
            });
        });
    }

    private Point middle() {
        return new Point(
                canvas.pixelBounds().width() / 2.0, canvas.pixelBounds().height() / 2.0);
    }

    /** The zoom stays through a reload, and from one sprite to another of the same size. */
    private void refitForAnotherSprite() {
        Optional<Sprite> lead = selection.lead().map(OpenSprite::sprite);
        if (!lead.map(Sprite::key).equals(lastLead.map(Sprite::key))
                && !lead.map(Sprite::bounds).equals(lastLead.map(Sprite::bounds))) {
            movedViews.keySet().removeIf(CanvasScene::showsOneSprite);
        }
        lastLead = lead;
    }

    private void runClockWhileAnythingPlays(Playback playback) {
        AnimationTimer clock = new AnimationTimer() {
            private long start;

            @Override
            public void start() {
                start = System.nanoTime();
                super.start();
            }

            @Override
            public void handle(long now) {
                playback.setMillis((System.nanoTime() - start) / 1_000_000);
                canvas.repaint();
            }
        };
        Signal.onChange(
                () -> {
                    if (options.flashing.get() || options.playing.get() || options.swinging.get()) {
                        clock.start();
                    } else {
                        clock.stop();
                    }
                },
                options.flashing,
                options.playing,
                options.swinging);
    }
}
