package org.tintsmith;

import org.tintsmith.cli.Cli;
import org.tintsmith.ui.EditorApplication;

/** Starts the editor or runs a sub-command. It does not extend {@code Application}, so sub-commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... args) {
        // AWT only decodes images and letters contact sheets here; it must never look for a screen.
        System.setProperty("java.awt.headless", "true");

        return Cli.run(args, EditorApplication::open);
    }
}
