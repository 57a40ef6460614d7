package org.tintsmith.ui.canvas;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.PageLayout;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.ViewOptions;

/** A view mode: what the canvas shows, and how that answers the pointer and the keys. */
public interface CanvasScene {
    /** The changed area that means the whole canvas. */
    Rect ALL = new Rect(-(1 << 28), -(1 << 28), 1 << 29, 1 << 29);

    /** Its name in the tool bar. */
    String label();

    /** What {@link ViewOptions#mode} holds while it is shown. */
    default String id() {
        return label().toLowerCase(Locale.ROOT);
    }

    /** The panel that comes with it, if one does. */
    default Optional<Inspector> inspector() {
        return Optional.empty();
    }

    /** Builds the controls that stand below the canvas. */
    Node controls();

    /** Says which presets are applied. */
    default String caption(Preview preview) {
        return preview.describe();
    }

    /** Controls to lay over the canvas, brought up to date for this view. */
    default Optional<Node> cover(Viewport view) {
        return Optional.empty();
    }

    /** Whether the wheel scrolls, and zooms only with Ctrl or Cmd. */
    default boolean scrolls() {
        return false;
    }

    /** Whether the view fits itself again for a sprite of another size. */
    default boolean showsOneSprite() {
        return false;
    }

    /** The sprite that stands still under the overlays, if this mode has one. */
    default Optional<PlacedSprite> overlaidSprite(Viewport view) {
        return Optional.empty();
    }

    /** Where the current sheet's sprites lie, if this mode shows them all under the overlays. */
    default Optional<PageLayout> overlaidSheet() {
        return Optional.empty();
    }

    /** The sprite under the pointer, if it is shown flat and upright. */
    default Optional<PlacedSprite> spriteAt(Pointer pointer) {
        return overlaidSprite(pointer.view()).filter(sprite -> sprite.covers(pointer));
    }

    /** The texels to fit into view; empty if there is nothing to show. */
    Optional<Rect> content();

    /** The opaque pixel that fills the canvas before the art is drawn. */
    default int surround(ViewOptions options) {
        return options.surround();
    }

    /** Draws the art, over the surround. Colour vision is simulated on this. */
    void paint(Pen pen, Viewport view);

    /**
     * The texels whose picture may differ from the last one, when only presets have changed or time has passed. It is
     * asked once before each picture.
     */
    default List<Rect> takeChangedAreas() {
        return List.of(ALL);
    }

    /** Whether {@link #takeChangedAreas} also covers edits of parts, and of sprites' settings other than their paint. */
    default boolean tracksEdits() {
        return false;
    }

    /** Draws the overlays. */
    default void decorate(Pen pen, Viewport view) {}

    default Viewport fit(Rect content, Rect frame, double scale) {
        int border = (int) (28 * scale);
        return Viewport.fitting(
                content,
                new Rect(
                        border,
                        border,
                        Math.max(1, frame.width() - 2 * border),
                        Math.max(1, frame.height() - 2 * border)));
    }

    /** The view that may be shown, given the one that was asked for. */
    default Viewport constrain(Viewport wanted, Rect frame, double scale) {
        return wanted;
    }

    /** Reads the pixels that {@link #press} would, and changes nothing. The press waits until they are decoded. */
    default void readPressedArt() {}

    /** Starts a drag. If this returns empty, the drag pans the view. */
    default Optional<Drag> press(Pointer pointer) {
        return Optional.empty();
    }

    /** A press and release with no drag between. */
    default void click(Pointer pointer) {}

    default void arrow(Texel step, boolean shift) {}

    default Optional<Probe> probe(Pointer pointer) {
        return Optional.empty();
    }

    /** Notes where the pointer rests, and gives what to add to the status bar. */
    default String hover(Optional<Pointer> pointer) {
        return "";
    }

    default Cursor cursor(Pointer pointer) {
        return Cursor.DEFAULT;
    }

    /** Why the picture is missing, or nothing. */
    default String emptyMessage() {
        return "";
    }
}
