package org.tintsmith.ui.canvas;

import java.util.Arrays;
import java.util.List;
import org.tintsmith.render.Vision;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.ViewOptions;

/** The zoom, and the switches that several views share. */
public final class ViewActions {

    public final List<Action> visions;
    public final List<Action> overlays;
    public final Action zoomIn;
    public final Action zoomOut;
    public final Action fit;
    public final Action actualSize;
    public final Action texelGrid;
    public final Action checker;
    public final Action gripsOnThumbnails;
    public final Action onionSkin;
    public final Action flash;
    public final Action play;
    public final Action pin;

    public ViewActions(ViewOptions view, CanvasView canvas) {
        visions = Arrays.stream(Vision.values())
                .map(vision -> Action.choice(vision.label(), view.vision, vision))
                .toList();
        overlays = Arrays.stream(Overlay.values())
                .map(overlay -> Action.toggle(overlay.label(), view.shows(overlay)))
                .toList();
        zoomIn = new Action("Zoom in", () -> canvas.zoomStep(true))
                .icon(Icon.ZOOM_IN)
                .key("Shortcut+Equals");
        zoomOut = new Action("Zoom out", () -> canvas.zoomStep(false))
                .icon(Icon.ZOOM_OUT)
                .key("Shortcut+Minus");
        fit = new Action("Fit", canvas::fit).icon(Icon.FIT).key("Shortcut+0");
        actualSize = new Action("Actual size", canvas::zoomToActualSize).key("Shortcut+1");
        texelGrid = Action.toggle("Pixel grid", view.texelGrid).icon(Icon.GRID).key("G");
        checker = Action.toggle("Checker background", view.checker)
                .icon(Icon.BACKGROUND)
                .key("B");
        gripsOnThumbnails =
                Action.toggle("Grips on thumbnails", view.gripsOnThumbnails).icon(Icon.GRIP);
        onionSkin = Action.toggle("Onion skin", view.onionSkin).icon(Icon.ONION).key("L");
        flash = Action.toggle("Flash the preset", view.flashing)
                .icon(Icon.FLASH)
                .key("F");
        play = Action.toggle("Play the animation", view.playing).icon(Icon.PLAY).key("A");
        pin = Action.toggle("Pin frames at their grips", view.pinnedAtGrips).icon(Icon.PIN);
    }
}
