package org.tintsmith.ui.feature.export.changes;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.diff.BuildDiff;
import org.tintsmith.project.History;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;

/** Works out in the background what a build would change. It is no job: it shows no progress, and announces no {@link Failure}. */
public final class ChangesController {
    /** The changes or, if the project cannot be built, the reason. */
    public record Forecast(BuildDiff diff, String problem) {
        private static final Forecast NONE = new Forecast(BuildDiff.NONE, "");
    }

    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final Signal changed = new Signal();
    private final Signal outdated = new Signal();

    private Forecast forecast = Forecast.NONE;
    private Project seen;
    private boolean isCurrent;
    private boolean isWatched;

    /** The flag that cancels the work under way. */
    private @Nullable AtomicBoolean running;

    /** {@code built} fires when a build has ended. */
    public ChangesController(Document document, Jobs jobs, SheetLibrary library, Observable built) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        seen = document.project();
        Signal.onChange(
                () -> {
                    forecast = Forecast.NONE;
                    outdate();
                    changed.fire();
                },
                document.replaced(),
                built);
        Signal.onChange(this::outdate, library.artSaved(), document.written());
        Signal.onChange(
                () -> {
                    if (!History.haveSameSettings(seen, document.project())) {
                        outdate();
                    }
                },
                document.changed());
    }

    /** The latest one, which stays until the next has arrived. */
    public Forecast forecast() {
        return forecast;
    }

    public boolean isCurrent() {
        return isCurrent;
    }

    public Observable changed() {
        return changed;
    }

    /** Fires when {@link #refresh} should be called, once things have settled. */
    Observable outdated() {
        return outdated;
    }

    /** Until its first build, all of a project is new. That is worked out only while the artist looks. */
    void setWatched(boolean watched) {
        isWatched = watched;
        if (watched && forecast.equals(Forecast.NONE)) {
            outdate();
        }
    }

    /** Stops any work, since the project, its art or its outputs' files may have changed. */
    void outdate() {
        seen = document.project();
        boolean wasCurrent = isCurrent;
        isCurrent = false;
        postpone();
        if (wasCurrent) {
            changed.fire();
        }
    }

    /** Leaves the processor to the artist. */
    void postpone() {
        if (running != null) {
            running.set(true);
            running = null;
        }
        if (!isCurrent) {
            outdated.fire();
        }
    }

    public void refresh() {
        if (isCurrent || running != null) {
            return;
        }
        if (!jobs.running().isEmpty()) {
            postpone();
            return;
        }
        AtomicBoolean cancelled = new AtomicBoolean();
        running = cancelled;
        Project project = document.project();
        List<Path> inputs = library.inputs();
        boolean evenIfUnbuilt = isWatched;
        jobs.workers()
                .run(
                        jobs.workers().background(),
                        () -> evenIfUnbuilt || Build.hasRun(project)
                                ? compare(project, inputs, cancelled)
                                : Forecast.NONE,
                        found -> finish(cancelled, found),
                        failure -> {
                            if (!cancelled.get() && !(failure instanceof Failure)) {
                                Logger.getLogger(ChangesController.class.getName())
                                        .log(Level.WARNING, "The changes of a build could not be found.", failure);
                            }
                            finish(
                                    cancelled,
                                    new Forecast(
                                            BuildDiff.NONE,
                                            requireNonNullElse(failure.getMessage(), failure.toString())));
                        });
    }

    private static Forecast compare(Project project, List<Path> inputs, AtomicBoolean cancelled) {
        Progress progress = (done, total) -> {
            if (cancelled.get()) {
                throw new CancellationException();
            }
        };
        return new Forecast(
                BuildDiff.of(
                        project, Build.run(project, project.outputs(), inputs, Build.Mode.CHECK, progress), progress),
                "");
    }

    private void finish(AtomicBoolean cancelled, Forecast found) {
        if (!cancelled.get()) {
            running = null;
            forecast = found;
            isCurrent = true;
            changed.fire();
        }
    }
}
