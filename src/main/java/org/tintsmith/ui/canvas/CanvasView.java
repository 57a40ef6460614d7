package org.tintsmith.ui.canvas;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewMode;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.ui.shape.GripController;

/** Draws the current scene, and keeps each mode's zoom and pan. A view fits its content until the artist moves it. */
public final class CanvasView extends StackPane {
    private final EditorModel model;
    private final PixelCanvas canvas = new PixelCanvas(this::paint);
    private final Label message = Widgets.styled(Widgets.hint(""), "empty-text");
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper();
    private final Map<ViewMode, Viewport> movedViews = new EnumMap<>(ViewMode.class);
    private final Preview preview;
    private final SpriteScene spriteScene;
    private final VariantsScene variantsScene;
    private final SheetScene sheetScene;
    private final HeldScene heldScene;
    private final VariantLabels labels;
    private Optional<OpenSprite> lastLead = Optional.empty();
    private Optional<Rect> revealedCell = Optional.empty();

    public CanvasView(EditorModel model, GripController grips) {
        this.model = model;
        preview = new Preview(model);
        heldScene = new HeldScene(model, preview, this::repaint);
        spriteScene = new SpriteScene(model, preview, grips, heldScene, canvas::repaint);
        variantsScene = new VariantsScene(model, preview);
        sheetScene = new SheetScene(model, preview);
        labels = new VariantLabels(model, scrolled -> {
            Rect body = VariantsScene.body(canvas.pixelBounds(), canvas.scale());
            moveView(view -> new Viewport(body.x() - scrolled.x(), body.y() - scrolled.y(), view.zoom()));
        });
        canvas.setId("canvas");
        message.setMouseTransparent(true);
        getStyleClass().add("canvas-view");
        getChildren().addAll(canvas, labels, message);
        setAccessibleText("Canvas");
        setFocusTraversable(true);
        setMinSize(0, 0);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        labels.setClip(clip);
        runClockWhileAnythingPlays();
        Signal.onChange(movedViews::clear, model.document.replaced());
        Signal.onChange(this::refitForAnotherSprite, model.sprites.changed());
        Signal.onChange(this::revealCurrentVariant, model.sprites.changed(), model.presets.changed(), model.view.mode);
        Signal.follow(
                this::repaint,
                model.library.changed(),
                model.sprites.changed(),
                model.presets.changed(),
                model.shapes.arrived(),
                model.view.changed(),
                canvas.widthProperty(),
                canvas.heightProperty());
    }

    /** Display pixels to a texel; zero while there is nothing to show. */
    public ReadOnlyDoubleProperty zoom() {
        return zoom.getReadOnlyProperty();
    }

    public void zoomStep(boolean in) {
        moveView(view -> view.stepped(in, middle()));
    }

    public void zoomToActualSize() {
        moveView(view -> view.zoomed(1, middle()));
    }

    public void fit() {
        movedViews.remove(model.view.mode.get());
        repaint();
    }

    /** Where texels are on the canvas now; empty while there is nothing to show. */
    public Optional<Viewport> viewport() {
        CanvasScene scene = scene();
        Rect frame = canvas.pixelBounds();
        return scene.content()
                .map(content -> Optional.ofNullable(movedViews.get(model.view.mode.get()))
                        .orElseGet(() -> scene.fit(content, frame, canvas.scale())))
                .map(view -> scene.constrain(view, frame, canvas.scale()));
    }

    PixelCanvas canvas() {
        return canvas;
    }

    CanvasScene scene() {
        return switch (model.view.mode.get()) {
            case SPRITE -> spriteScene;
            case VARIANTS -> variantsScene;
            case SHEET -> sheetScene;
            case HELD -> heldScene;
        };
    }

    void moveView(UnaryOperator<Viewport> change) {
        viewport().ifPresent(view -> movedViews.put(model.view.mode.get(), change.apply(view)));
        repaint();
    }

    /** Scrolls the Variants view to its current cell, when that is another one. */
    private void revealCurrentVariant() {
        Optional<Rect> current =
                model.view.mode.get() == ViewMode.VARIANTS ? variantsScene.leadCell() : Optional.empty();
        if (current.equals(revealedCell)) {
            return;
        }
        revealedCell = current;
        Rect body = VariantsScene.body(canvas.pixelBounds(), canvas.scale());
        current.flatMap(cell -> viewport().map(view -> view.toPixels(cell)))
                .filter(cell -> !body.contains(cell))
                .ifPresent(cell -> moveView(view -> view.panned(
                        Math.max(body.x() - cell.x(), Math.min(0, body.right() - cell.right())),
                        Math.max(body.y() - cell.y(), Math.min(0, body.bottom() - cell.bottom())))));
    }

    void repaint() {
        Optional<Viewport> view = viewport();
        zoom.set(view.map(Viewport::zoom).orElse(0.0));
        message.setText(view.isPresent() ? "" : emptyText());
        labels.setVisible(view.isPresent() && model.view.mode.get() == ViewMode.VARIANTS);
        if (labels.isVisible()) {
            labels.show(variantsScene.grid(), view.orElseThrow(), canvas.pixelBounds(), canvas.scale());
        }
        canvas.repaint();
    }

    private String emptyText() {
        if (model.sprites.entry().isEmpty()) {
            return "Drop a sprite sheet, an atlas, an Aseprite file or a folder here,\nor choose File > Open.";
        }
        if (model.sprites.sheet().isEmpty()) {
            return model.library.isBusy(model.sprites.sheetName())
                    ? "Reading the sheet…"
                    : "This sheet cannot be shown. Its settings are kept.";
        }
        return scene().emptyMessage();
    }

    private void paint(Pen pen) {
        pen.frame().fill(scene().surround(model.view));
        viewport().ifPresent(view -> {
            scene().paint(pen, view);
            model.view.vision.get().simulate(pen.frame());
            scene().decorate(pen, view);
        });
    }

    private Point middle() {
        return new Point(
                canvas.pixelBounds().width() / 2.0, canvas.pixelBounds().height() / 2.0);
    }

    /** The zoom stays through a reload, and from one sprite to another of the same size. Another sheet starts afresh. */
    private void refitForAnotherSprite() {
        Optional<OpenSprite> lead = model.sprites.lead();
        if (!lead.map(OpenSprite::sheetName).equals(lastLead.map(OpenSprite::sheetName))) {
            movedViews.clear();
            model.view.playing.set(false);
            model.view.animation.set(-1);
        } else if (!lead.map(now -> now.sprite().key())
                        .equals(lastLead.map(was -> was.sprite().key()))
                && !lead.map(now -> now.sprite().bounds())
                        .equals(lastLead.map(was -> was.sprite().bounds()))) {
            movedViews.remove(ViewMode.SPRITE);
            movedViews.remove(ViewMode.HELD);
        }
        lastLead = lead;
    }

    private void runClockWhileAnythingPlays() {
        AnimationTimer clock = new AnimationTimer() {
            private long start;

            @Override
            public void start() {
                start = System.nanoTime();
                super.start();
            }

            @Override
            public void handle(long now) {
                preview.setMillis((System.nanoTime() - start) / 1_000_000);
                canvas.repaint();
            }
        };
        ViewOptions options = model.view;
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
                options.swinging,
                options.animation);
    }
}
