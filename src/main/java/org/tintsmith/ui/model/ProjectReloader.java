package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.FileWatcher;

/** Follows the open project's file. When someone else changes it, as a pull does, a project with no unsaved work reloads. */
public final class ProjectReloader {
    /** How the file stands to the open project. */
    public sealed interface Status {}

    /** The open project comes from the file as it is now, or has no file. */
    public record Current() implements Status {}

    /** The file holds another project, which was not loaded because the open one has unsaved work. */
    public record Changed(Project project, Document.Origin origin) implements Status {}

    /** The file is gone, half written or in conflict. */
    public record Unreadable(String problem) implements Status {}

    private final Document document;
    private final Jobs jobs;
    private final PresetSelection presets;
    private Optional<Path> watched = Optional.empty();
    private String warning = "";

    ProjectReloader(Document document, Jobs jobs, FileWatcher watcher, PresetSelection presets) {
        this.document = document;
        this.jobs = jobs;
        this.presets = presets;
        Signal.onChange(() -> follow(watcher), document.changed());
    }

    /** Looks at the file now, reloads the project if that loses nothing, and then always calls {@code then}. */
    public void check(Consumer<Status> then) {
        Optional<Document.Origin> known = document.origin();
        if (known.isEmpty()) {
            then.accept(new Current());
            return;
        }
        Consumer<Status> found = status -> {
            if (document.origin().equals(known)) {
                then.accept(reloadIfUnmodified(status));
            } else {
                // The project was saved or replaced meanwhile, so what was found is out of date.
                check(then);
            }
        };
        jobs.workers().run(jobs.workers().disk(), () -> compare(known.get()), found, failure -> {
            found.accept(new Unreadable(
                    failure instanceof Failure
                            ? String.valueOf(failure.getMessage())
                            : known.get().file() + ": " + failure));
        });
    }

    /** Loads the changed file in place of unsaved work, as a step that Undo takes back. */
    public void reloadOverChanges(Changed changed) {
        document.afterEdits(() -> keepingPresets(() -> {
            document.edit("Reload the project", project -> changed.project);
            document.markSaved(changed.project, changed.origin);
        }));
    }

    private void follow(FileWatcher watcher) {
        Optional<Path> file = document.origin().map(Document.Origin::file);
        if (!file.equals(watched)) {
            watched = file;
            watcher.forget(this);
            file.ifPresent(path -> watcher.watch(
                    this, FileSnapshot.unknown(path), () -> jobs.workers().ui().execute(() -> check(this::announce))));
        }
    }

    private static Status compare(Document.Origin known) {
        Document.Origin now = new Document.Origin(known.file(), ProjectFile.fingerprint(known.file()));
        return now.equals(known) ? new Current() : new Changed(ProjectFile.read(known.file()), now);
    }

    private Status reloadIfUnmodified(Status status) {
        if (status instanceof Changed changed && !document.isEdited()) {
            keepingPresets(() -> document.reload(changed.project, changed.origin));
            jobs.notice().set("Reloaded " + FileNames.of(changed.origin.file()) + ", which changed on disk.");
            return new Current();
        }
        return status;
    }

    /** A file's presets get new ids on each reading, so the chosen ones are found again by name. */
    private void keepingPresets(Runnable reload) {
        List<String> chosen = presets.chosenNames();
        reload.run();
        presets.selectByName(chosen);
    }

    private void announce(Status status) {
        if (status instanceof Changed changed) {
            warn(FileNames.of(changed.origin.file())
                    + " has changed on disk. It was not reloaded, since you have unsaved changes.");
        } else if (status instanceof Unreadable unreadable) {
            warn("The open project is kept. " + unreadable.problem);
        } else if (jobs.notice().get().equals(warning)) {
            warn("");
        }
    }

    private void warn(String text) {
        warning = text;
        jobs.notice().set(text);
    }
}
