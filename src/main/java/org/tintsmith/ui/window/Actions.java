package org.tintsmith.ui.window;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.tintsmith.project.Project;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.browser.SpriteActions;
import org.tintsmith.ui.feature.export.ExportActions;
import org.tintsmith.ui.feature.file.FileActions;
import org.tintsmith.ui.feature.grip.GripActions;
import org.tintsmith.ui.feature.harvest.HarvestController;
import org.tintsmith.ui.feature.part.PartActions;
import org.tintsmith.ui.feature.tint.LearnController;
import org.tintsmith.ui.feature.tint.PresetActions;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** All the window's commands, by what they work on. */
final class Actions {
    final FileActions file;
    final ExportActions export;
    final ViewActions view;
    final PresetActions preset;
    final SpriteActions sprite;
    final PartActions part;
    final GripActions grip;
    final Action harvest;
    final Action undo;
    final Action redo;
    final Action quit;

    Actions(EditorModel model, Controllers controllers, CanvasView canvas, Stage stage) {
        file = new FileActions(model.selection, controllers.opener, controllers.saver, controllers.sheets);
        export = new ExportActions(
                model.selection,
                model.options,
                () -> controllers.axes.contactSheet(model.parts.rules(), model.options.backdrop()),
                controllers.outputs,
                controllers.builder,
                controllers.exporter,
                stage);
        view = new ViewActions(model.options, canvas);
        preset = new PresetActions(
                model.presets,
                model.order,
                model.selection,
                controllers.presets,
                controllers.steps,
                new LearnController(
                        model.jobs, model.selection, model.options, controllers.presets, controllers.prompts, stage));

        sprite = new SpriteActions(model.selection, model.filter, model.options, controllers.slicing);
        part = new PartActions(model.selection, model.parts, model.options, controllers.parts, controllers.paint);
        grip = new GripActions(model.selection, controllers.grips, controllers.review);
        harvest = new Action(
                "Harvest a folder of recoloured copies…",
                new HarvestController(
                        model.document,
                        model.jobs,
                        model.selection,
                        model.options,
                        controllers.prompts,
                        stage,
                        controllers.opener::dropUntouchedSample)::chooseAndHarvest);
        undo = historyAction(model, "Undo", "Undone", model.document::undoLabel, model.document::undo)
                .icon(Icon.UNDO)
                .key("Shortcut+Z");
        redo = historyAction(model, "Redo", "Redone", model.document::redoLabel, model.document::redo)
                .icon(Icon.REDO)
                .key("Shortcut+Shift+Z");
        quit = new Action("Quit", () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                .key("Shortcut+Q");
    }

    /** It names its edit, and shows the sprite that it changed. */
    private static Action historyAction(
            EditorModel model, String verb, String done, Supplier<Optional<String>> edit, Runnable move) {
        Action action = new Action(
                        verb,
                        () -> model.document.afterEdits(() -> {
                            edit.get().ifPresent(label -> model.jobs.notice().set(done + ": " + label));
                            Project before = model.document.project();
                            move.run();
                            // A figure shows its own changes, and choosing a sprite there would change its item.
                            if (model.options.inspector.get() != Inspector.FIGURE) {
                                model.selection.revealChange(before);
                            }
                        }))
                .enabledWhen(() -> edit.get().isPresent(), model.document.changed());
        Signal.onChange(
                () -> action.label()
                        .set(verb + edit.get().map(label -> ": " + label).orElse("")),
                model.document.changed());
        return action;
    }
}
