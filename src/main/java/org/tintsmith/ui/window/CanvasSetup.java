package org.tintsmith.ui.window;

import java.util.List;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.shape.GripTool;
import org.tintsmith.ui.tint.ColorTool;
import org.tintsmith.ui.view.HeldScene;
import org.tintsmith.ui.view.SheetScene;
import org.tintsmith.ui.view.SpriteScene;
import org.tintsmith.ui.view.VariantsScene;

/** The one list of view modes, and the one list of canvas tools. */
final class CanvasSetup {
    private CanvasSetup() {}

    static CanvasModes install(
            CanvasView canvas, Preview preview, EditorModel model, Controllers controllers, Actions actions) {
        HeldScene held = new HeldScene(model.jobs, model.shapes, model.options, preview, actions.view, canvas::repaint);
        List<CanvasScene> modes = List.of(
                new SpriteScene(
                        model.selection,
                        model.presets,
                        model.shapes,
                        model.options,
                        preview,
                        controllers.grips,
                        actions.view,
                        canvas::repaint),
                new VariantsScene(
                        model.selection,
                        model.presets,
                        model.options,
                        preview,
                        canvas,
                        actions.sprite.selectAll,
                        actions.export.contactSheet),
                new SheetScene(
                        model.jobs,
                        model.selection,
                        model.filter,
                        model.presets,
                        model.options,
                        preview,
                        actions.view.flash),
                held);
        List<CanvasTool> tools = List.of(
                new ColorTool(controllers.steps),
                new GripTool(model.options, model.shapes, controllers.grips, held::paintInset));
        canvas.install(modes, tools, model.presets.changed(), model.shapes.arrived());
        return new CanvasModes(model.options, canvas);
    }
}
