package org.tintsmith.ui.feature.part;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.canvas.Brush;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** A brush, a fill and an eraser for the current part. While it is in hand, painted texels carry a dot. */
final class PaintTool implements CanvasTool {
    private static final int MAX_SIZE = 64;
    private static final int MIN_DOTTED_ZOOM = 5;

    private enum Nib {
        BRUSH,
        FILL,
        ERASER
    }

    private final ViewOptions options;
    private final PaintController paint;
    private final AddOrTakeAway way = new AddOrTakeAway();
    private final ObjectProperty<Nib> nib = new SimpleObjectProperty<>(Nib.BRUSH);
    private final IntegerProperty size = new SimpleIntegerProperty(1);

    PaintTool(ViewOptions options, PaintController paint) {
        this.options = options;
        this.paint = paint;
    }

    @Override
    public Info info() {
        return new Info("paint", "Paint the part", Icon.BRUSH, "D", PartFeature.PANEL, false);
    }

    @Override
    public Optional<Node> settings() {
        Field field = Field.number(
                "brush-size",
                "The brush's size, in texels",
                1,
                typed -> size.set((int) Math.max(1, Math.min(MAX_SIZE, Math.round(typed)))));
        Signal.follow(() -> field.show(String.valueOf(size.get())), size);
        return Optional.of(Widgets.row(
                Widgets.segmented(List.of(
                        Action.choice("Brush", nib, Nib.BRUSH).icon(Icon.BRUSH).button(""),
                        Action.choice("Fill like colours", nib, Nib.FILL)
                                .icon(Icon.FILL)
                                .button(""),
                        Action.choice("Erase paint", nib, Nib.ERASER)
                                .icon(Icon.ERASER)
                                .button(""))),
                field,
                way.buttons()));
    }

    @Override
    public Optional<Drag> press(CanvasScene scene, Pointer from) {
        options.highlighting.set(true);
        PaintController.Ink ink = nib.get() == Nib.ERASER
                ? PaintController.Ink.ERASE
                : way.takesAway(from) ? PaintController.Ink.NO_PART : PaintController.Ink.PART;
        return scene.spriteAt(from).map(placed -> {
            Texel start = placed.texelsAt(from).texel();
            if (nib.get() == Nib.FILL) {
                paint.fill(placed.sprite(), start, ink);
                return to -> {};
            }
            return Brush.dragFrom(
                    from,
                    at -> placed.texelsAt(at).texel(),
                    (last, next) -> paint.stroke(placed.sprite(), last, next, size.get(), ink));
        });
    }

    @Override
    public Cursor cursor(CanvasScene scene, Pointer pointer) {
        return scene.spriteAt(pointer).isPresent() ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }

    @Override
    public void decorate(Pen pen, CanvasScene scene, Viewport view) {
        scene.overlaidSprite(view)
                .filter(placed -> options.tool.get().equals(info().id()) && view.zoom() >= MIN_DOTTED_ZOOM)
                .ifPresent(placed -> {
                    Rect visible = placed.view()
                            .toTexels(pen.frame().bounds())
                            .intersection(placed.sprite().sprite().bounds());
                    for (Paint.Run run : placed.sprite().settings().paint().runs()) {
                        Rect area = run.area().intersection(visible);
                        for (int x = area.x(); x < area.right(); x++) {
                            pen.marker(
                                    run.part().isEmpty() ? Pen.Marker.CROSS : Pen.Marker.DOT,
                                    placed.view().toPixels(new Texel(x, area.y()).center()),
                                    run.part().isEmpty() ? 2.5 : 1.5,
                                    Inks.GRIP);
                        }
                    }
                });
    }
}
