package org.tintsmith.ui;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.Settings;

/** Starts JavaFX and runs one {@link Editor} on it. */
public final class EditorApplication {
    private EditorApplication() {}

    /** Returns when the window has closed. */
    public static void open(List<Path> files) {
        // JavaFX warns at each start that it is on the class path, which is where it is meant to be here.
        Logger toolkitLog = Logger.getLogger("javafx");
        toolkitLog.setLevel(Level.SEVERE);
        Home home = Home.ofUser();
        Settings settings = new Settings(home);
        CompletableFuture<Editor> started = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    started.complete(start(home, settings, files));
                } catch (RuntimeException | Error fault) {
                    started.completeExceptionally(fault);
                }
            });
        } catch (RuntimeException | LinkageError noDesktop) {
            throw new Failure("the editor cannot start (" + noDesktop.getMessage()
                    + "). It needs a display and GTK 3; \"tintsmith --help\" lists the commands that do not.");
        }
        try {
            started.thenCompose(Editor::ended).join();
        } catch (CompletionException fault) {
            home.log(fault);
            throw new Failure(
                    "the editor could not start (" + fault.getCause() + "). The details are in " + home.log() + ".");
        } finally {
            Platform.exit();
            Reference.reachabilityFence(toolkitLog);
        }
    }

    private static Editor start(Home home, Settings settings, List<Path> files) {
        Platform.setImplicitExit(false);
        Stage stage = new Stage();
        Editor editor = new Editor(stage, home, settings, new DialogPrompts(stage, settings));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> editor.report(fault));
        editor.start(files);
        return editor;
    }
}
