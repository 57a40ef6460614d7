package org.tintsmith.ui.feature.tint;

import javafx.scene.Cursor;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Icon;

/** Hands the colour under the pointer to the current step. With no tool in hand, Ctrl or Cmd does it on the sprite. */
record ColorTool(StepController steps) implements CanvasTool {
    @Override
    public Info info() {
        return new Info("color", "Pick colours on the canvas", Icon.PICK, "I", TintFeature.PANEL, false);
    }

    @Override
    public boolean claims(CanvasScene scene, Pointer pointer) {
        return pointer.shortcut() && scene.showsOneSprite();
    }

    @Override
    public boolean click(CanvasScene scene, Pointer pointer) {
        scene.probe(pointer)
                .filter(probe -> Argb.alpha(probe.pixel()) > 0)
                .ifPresent(probe -> steps.pick(Rgb.of(probe.pixel())));
        return true;
    }

    @Override
    public Cursor cursor(CanvasScene scene, Pointer pointer) {
        return scene.probe(pointer).isPresent() ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }
}
