package org.tintsmith.ui.action;

import javafx.stage.Stage;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** All the window's commands, by the menu that they belong to. */
public final class Actions {
    public final FileActions file;
    public final ViewActions view;
    public final PresetActions preset;
    public final SpriteActions sprite;
    public final Action undo;
    public final Action redo;

    public Actions(EditorModel model, Controllers controllers, CanvasView canvas, Stage stage) {
        file = new FileActions(model, controllers, stage);
        view = new ViewActions(model, canvas);
        preset = new PresetActions(model, controllers, stage);
        sprite = new SpriteActions(model, controllers);
        Document document = model.document;
        undo = new Action("Undo", () -> {
                    // The edit may be on a sheet or a sprite that is not in view.
                    model.jobs.notice().set("Undone: " + document.undoLabel().orElseThrow());
                    document.undo();
                })
                .icon(Icon.UNDO)
                .key("Shortcut+Z")
                .enabledWhen(() -> document.undoLabel().isPresent(), document.changed());
        redo = new Action("Redo", () -> {
                    model.jobs.notice().set("Redone: " + document.redoLabel().orElseThrow());
                    document.redo();
                })
                .icon(Icon.REDO)
                .key("Shortcut+Shift+Z")
                .enabledWhen(() -> document.redoLabel().isPresent(), document.changed());
        Signal.onChange(
                () -> {
                    undo.label()
                            .set("Undo"
                                    + document.undoLabel()
                                            .map(label -> ": " + label)
                                            .orElse(""));
                    redo.label()
                            .set("Redo"
                                    + document.redoLabel()
                                            .map(label -> ": " + label)
                                            .orElse(""));
                },
                document.changed());
    }
}
