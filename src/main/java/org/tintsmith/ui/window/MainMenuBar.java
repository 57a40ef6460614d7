package org.tintsmith.ui.window;

import java.util.Locale;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Menus;

/** The menu bar, whose items also make the shortcuts work. */
final class MainMenuBar extends MenuBar {
    MainMenuBar(Menus menus, Stage stage) {
        for (MenuGroup.MenuName menu : MenuGroup.MenuName.inMenuBar()) {
            getMenus().add(new Menu(menu.title(), null, menus.build(menu)));
        }
        stage.addEventFilter(KeyEvent.ANY, this::openByLetter);
    }

    /**
     * JavaFX closes a menu again when Alt is let go, and gives the bar the keys after an Alt+click on the canvas. So Alt
     * is kept from it, and the letters are handled here.
     */
    private void openByLetter(KeyEvent event) {
        if (event.getCode() == KeyCode.ALT) {
            event.consume();
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED
                && event.isAltDown()
                && !event.isShortcutDown()
                && !System.getProperty("os.name").startsWith("Mac")) {
            getMenus().stream()
                    .filter(menu -> menu.getText()
                            .toUpperCase(Locale.ROOT)
                            .contains("_" + event.getCode().getChar()))
                    .findFirst()
                    .ifPresent(menu -> {
                        menu.show();
                        event.consume();
                    });
        }
    }
}
