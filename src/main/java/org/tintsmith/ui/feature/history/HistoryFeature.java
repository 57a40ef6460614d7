package org.tintsmith.ui.feature.history;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.tintsmith.project.Project;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** Undo and redo. */
public final class HistoryFeature implements Feature {

    private static final KeyCombination SECOND_REDO_KEY = KeyCombination.valueOf("Shortcut+Y");

    @Override
    public void install(Workbench window) {
        Document document = window.model.document;
        Action undo = action(window.model, "Undo", "Undone", document::undoLabel, document::undo)
                .icon(Icon.UNDO)
                .key("Shortcut+Z");
        Action redo = action(window.model, "Redo", "Redone", document::redoLabel, document::redo)
                .icon(Icon.REDO)
                .key("Shortcut+Shift+Z");
        window.menus.add(MenuGroup.EDIT_HISTORY, undo, redo);
        window.add(Workbench.Area.TOOL_BAR_START, undo.iconButton(), redo.iconButton());

        Scene scene = window.stage.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // A text field keeps undo for itself only while it has typing to undo.
            if (scene.getFocusOwner() instanceof TextInputControl text && (text.isUndoable() || text.isRedoable())) {
                return;
            }
            if (undo.shortcut().orElseThrow().match(event)) {
                undo.run();
                event.consume();
            } else if (redo.shortcut().orElseThrow().match(event) || SECOND_REDO_KEY.match(event)) {
                redo.run();
                event.consume();
            }
        });
    }

    /** The action is labelled with its edit, and selects the sprite that the edit changed. */
    private static Action action(
            EditorModel model, String verb, String done, Supplier<Optional<String>> edit, Runnable move) {
        Action action = new Action(
                        verb,
                        () -> model.document.afterEdits(() -> {
                            edit.get().ifPresent(label -> model.jobs.notice().set(done + ": " + label));
                            Project before = model.document.project();
                            move.run();
                            if (!model.options.inspector.get().has(Inspector.Trait.EDITS_BY_SELECTION)) {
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
