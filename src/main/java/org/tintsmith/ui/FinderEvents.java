package org.tintsmith.ui;

import java.awt.Desktop;
import java.awt.desktop.QuitResponse;
import java.io.File;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.tintsmith.ui.control.Keys;

/** macOS hands over a double-clicked file as an event, and not as an argument. Only AWT offers those events. */
final class FinderEvents {
    private final CompletableFuture<Editor> editor = new CompletableFuture<>();

    /** Call it before JavaFX starts, since the toolkit that starts first gets the events. It does nothing on other systems. */
    void listen() {
        if (Keys.IS_MAC) {
            System.setProperty("java.awt.headless", "false");
            Desktop desktop = Desktop.getDesktop();
            desktop.setOpenFileHandler(event -> whenStarted(running ->
                    running.open(event.getFiles().stream().map(File::toPath).toList())));
            // AWT gets Quit too, and would end the process without asking about unsaved work.
            desktop.setQuitHandler((event, response) -> quit(response));
        }
    }

    /** A log-out or a shutdown waits for the response, and is called off only if the user keeps the window open. */
    void quit(QuitResponse response) {
        whenStarted(running -> {
            Future<?> unused = running.requestClose().thenAccept(closed -> {
                if (closed) {
                    response.performQuit();
                } else {
                    response.cancelQuit();
                }
            });
        });
    }

    void deliverTo(Editor started) {
        editor.complete(started);
    }

    private void whenStarted(Consumer<Editor> action) {
        Future<?> unused = editor.thenAccept(running -> Platform.runLater(() -> action.accept(running)));
    }
}
