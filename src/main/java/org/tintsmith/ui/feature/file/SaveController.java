package org.tintsmith.ui.feature.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.Fingerprints;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.storage.SampleProject;

/** Saves the document, and asks before unsaved work is dropped. */
public final class SaveController {
    /** What a save wrote. {@code moves} are the sample's sheets, copied beside the project. */
    private record Saved(Project project, Document.Origin origin, Map<Path, Path> moves) {}

    private enum UnsavedAnswer {
        SAVE,
        DISCARD,
        CANCEL
    }

    private enum ConflictAnswer {
        SAVE_AS,
        OVERWRITE,
        CANCEL
    }

    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final Prompts prompts;
    private final SampleProject sample;
    /** Used on the disk thread alone: a second save may start before the document has heard of the first. */
    private Optional<Document.Origin> lastWritten = Optional.empty();

    public SaveController(Document document, Jobs jobs, SheetLibrary library, Prompts prompts, SampleProject sample) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.prompts = prompts;
        this.sample = sample;
    }

    /** The project's name, as the title and questions give it. */
    public String name() {
        List<SheetEntry> sheets = document.project().sheets();
        String unnamed = !sheets.isEmpty() && sheets.stream().allMatch(sample::holds) ? "Sample" : "Untitled";
        return document.origin().map(origin -> FileNames.stem(origin.file())).orElse(unnamed);
    }

    /** Runs {@code next} at once if nothing is unsaved, and otherwise only once it is saved or given up. */
    public void confirmUnsavedChanges(Runnable next) {
        if (!document.isModified()) {
            next.run();
            return;
        }
        switch (prompts.ask(
                "Save the changes to " + name() + "?", "If you do not, they are lost.", UnsavedAnswer.class)) {
            case SAVE -> save(() -> confirmUnsavedChanges(next));
            case DISCARD -> next.run();
            case CANCEL -> {}
        }
    }

    /** {@code then} runs only if the save succeeds. */
    public void save(Runnable then) {
        document.origin()
                .ifPresentOrElse(origin -> write(origin.file(), Optional.of(origin), then), () -> saveAs(then));
    }

    public void saveAs(Runnable then) {
        document.origin()
                .map(Document.Origin::file)
                .or(() -> document.project().sheets().stream()
                        .filter(sheet -> !sample.holds(sheet))
                        .map(SheetEntry::file)
                        .findFirst())
                .ifPresent(prompts::startBeside);
        FileKinds.chooseSaveFile(
                prompts, jobs, "Save project", FileKinds.PROJECT, name(), file -> write(file, Optional.empty(), then));
    }

    /** With {@code expected}, the file is written only if it is still as this editor knows it. */
    private void write(Path file, Optional<Document.Origin> expected, Runnable then) {
        document.afterEdits(() -> {
            Project project = document.project();
            Map<String, Sheet> art = library.settled();
            jobs.startOnDisk(
                    "Saving",
                    () -> writeUnlessChanged(withSavedArt(project, art), file, expected),
                    outcome ->
                            outcome.ifPresentOrElse(saved -> finish(saved, then), () -> resolveConflict(file, then)));
        });
    }

    private static Project withSavedArt(Project project, Map<String, Sheet> art) {
        Project stored = project;
        for (Map.Entry<String, Sheet> sheet : art.entrySet()) {
            stored = Fingerprints.store(stored, sheet.getKey(), sheet.getValue(), Progress.NONE);
        }
        return stored;
    }

    private Optional<Saved> writeUnlessChanged(Project project, Path file, Optional<Document.Origin> expected) {
        if (expected.isPresent()) {
            Document.Origin found = new Document.Origin(file, ProjectFile.fingerprint(file));
            if (!found.fingerprint().isEmpty()
                    && !found.equals(expected.get())
                    && !lastWritten.equals(Optional.of(found))) {
                return Optional.empty();
            }
        }
        Map<Path, Path> moves = sample.copyArtBeside(project, file);
        Project written = moved(project, moves);
        ProjectFile.write(written, file);
        Document.Origin origin = new Document.Origin(file, ProjectFile.fingerprint(file));
        lastWritten = Optional.of(origin);
        return Optional.of(new Saved(written, origin, moves));
    }

    private void finish(Saved saved, Runnable then) {
        document.edit("Copy the sample's art", project -> moved(project, saved.moves));
        document.markSaved(saved.project, saved.origin);
        jobs.notice().set("Saved " + saved.origin.file());
        then.run();
    }

    private void resolveConflict(Path file, Runnable then) {
        switch (prompts.ask(
                FileNames.of(file) + " has changed on disk",
                "Someone else has changed it since it was opened here. Overwriting it loses their changes.",
                ConflictAnswer.class)) {
            case SAVE_AS -> saveAs(then);
            case OVERWRITE -> write(file, Optional.empty(), then);
            case CANCEL -> {}
        }
    }

    private static Project moved(Project project, Map<Path, Path> moves) {
        return project.withOutputs(project.outputs().stream()
                        .map(output -> output.change(settings -> Optional.ofNullable(settings.folder())
                                .map(moves::get)
                                .map(settings::withFolder)
                                .orElse(settings)))
                        .toList())
                .withSheets(project.sheets().stream()
                        .map(sheet -> sheet.withFile(moves.getOrDefault(sheet.file(), sheet.file())))
                        .toList());
    }
}
