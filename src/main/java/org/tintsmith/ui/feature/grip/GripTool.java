package org.tintsmith.ui.feature.grip;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Grip;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.feature.tint.TintFeature;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.ViewOptions;

/** Places and turns the lead sprite's grip. The grip's own marker can be dragged with no tool in hand. */
final class GripTool implements CanvasTool {

    private final ViewOptions options;
    private final Shapes shapes;
    private final GripController grips;
    private final Consumer<Pen> heldInset;
    private boolean dragging;

    /** {@code heldInset} draws the item in a fist, in a corner of the canvas. */
    GripTool(ViewOptions options, Shapes shapes, GripController grips, Consumer<Pen> heldInset) {
        this.options = options;
        this.shapes = shapes;
        this.grips = grips;
        this.heldInset = heldInset;
    }

    @Override
    public Info info() {
        return new Info("grip", "Place the grip", Icon.GRIP, "H", GripFeature.PANEL, true);
    }

    @Override
    public boolean claims(CanvasScene scene, Pointer pointer) {
        return lead(scene, pointer)
                .filter(lead -> lead.sprite().grip() != Grip.Rule.NONE
                        && isOnGrip(lead, pointer)
                        && options.inspector.get() == TintFeature.PANEL)
                .isPresent();
    }

    @Override
    public Optional<Drag> press(CanvasScene scene, Pointer pointer) {
        return lead(scene, pointer)
                .filter(lead -> isOnGrip(lead, pointer) || isOnKnob(lead, pointer) || lead.covers(pointer))
                .map(lead -> {
                    dragging = true;
                    if (isOnKnob(lead, pointer)) {
                        return knob(lead, pointer.scale())
                                .turning(grips::turnTo)
                                .andFinally(() -> dragging = false);
                    }
                    Drag move = to -> grips.dragTo(lead.texelsAt(to), to.shift());
                    if (!isOnGrip(lead, pointer)) {
                        move.moveTo(pointer);
                    }
                    return move.andFinally(() -> dragging = false);
                });
    }

    @Override
    public Cursor cursor(CanvasScene scene, Pointer pointer) {
        return lead(scene, pointer)
                .map(lead -> isOnGrip(lead, pointer) || isOnKnob(lead, pointer)
                        ? Cursor.MOVE
                        : lead.covers(pointer) ? Cursor.CROSSHAIR : Cursor.DEFAULT)
                .orElse(Cursor.DEFAULT);
    }

    @Override
    public void decorate(Pen pen, CanvasScene scene, Viewport view) {
        lead(scene, view)
                .filter(this::showsKnob)
                .ifPresent(lead -> knob(lead, pen.scale())
                        .draw(pen, lead.sprite().settings().angle() == null ? Inks.GRIP : Inks.MANUAL_GRIP, true));
        if (dragging) {
            heldInset.accept(pen);
        }
    }

    private Optional<PlacedSprite> lead(CanvasScene scene, Pointer pointer) {
        return lead(scene, pointer.view());
    }

    private Optional<PlacedSprite> lead(CanvasScene scene, Viewport view) {
        return scene.overlaidSprite(view)
                .filter(lead -> options.shows(Overlay.HANDLE).get() && shapes.isReady(lead.sprite()));
    }

    private boolean showsKnob(PlacedSprite lead) {
        return options.tool.get().equals(info().id()) && lead.sprite().grip() != Grip.Rule.NONE;
    }

    private boolean isOnKnob(PlacedSprite lead, Pointer pointer) {
        return showsKnob(lead) && knob(lead, pointer.scale()).isOnKnob(pointer);
    }

    private static boolean isOnGrip(PlacedSprite lead, Pointer pointer) {
        return knob(lead, pointer.scale()).isOnPoint(pointer);
    }

    private static Knob knob(PlacedSprite lead, double scale) {
        return new Knob(
                lead.view().toPixels(lead.sprite().gripPoint()), lead.sprite().angle(), scale);
    }
}
