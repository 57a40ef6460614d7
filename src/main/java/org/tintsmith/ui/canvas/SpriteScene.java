package org.tintsmith.ui.canvas;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Run;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.shape.GripController;

/** The lead sprite, large, with its overlays and a grip to drag. */
final class SpriteScene implements CanvasScene {
    private static final double GRIP_REACH = 14;
    private static final int MAX_ONION_LAYERS = 32;
    private static final List<Overlay> BACK_TO_FRONT = List.of(
            Overlay.EXPLANATION, Overlay.BOUNDS, Overlay.QUADS, Overlay.SIDES, Overlay.CENTROID, Overlay.HANDLE);

    private final EditorModel model;
    private final Preview preview;
    private final GripController grips;
    private final HeldScene held;
    private final Runnable repaint;
    private Optional<Run> hoveredRun = Optional.empty();
    private boolean draggingGrip;

    SpriteScene(EditorModel model, Preview preview, GripController grips, HeldScene held, Runnable repaint) {
        this.model = model;
        this.preview = preview;
        this.grips = grips;
        this.held = held;
        this.repaint = repaint;
    }

    @Override
    public Optional<Rect> content() {
        return model.sprites.lead().map(lead -> lead.sprite().bounds());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        preview.sprite().ifPresent(shown -> {
            Recolor recolor = preview.recolor();
            Rect behind = model.view.checker.get()
                    ? view.toPixels(content().orElseThrow())
                    : pen.frame().bounds();
            model.view.backdrop().paint(pen.frame(), behind, checkerSize(pen, view));
            Compositor.draw(pen.frame(), shown.sprite(), viewOf(shown, view), recolor);
            if (model.view.onionSkin.get()) {
                paintOnionSkin(pen.frame(), view, shown, recolor);
            }
        });
    }

    /** Checker squares that are whole texels, or halves of one, do not fight the art. */
    static int checkerSize(Pen pen, Viewport view) {
        int zoom = (int) view.zoom();
        return zoom < 1 ? pen.pixels(8) : zoom * (int) Math.max(1, Math.round(pen.pixels(10) / view.zoom()));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        preview.sprite().ifPresent(shown -> {
            Viewport own = viewOf(shown, view);
            if (model.view.texelGrid.get()) {
                TexelGrid.draw(pen, own, shown.sprite().bounds());
            }
            if (!model.view.showOriginal.get() && model.shapes.isReady(shown.sprite())) {
                ShapeOverlays overlays = new ShapeOverlays(pen, own, shown, runs(shown));
                BACK_TO_FRONT.stream().filter(this::shows).forEach(overlays::draw);
                hoveredRun.filter(overlays.runs()::contains).ifPresent(overlays::highlight);
            }
        });
        if (draggingGrip) {
            held.paintInset(pen);
        }
    }

    @Override
    public Optional<Drag> press(Pointer pointer) {
        if (!grabsGrip(pointer)) {
            return Optional.empty();
        }
        draggingGrip = true;
        Drag drag = new Drag() {
            @Override
            public void moveTo(Pointer to) {
                grips.dragTo(to.texels(), to.shift());
            }

            @Override
            public void end() {
                draggingGrip = false;
            }
        };
        if (!isOnGrip(pointer)) {
            drag.moveTo(pointer);
        }
        return Optional.of(drag);
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        grips.nudge(step, shift);
    }

    @Override
    public Optional<Probe> probe(Pointer pointer) {
        return preview.sprite().flatMap(shown -> {
            Texel texel =
                    viewOf(shown, pointer.view()).toTexels(pointer.pixel()).texel();
            return shown.sprite().bounds().contains(texel.x(), texel.y())
                    ? Optional.of(new Probe(texel, shown.sprite().pixelAt(texel), model.presets.preset()))
                    : Optional.empty();
        });
    }

    @Override
    public String hover(Optional<Pointer> pointer) {
        Optional<Run> run = pointer.filter(at -> shows(Overlay.QUADS))
                .flatMap(at -> model.sprites.lead().flatMap(lead -> ShapeOverlays.runAt(runs(lead), at)));
        if (!run.equals(hoveredRun)) {
            hoveredRun = run;
            repaint.run();
        }
        return run.map(quad -> "Quad facing " + quad.facing().name().toLowerCase(Locale.ROOT) + ", "
                        + Words.count(quad.length(), "texel") + " long, shade "
                        + Words.number(quad.facing().shade()))
                .orElse("");
    }

    @Override
    public Cursor cursor(Pointer pointer) {
        if (!grabsGrip(pointer)) {
            return Cursor.DEFAULT;
        }
        return isOnGrip(pointer) ? Cursor.MOVE : Cursor.CROSSHAIR;
    }

    private boolean shows(Overlay overlay) {
        return model.view.shows(overlay).get();
    }

    private List<Run> runs(OpenSprite sprite) {
        return shows(Overlay.SIDES) || shows(Overlay.QUADS)
                ? model.shapes.solidOf(sprite.sprite()).map(Shapes.Solid::runs).orElse(List.of())
                : List.of();
    }

    private boolean grabsGrip(Pointer pointer) {
        return shows(Overlay.HANDLE)
                && !model.view.playing.get()
                && (isOnGrip(pointer)
                        || (model.view.tuningGrips.get() && probe(pointer).isPresent()));
    }

    private boolean isOnGrip(Pointer pointer) {
        return model.measuredLead()
                .filter(lead -> pointer.distanceTo(lead.gripPoint()) <= GRIP_REACH)
                .isPresent();
    }

    private Viewport viewOf(OpenSprite shown, Viewport view) {
        return model.view.pinnedAtGrips.get() ? alignedOnGrip(shown, view) : view;
    }

    /** The view in which this sprite's grip lies on the lead's. */
    private Viewport alignedOnGrip(OpenSprite other, Viewport view) {
        return model.measuredLead()
                .filter(lead -> model.shapes.isReady(other.sprite()))
                .map(lead -> view.at(
                        lead.gripPoint().x() - other.gripPoint().x(),
                        lead.gripPoint().y() - other.gripPoint().y()))
                .orElse(view);
    }

    private void paintOnionSkin(PixelBuffer frame, Viewport view, OpenSprite shown, Recolor recolor) {
        List<Sprite> others = model.sprites.sprites().stream()
                .filter(sprite -> !sprite.equals(shown.sprite()))
                .limit(MAX_ONION_LAYERS)
                .toList();
        Recolor faint = recolor.faded(Math.max(24, 220 / (others.size() + 1)));
        others.forEach(sprite ->
                Compositor.draw(frame, sprite, alignedOnGrip(shown.owner().open(sprite), view), faint));
    }
}
