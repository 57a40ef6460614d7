package org.tintsmith.ui.feature.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.build.RehearsalSchedule;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.ProjectReloader;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;

/** Builds the project's outputs in the background, one build at a time, when asked or after each save. A build removes the files that its project does not make, so it never starts unasked from a project that is older than its file. */
public final class BuildController {
    private static final int MAX_LISTED = 6;

    /** A save also reloads the canvas, which leaves no core for the compiler, so one rehearsal is not enough here. */
    private static final int REHEARSALS = 4;

    private enum ChangedAnswer {
        RELOAD_AND_BUILD,
        BUILD_MINE,
        CANCEL
    }

    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final ProjectReloader reloader;
    private final Prompts prompts;
    private final BooleanProperty watching = new SimpleBooleanProperty();
    private final Signal built = new Signal();
    private final ObjectProperty<List<String>> notes = new SimpleObjectProperty<>(List.of());
    private RehearsalSchedule rehearsals = new RehearsalSchedule();
    private final Set<String> wanted = new LinkedHashSet<>();
    private boolean wantsAll;
    private boolean asked;
    private boolean busy;
    /** A state of the project's file that the artist has chosen to build over. */
    private Optional<Document.Origin> overruled = Optional.empty();

    public BuildController(
            Document document, Jobs jobs, SheetLibrary library, ProjectReloader reloader, Prompts prompts) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.reloader = reloader;
        this.prompts = prompts;
        Signal.onChange(
                () -> {
                    clearRequests();
                    overruled = Optional.empty();
                    rehearsals = new RehearsalSchedule();
                    watching.set(false);
                    notes.set(List.of());
                },
                document.replaced());
        Signal.onChange(
                () -> {
                    if (watching.get()) {
                        wantsAll = true;
                        request(false);
                    }
                },
                watching,
                document.written(),
                library.artSaved());
    }

    /** Whether a save of the project or of its art starts a build. */
    public BooleanProperty watching() {
        return watching;
    }

    /** What the last build had to say, which stays until the next has finished. */
    public ReadOnlyObjectProperty<List<String>> notes() {
        return notes;
    }

    /** Fires when a build has ended, however it went. */
    Observable built() {
        return built;
    }

    public void buildAll() {
        wantsAll = true;
        request(true);
    }

    public void build(String output) {
        wanted.add(output);
        request(true);
    }

    private void request(boolean byUser) {
        asked |= byUser;
        document.afterEdits(this::startNext);
    }

    private void clearRequests() {
        wanted.clear();
        wantsAll = false;
        asked = false;
    }

    private void startNext() {
        if (!busy && (wantsAll || !wanted.isEmpty())) {
            busy = true;
            reloader.check(this::startIfCurrent);
        }
    }

    private void startIfCurrent(ProjectReloader.Status status) {
        Project project = document.project();
        List<Output> outputs = project.outputs().stream()
                .filter(output -> wantsAll || wanted.contains(output.name()))
                .toList();
        boolean byUser = asked;
        if (outputs.isEmpty()) {
            clearRequests();
            finish();
        } else if (isCurrent(status)) {
            clearRequests();
            start(project, outputs, library.inputs(), Build.Mode.ASK_FIRST, byUser);
        } else if (status instanceof ProjectReloader.Changed changed) {
            askAbout(changed);
            // The file may have changed again while the question was up, so the request starts over.
            finish();
        } else if (status instanceof ProjectReloader.Unreadable unreadable) {
            clearRequests();
            fail(
                    new Failure("Mend the project's file, or save over it, before you build. " + unreadable.problem()),
                    byUser);
        }
    }

    private boolean isCurrent(ProjectReloader.Status status) {
        return status instanceof ProjectReloader.Current
                || (status instanceof ProjectReloader.Changed changed
                        && overruled.equals(Optional.of(changed.origin())));
    }

    private void askAbout(ProjectReloader.Changed changed) {
        switch (prompts.ask(
                FileNames.of(changed.origin().file()) + " has changed on disk",
                "Building your unsaved version replaces or removes the files that were built from the newer one."
                        + " If you reload, Undo brings your version back.",
                ChangedAnswer.class)) {
            case RELOAD_AND_BUILD -> reloader.reloadOverChanges(changed);
            case BUILD_MINE -> overruled = Optional.of(changed.origin());
            case CANCEL -> {
                clearRequests();
                watching.set(false);
            }
        }
    }

    private void start(Project project, List<Output> outputs, List<Path> inputs, Build.Mode mode, boolean byUser) {
        Optional<Document.Origin> origin = document.origin();
        jobs.startWriting(
                "Building",
                progress -> Build.run(project, outputs, inputs, mode, progress),
                report -> {
                    if (report.foreign().isEmpty()) {
                        announce(report);
                        if (watching.get() && rehearsals.takeTurnAfter(report)) {
                            jobs.workers()
                                    .background()
                                    .execute(() -> IntStream.range(0, REHEARSALS)
                                            .forEach(round -> Build.rehearse(project, outputs, inputs)));
                        }
                        finish();
                    } else if (mayOverwrite(report.foreign())) {
                        reloader.check(status -> {
                            if (isCurrent(status) && document.origin().equals(origin)) {
                                start(project, outputs, inputs, Build.Mode.WRITE, byUser);
                            } else {
                                fail(
                                        new Failure("The project has changed since this build began. Build again."),
                                        byUser);
                            }
                        });
                    } else {
                        watching.set(false);
                        finish();
                    }
                },
                failure -> fail(failure, byUser));
    }

    /** A build that nobody asked for reports in the status bar, since a file may just be half written. */
    private void fail(Throwable failure, boolean byUser) {
        if (!byUser && failure instanceof Failure known) {
            jobs.notice().set("Not built: " + known.getMessage());
        } else {
            jobs.fail(failure);
        }
        finish();
    }

    private void finish() {
        busy = false;
        built.fire();
        document.afterEdits(this::startNext);
    }

    private boolean mayOverwrite(List<Path> files) {
        return prompts.confirm(
                "Replace " + Words.count(files.size(), "file") + " that this output did not write?",
                files.stream().limit(MAX_LISTED).map(Path::toString).collect(joining("\n"))
                        + (files.size() > MAX_LISTED ? "\nand more." : ""),
                "Replace",
                "Cancel");
    }

    private void announce(Build.Report report) {
        jobs.notice().set(Words.capitalised(report.summary()) + ".");
        notes.set(report.warnings().stream().map(Words::capitalised).toList());
    }
}
