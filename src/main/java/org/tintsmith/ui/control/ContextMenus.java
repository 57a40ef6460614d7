package org.tintsmith.ui.control;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/** Right-click menus, and the Delete key. */
public final class ContextMenus {
    private ContextMenus() {}

    /** The menu is built when it is first asked for. Its shortcuts are the menu bar's, so it only shows them. */
    public static void install(Node node, Action... actions) {
        install(node, () -> Stream.of(actions).map(Action::menuItem).toArray(MenuItem[]::new));
    }

    public static void install(Node node, Supplier<MenuItem[]> items) {
        node.setOnContextMenuRequested(event -> {
            ContextMenu menu = (ContextMenu)
                    node.getProperties().computeIfAbsent(ContextMenu.class, absent -> new ContextMenu(items.get()));
            // Owned by the window, and not by the node, it closes on a click anywhere.
            menu.show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    /** Runs {@code delete} for Delete or Backspace, while the focus is in {@code node} and not in a text field. */
    public static void onDelete(Node node, Action delete) {
        node.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (Keys.isDelete(event) && !(event.getTarget() instanceof TextInputControl)) {
                delete.run();
                event.consume();
            }
        });
    }
}
