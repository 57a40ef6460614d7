package org.tintsmith.ui;

import static java.util.Objects.requireNonNullElse;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.Settings;
import org.tintsmith.ui.window.Fonts;

/** Starts JavaFX and runs one {@link Editor} on it. On Linux, this class's name is the window class that the deb declares. */
public final class EditorApplication extends Application {
    private static final FinderEvents FINDER = new FinderEvents();
    private static final CompletableFuture<Stage> SHOWN = new CompletableFuture<>();

    @SuppressWarnings("NullAway.Init") // JavaFX calls init() before start().
    private Home home;

    @SuppressWarnings("NullAway.Init")
    private Settings settings;

    @SuppressWarnings("NullAway.Init")
    private Editor editor;

    /** Returns when the window has closed. */
    public static void open(List<Path> files) {
        // JavaFX warns at each start that it is on the class path, which is where it is meant to be here.
        Logger toolkitLog = Logger.getLogger("javafx");
        toolkitLog.setLevel(Level.SEVERE);
        try {
            FINDER.listen();
            CompilerHold.until(SHOWN);
            // The icons' thousands of constants load on a core that is idle while the toolkit starts.
            ForkJoinPool.commonPool().execute(Icon::values);
            launch(EditorApplication.class, files.stream().map(Path::toString).toArray(String[]::new));
        } catch (RuntimeException fault) {
            Home.ofUser().log(fault);
            throw new Failure("the editor cannot start ("
                    + requireNonNullElse(fault.getCause(), fault).getMessage()
                    + "). It needs a display and GTK 3; \"tintsmith --help\" lists the commands that do not.");
        } finally {
            Reference.reachabilityFence(toolkitLog);
        }
    }

    /** This runs off the JavaFX thread, so it may read the disk. */
    @Override
    public void init() {
        Fonts.startLoading();
        home = Home.ofUser();
        settings = new Settings(home);
    }

    @Override
    public void start(Stage stage) {
        Platform.setImplicitExit(false);
        stage.setOnShown(event -> SHOWN.complete(stage));
        editor = new Editor(stage, home, settings, new DialogPrompts(() -> editor.shownStage(), settings));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> editor.report(fault));
        Future<?> unused = editor.ended().thenRun(Platform::exit);
        editor.start(getParameters().getRaw().stream().map(Path::of).toList());
        FINDER.deliverTo(editor);
    }
}
