package org.tintsmith.ui.control;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;

/** Gives every dialog the same look, place and keys. */
public final class Dialogs {
    private Dialogs() {}

    /** As {@link #setUp}, and the window takes no input until the dialog closes. */
    public static void setUpModal(Dialog<?> dialog, Window owner, String title) {
        setUp(dialog, owner, title);
        dialog.addEventHandler(DialogEvent.DIALOG_SHOWN, shown -> {
            Window own = dialog.getDialogPane().getScene().getWindow();
            // A click on another of the owner's dialogs would bury this one, so those are blocked too.
            List<InputBlock> blocks = Window.getWindows().stream()
                    .filter(window -> window.equals(owner)
                            || (!window.equals(own) && window instanceof Stage other && owner.equals(other.getOwner())))
                    .map(window -> new InputBlock(window, own::requestFocus))
                    .toList();
            dialog.addEventHandler(DialogEvent.DIALOG_HIDING, hiding -> blocks.forEach(InputBlock::release));
        });
    }

    /** Gives a dialog the window's look, and puts it over the window, which stays usable. */
    public static void setUp(Dialog<?> dialog, Window owner, String title) {
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setTitle(title);
        Bindings.bindContent(
                dialog.getDialogPane().getStylesheets(), owner.getScene().getStylesheets());
        handleClosing(dialog);
        holdOverOwner(dialog, owner);
    }

    /** Escape cancels and Enter presses the default button, even from a list, which would swallow both. Closing keeps typed text. */
    private static void handleClosing(Dialog<?> dialog) {
        // A dialog's pane has no scene once the dialog has closed.
        Scene scene = dialog.getDialogPane().getScene();
        dialog.addEventHandler(DialogEvent.DIALOG_CLOSE_REQUEST, event -> Field.commitFocused(scene));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !(event.getTarget() instanceof Field field && field.isEdited())) {
                event.consume();
                dialog.close();
            } else if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof ListView) {
                event.consume();
                dialog.getDialogPane().getButtonTypes().stream()
                        .filter(type -> type.getButtonData().isDefaultButton())
                        .findFirst()
                        .ifPresent(type -> ((Button) dialog.getDialogPane().lookupButton(type)).fire());
            }
        });
    }

    /** Just after a window opens, some window managers move it to the screen's corner, or shrink it to GTK's default of 200×200. So its size is held for a moment, and its place is then checked. */
    private static void holdOverOwner(Dialog<?> dialog, Window owner) {
        Stage own = (Stage) dialog.getDialogPane().getScene().getWindow();
        PauseTransition settling = new PauseTransition(Duration.millis(400));
        dialog.addEventHandler(DialogEvent.DIALOG_SHOWN, event -> {
            own.setMinWidth(own.getWidth());
            own.setMinHeight(own.getHeight());
            settling.play();
        });
        settling.setOnFinished(event -> {
            own.setMinWidth(0);
            own.setMinHeight(0);
            if (dialog.getX() < owner.getX() + 2 || dialog.getY() < owner.getY() + 2) {
                dialog.setX(Math.max(owner.getX(), owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2));
                dialog.setY(Math.max(owner.getY(), owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2));
            }
        });
    }
}
