package org.tintsmith.ui.shape;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.ViewOptions;

/** Places the lead sprite's grip. The grip's own marker can be dragged with no tool in hand. */
public final class GripTool implements CanvasTool {
    private static final double REACH = 14;

    private final ViewOptions options;
    private final Shapes shapes;
    private final GripController grips;
    private final Consumer<Pen> heldInset;
    private boolean dragging;

    /** {@code heldInset} draws the item in a fist, in a corner of the canvas. */
    public GripTool(ViewOptions options, Shapes shapes, GripController grips, Consumer<Pen> heldInset) {
        this.options = options;
        this.shapes = shapes;
        this.grips = grips;
        this.heldInset = heldInset;
    }

    @Override
    public Info info() {
        return new Info("grip", "Place the grip", Icon.GRIP, "H", Inspector.GRIP, true);
    }

    @Override
    public boolean claims(CanvasScene scene, Pointer pointer) {
        return lead(scene, pointer).filter(lead -> isOnGrip(lead, pointer)).isPresent();
    }

    @Override
    public Optional<Drag> press(CanvasScene scene, Pointer pointer) {
        return lead(scene, pointer)
                .filter(lead -> isOnGrip(lead, pointer) || lead.covers(pointer))
                .map(lead -> {
                    dragging = true;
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
                .map(lead -> isOnGrip(lead, pointer)
                        ? Cursor.MOVE
                        : lead.covers(pointer) ? Cursor.CROSSHAIR : Cursor.DEFAULT)
                .orElse(Cursor.DEFAULT);
    }

    @Override
    public void decorate(Pen pen, CanvasScene scene, Viewport view) {
        if (dragging) {
            heldInset.accept(pen);
        }
    }

    private Optional<PlacedSprite> lead(CanvasScene scene, Pointer pointer) {
        return scene.overlaidSprite(pointer.view())
                .filter(lead -> options.shows(Overlay.HANDLE).get()
                        && shapes.isReady(lead.sprite().sprite()));
    }

    private static boolean isOnGrip(PlacedSprite lead, Pointer pointer) {
        return lead.distance(pointer, lead.sprite().gripPoint()) <= REACH;
    }
}
