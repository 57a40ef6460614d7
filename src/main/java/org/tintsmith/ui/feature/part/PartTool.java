package org.tintsmith.ui.feature.part;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.scene.Cursor;
import javafx.scene.Node;
import org.tintsmith.image.Argb;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Icon;

/** A click takes a whole material into the current part, and a drag to the right or left widens or narrows it. */
final class PartTool implements CanvasTool {
    static final String ID = "part";

    private static final double POINTS_TO_DOUBLE = 70;
    private static final double MAX_DOUBLINGS = 2;

    private final PartPicking picking;
    private final AddOrTakeAway way = new AddOrTakeAway();

    PartTool(PartPicking picking) {
        this.picking = picking;
    }

    @Override
    public Info info() {
        return new Info(ID, "Pick a material", Icon.WAND, "M", PartFeature.PANEL, true);
    }

    @Override
    public Optional<Node> settings() {
        return Optional.of(way.buttons());
    }

    @Override
    public Optional<Drag> press(CanvasScene scene, Pointer from) {
        return drawnAt(scene, from).map(placed -> {
            DoubleConsumer reach =
                    picking.pick(placed.sprite(), placed.texelsAt(from).texel(), way.takesAway(from));
            return to -> reach.accept(Math.pow(
                    2,
                    Math.max(
                            -MAX_DOUBLINGS,
                            Math.min(
                                    MAX_DOUBLINGS,
                                    (to.pixel().x() - from.pixel().x()) / from.scale() / POINTS_TO_DOUBLE))));
        });
    }

    @Override
    public Cursor cursor(CanvasScene scene, Pointer pointer) {
        return drawnAt(scene, pointer).isPresent() ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }

    private static Optional<PlacedSprite> drawnAt(CanvasScene scene, Pointer pointer) {
        return scene.spriteAt(pointer)
                .filter(placed -> Argb.alpha(placed.sprite()
                                .sprite()
                                .pixelAt(placed.texelsAt(pointer).texel()))
                        > 0);
    }
}
