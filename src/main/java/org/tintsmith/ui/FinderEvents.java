package org.tintsmith.ui;

import java.awt.Desktop;
import java.io.File;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javafx.application.Platform;

/** macOS hands over a double-clicked file as an event, and not as an argument. Only AWT offers those events. */
final class FinderEvents {
    private final CompletableFuture<Editor> editor = new CompletableFuture<>();

    /** Call it before JavaFX starts, since the toolkit that starts first gets the events. It does nothing on other systems. */
    void listen() {
        if (System.getProperty("os.name").startsWith("Mac")) {
            System.setProperty("java.awt.headless", "false");
            Desktop desktop = Desktop.getDesktop();
            desktop.setOpenFileHandler(event -> whenStarted(running ->
                    running.open(event.getFiles().stream().map(File::toPath).toList())));
            // AWT gets Quit too, and would end the process without asking about unsaved work.
            desktop.setQuitHandler((event, response) -> {
                response.cancelQuit();
                whenStarted(Editor::requestClose);
            });
        }
    }

    void deliverTo(Editor started) {
        editor.complete(started);
    }

    private void whenStarted(Consumer<Editor> action) {
        Future<?> unused = editor.thenAccept(running -> Platform.runLater(() -> action.accept(running)));
    }
}
