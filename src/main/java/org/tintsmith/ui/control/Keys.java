package org.tintsmith.ui.control;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that differ between a Mac's keyboard and others. Captions take their names from here. */
public final class Keys {
    public static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

    /** The key that JavaFX calls Shortcut. */
    public static final String SHORTCUT = IS_MAC ? "Cmd" : "Ctrl";

    public static final String ALT = IS_MAC ? "Option" : "Alt";

    private Keys() {}

    /** Backspace counts, since that is what the key marked "delete" sends on a Mac. */
    public static boolean isDelete(KeyEvent event) {
        return event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
    }
}
