package org.tintsmith.ui.canvas;

import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.Inspector;

/** What the pointer does on the canvas, in any view mode.  */
public interface CanvasTool {
    /**
     * How a tool is offered.
     *
     * @param inspector the panel that comes with it
     * @param comesWithInspector whether showing that panel also selects the tool
     */
    record Info(String id, String label, Icon icon, String key, Inspector inspector, boolean comesWithInspector) {}

    Info info();

    /** Builds the tool's settings, which stand beside the tools while it is in hand. */
    default Optional<Node> settings() {
        return Optional.empty();
    }

    /** Whether the tool acts here although no tool is in hand. */
    default boolean claims(CanvasScene scene, Pointer pointer) {
        return false;
    }

    /** Starts a drag. If this returns empty, the view mode gets the press. */
    default Optional<Drag> press(CanvasScene scene, Pointer pointer) {
        return Optional.empty();
    }

    /** A press and release with no drag between. If this returns false, the view mode gets the click. */
    default boolean click(CanvasScene scene, Pointer pointer) {
        return false;
    }

    Cursor cursor(CanvasScene scene, Pointer pointer);

    /** Draws over the view. It is called whether or not the tool is in hand. */
    default void decorate(Pen pen, CanvasScene scene, Viewport view) {}

    /**
     * The pixels in which its marks on a sheet may differ from those of the last picture. It is asked once before each
     * picture.
     */
    default Rect takeChangedArea(Pen whole, CanvasScene scene, Viewport view) {
        return Rect.EMPTY;
    }

    /** Draws a small picture of its own over the whole canvas, and returns the pixels that it covered. */
    default Rect drawInset(Pen whole) {
        return Rect.EMPTY;
    }
}
