package org.tintsmith.ui.window;

import java.util.Comparator;
import java.util.List;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.feature.figure.FigureScene;
import org.tintsmith.ui.feature.grip.GripTool;
import org.tintsmith.ui.feature.held.HeldScene;
import org.tintsmith.ui.feature.part.PaintTool;
import org.tintsmith.ui.feature.part.PartTool;
import org.tintsmith.ui.feature.point.PointTool;
import org.tintsmith.ui.feature.sheet.SheetScene;
import org.tintsmith.ui.feature.sprite.SpriteScene;
import org.tintsmith.ui.feature.tint.ColorTool;
import org.tintsmith.ui.feature.variants.VariantsScene;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** The one list of view modes, and the one list of canvas tools. */
final class CanvasSetup {
    private CanvasSetup() {}

    static CanvasModes install(
            CanvasView canvas, Preview preview, EditorModel model, Controllers controllers, Actions actions) {
        HeldScene held = new HeldScene(
                model.presets,
                model.tinting,
                model.jobs,
                model.shapes,
                model.options,
                preview,
                actions.view,
                canvas::repaint);
        VariantsScene.Commands commands = new VariantsScene.Commands(
                controllers.animations,
                actions.view.play,
                actions.sprite.selectAll,
                actions.export.contactSheet,
                (sprite, members) -> {
                    // The preset that is being edited stays the current one if it is among them.
                    Recipe edited = model.presets.recipe();
                    members.stream()
                            .sorted(Comparator.comparing(
                                    member -> member.group().equals(edited.group())))
                            .forEach(model.presets::select);
                    model.selection.select(
                            model.selection.contains(sprite) ? model.selection.sprites() : List.of(), sprite);
                },
                controllers.presets::keep);
        List<CanvasScene> modes = List.of(
                new SpriteScene(
                        model.selection,
                        model.presets,
                        model.shapes,
                        model.options,
                        preview,
                        controllers.grips,
                        controllers.animations,
                        actions.view,
                        canvas::repaint),
                new VariantsScene(controllers.axes, model.tinting, model.options, preview, canvas, commands),
                new SheetScene(
                        model.jobs,
                        model.selection,
                        model.filter,
                        model.presets,
                        model.options,
                        model.tinting,
                        preview,
                        controllers.animations,
                        actions.view,
                        canvas::repaint),
                held,
                new FigureScene(
                        model.jobs,
                        model.figures,
                        model.shapes,
                        model.options,
                        preview,
                        controllers.figures,
                        controllers.points,
                        actions.view.play,
                        canvas::repaint));
        List<CanvasTool> tools = List.of(
                new ColorTool(controllers.steps),
                new PartTool(controllers.picking),
                new PaintTool(model.options, controllers.paint),
                new GripTool(model.options, model.shapes, controllers.grips, held::paintInset),
                new PointTool(model.options, controllers.points));
        canvas.install(modes, tools, model.shapes.arrived(), model.tinting.changed(), controllers.points.name());
        Signal.onChange(
                canvas::repaintArt,
                model.presets.changed(),
                controllers.axes.changed(),
                model.figures.changed(),
                model.options.pose);
        return new CanvasModes(model.options, canvas);
    }
}
