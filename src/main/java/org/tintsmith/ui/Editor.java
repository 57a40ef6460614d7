package org.tintsmith.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Remembered;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.feature.file.RecoveryController;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.Workers;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.Recovery;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;
import org.tintsmith.ui.window.Features;
import org.tintsmith.ui.window.MainWindow;
import org.tintsmith.workspace.FileWatcher;

/** One running editor: its threads, model, features and window. */
public final class Editor {
    private static final int AUTOSAVE_MILLIS = 1000;

    private static final int MAX_WAIT_MILLIS = 500;
    private static final int WORKERS = Math.max(4, Runtime.getRuntime().availableProcessors());

    /** Work that a late result asks for after the window has closed is dropped. */
    private final ExecutorService background = new ThreadPoolExecutor(
            WORKERS,
            WORKERS,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            daemons("work"),
            new ThreadPoolExecutor.DiscardPolicy());

    private final ScheduledExecutorService disk = Executors.newSingleThreadScheduledExecutor(daemons("disk"));
    private final ExecutorService watching = Executors.newSingleThreadExecutor(daemons("watch"));
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final List<Path> startFiles = new ArrayList<>();
    private final Stage stage;
    private final Settings settings;
    private final Recovery recovery;
    private final ErrorReporter errors;
    private final EditorModel model;
    private final FileFeature file;
    private final RecoveryController restorer;
    private final Supplier<MainWindow> window;
    private boolean shown;
    private boolean started;
    private boolean recoveryFailed;

    public Editor(Stage stage, Home home, Settings settings, Prompts prompts) {
        this.stage = stage;
        this.settings = settings;
        Workers workers = new Workers(background, disk, Platform::runLater);
        errors = new ErrorReporter(home, prompts, workers);
        recovery = new Recovery(home);
        model = new EditorModel(workers, errors::report);
        Features features = new Features(model, prompts, settings, new SampleProject(home));
        file = features.get(FileFeature.class);
        restorer = new RecoveryController(model.document, model.jobs, prompts, recovery);
        window = new Remembered<>(() -> new MainWindow(stage, model, features, settings, this::close));
    }

    /** Shows the window, with abandoned work if the user wants it, or else the files, the last project or the sample. */
    public void start(List<Path> files) {
        startFiles.addAll(files);
        restorer.offer(startFiles, this::openStartFiles, this::finishStart);
        watching.execute(this::watchFiles);
        Future<?> unused = disk.scheduleWithFixedDelay(
                () -> reportingFaults(this::autosave), AUTOSAVE_MILLIS, AUTOSAVE_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The window, which is shown first if the start has not got that far. */
    public Stage shownStage() {
        if (!shown) {
            shown = true;
            try {
                window.get().show();
            } finally {
                // A fault must not leave an editor that runs unseen.
                if (!stage.isShowing()) {
                    close();
                }
            }
        }
        return stage;
    }

    /** Opens files that the system hands over. Those that come during the start count as files that it was started on. */
    public void open(List<Path> files) {
        if (started) {
            file.opener.open(files);
        } else {
            startFiles.addAll(files);
        }
    }

    /** Does what the window's close button does. The answer is true once the editor has {@link #ended}, or false if it stays open. */
    CompletableFuture<Boolean> requestClose() {
        List<Jobs.Job> earlier = List.copyOf(model.jobs.running());
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        shownStage().fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        // The user may have asked for a save, and the window closes only after that.
        Runnable check = () -> model.document.afterEdits(() -> {
            if (!stage.isShowing()) {
                Future<?> unused = ended.thenAccept(closed::complete);
            } else if (earlier.containsAll(model.jobs.running())) {
                closed.complete(false);
            }
        });
        InvalidationListener jobsChanged = jobs -> Platform.runLater(check);
        model.jobs.running().addListener(jobsChanged);
        check.run();
        Future<?> unused =
                closed.thenRunAsync(() -> model.jobs.running().removeListener(jobsChanged), Platform::runLater);
        return closed;
    }

    public EditorModel model() {
        return model;
    }

    /** Shows and logs a fault that nothing caught. Any thread may call it. */
    public void report(Throwable fault) {
        errors.report(fault);
    }

    /** Completes once the window has closed and all that it had to write is written. */
    public CompletableFuture<Boolean> ended() {
        return ended;
    }

    /** The window is built while the project is read. */
    private void finishStart() {
        started = true;
        try {
            MainWindow unused = window.get();
        } finally {
            showWhenRead();
        }
    }

    /** Most projects are read within a moment, and waiting for those saves styling and drawing an empty window. */
    private void showWhenRead() {
        // One job's end may start the next, so the list is looked at a turn later.
        Signal.follow(
                () -> {
                    if (!shown) {
                        Platform.runLater(this::showIfIdle);
                    }
                },
                model.jobs.running());
        CompletableFuture.delayedExecutor(MAX_WAIT_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(this::shownStage);
    }

    private void showIfIdle() {
        if (model.jobs.running().isEmpty()) {
            shownStage();
        }
    }

    private void openStartFiles() {
        if (startFiles.isEmpty()) {
            file.opener.resume();
        } else {
            file.opener.open(startFiles);
        }
    }

    private void autosave() {
        settings.flush();
        try {
            recovery.flush();
        } catch (Failure failure) {
            if (!recoveryFailed) {
                errors.report(new Failure("Unsaved work cannot be autosaved, so save often. " + failure.getMessage()));
            }
            recoveryFailed = true;
        }
    }

    private void watchFiles() {
        try (FileWatcher watcher = model.watcher) {
            while (true) {
                watcher.pause();
                reportingFaults(watcher::poll);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Keeps one fault from ending work that repeats. */
    private void reportingFaults(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | OutOfMemoryError fault) {
            errors.report(fault);
        }
    }

    /** The user has saved or given up what was unsaved. A cancelled export gets a moment to clear its files away. */
    private void close() {
        List.copyOf(model.jobs.running()).forEach(Jobs.Job::cancel);
        watching.shutdownNow();
        background.shutdown();
        disk.execute(() -> {
            try {
                recovery.track(Optional.empty());
                recovery.close();
                settings.flush();
                background.awaitTermination(3, TimeUnit.SECONDS);
            } catch (InterruptedException hurried) {
                Thread.currentThread().interrupt();
            } finally {
                ended.complete(true);
            }
        });
        disk.shutdown();
    }

    private static ThreadFactory daemons(String job) {
        return work -> {
            Thread thread = new Thread(work, "tintsmith-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }
}
