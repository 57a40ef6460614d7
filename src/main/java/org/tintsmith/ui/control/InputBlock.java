package org.tintsmith.ui.control;

import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Keeps input from a window while it has a dialog open. A modal dialog would do that too, but on Linux it makes its
 * owner unresizable, and so no longer maximised.
 */
final class InputBlock implements EventHandler<Event> {
    private final Window owner;
    private final Runnable raiseDialog;

    /** Blocks at once. */
    InputBlock(Window owner, Runnable raiseDialog) {
        this.owner = owner;
        this.raiseDialog = raiseDialog;
        owner.addEventFilter(InputEvent.ANY, this);
        owner.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, this);
    }

    void release() {
        owner.removeEventFilter(InputEvent.ANY, this);
        owner.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, this);
    }

    /** Releases and exits pass, so that nothing stays pressed or hovered. */
    @Override
    public void handle(Event event) {
        EventType<?> type = event.getEventType();
        if (type == MouseEvent.MOUSE_PRESSED || event instanceof WindowEvent) {
            raiseDialog.run();
        }
        if (type != KeyEvent.KEY_RELEASED
                && type != MouseEvent.MOUSE_EXITED
                && type != MouseEvent.MOUSE_EXITED_TARGET) {
            event.consume();
        }
    }
}
