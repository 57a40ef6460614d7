package org.tintsmith.ui.canvas;

import java.util.Optional;
import javafx.scene.Cursor;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.render.solid.HeldItem;
import org.tintsmith.render.solid.Pose;
import org.tintsmith.render.solid.Rasteriser;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Limits;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.ViewOptions;

/** The lead sprite as a solid in a fist, turning around its grip. */
final class HeldScene implements CanvasScene {
    private static final double DEGREES_PER_POINT = 0.5;
    private static final double DEGREES_PER_KEY = 10;
    private static final int QUICK_TEXTURE = 256 * 256;

    private record Recipe(Sprite sprite, Recolor recolor) {}

    private record Texture(Sprite sprite, PixelBuffer pixels) {}

    private final EditorModel model;
    private final Preview preview;
    private final Rasteriser rasteriser = new Rasteriser();
    private final Computed<Recipe, Texture> textures;

    HeldScene(EditorModel model, Preview preview, Runnable repaint) {
        this.model = model;
        this.preview = preview;
        textures = new Computed<>(
                model.jobs,
                recipe -> new Texture(recipe.sprite, recipe.recolor.applyTo(recipe.sprite.pixels())),
                repaint);
    }

    @Override
    public Optional<Rect> content() {
        return item().map(item -> item.extent(model.view.fist.get(), model.view.swinging.get()));
    }

    @Override
    public int surround(ViewOptions options) {
        return Argb.ALPHA_MASK | options.backdrop().odd().packed();
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        Pose pose = model.view.swinging.get() ? model.view.pose.get().swungAt(preview.millis()) : model.view.pose.get();
        item().ifPresent(item -> item.draw(
                rasteriser.begin(pen.frame()), view, pose, model.view.fist.get(), model.view.quadOutlines.get()));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        if (!model.view.fist.get() && !model.view.swinging.get()) {
            pen.marker(Pen.Marker.RING, view.toPixels(Point.ZERO), 6, Inks.GRIP);
        }
    }

    /** A small held view in the corner of another scene. */
    void paintInset(Pen pen) {
        Rect whole = pen.frame().bounds();
        int size = Math.min(pen.pixels(220), Math.min(whole.width(), whole.height()) / 2);
        int border = pen.pixels(12);
        Rect place =
                new Rect(whole.right() - size - border, whole.bottom() - size - border, size, size).intersection(whole);
        item().ifPresent(item -> {
            PixelBuffer inset = pen.frame().region(place);
            inset.fill(surround(model.view));
            item.draw(
                    rasteriser.begin(inset),
                    fit(item.extent(true, false), inset.bounds(), 0.2),
                    model.view.pose.get(),
                    true,
                    false);
            model.view.vision.get().simulate(inset);
            pen.box(place, 1, Inks.GRID);
        });
    }

    @Override
    public Optional<Drag> press(Pointer from) {
        Pose start = model.view.pose.get();
        double rate = DEGREES_PER_POINT / from.scale();
        return Optional.of(to -> model.view.pose.set(start.orbited(
                (from.pixel().x() - to.pixel().x()) * rate,
                (to.pixel().y() - from.pixel().y()) * rate)));
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        model.view.pose.set(model.view.pose.get().orbited(-step.x() * DEGREES_PER_KEY, step.y() * DEGREES_PER_KEY));
    }

    @Override
    public Cursor cursor(Pointer pointer) {
        return Cursor.OPEN_HAND;
    }

    @Override
    public String emptyMessage() {
        return model.measuredLead()
                .map(lead -> lead.sprite().shape())
                .map(shape -> shape.isEmpty()
                        ? "This sprite is empty, so there is nothing to hold. Select another."
                        : Limits.formRefusal(shape.quadCount())
                                .map(reason -> "This sprite is not drawn: " + reason + ".")
                                .orElse(""))
                .orElse("Measuring the sprite…");
    }

    private Optional<HeldItem> item() {
        return model.measuredLead().flatMap(lead -> {
            Sprite sprite = lead.sprite();
            Optional<Texture> texture = textures.get(
                            new Recipe(sprite, preview.recolor()),
                            sprite.content().area() <= QUICK_TEXTURE)
                    .or(() -> textures.latest().filter(old -> old.sprite.equals(sprite)));
            return model.shapes
                    .solidOf(sprite)
                    .filter(solid -> !solid.form().isEmpty())
                    .flatMap(solid -> texture.map(tinted -> new HeldItem(
                            sprite.shape(), solid.form(), tinted.pixels, sprite.content(), lead.gripPoint())));
        });
    }
}
