package org.tintsmith.ui.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.storage.Recovery;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;

/** Opens whatever is chosen, dropped or named on the command line. What fails leaves the open project as it was. */
public final class OpenController {
    private static final String LAST_PROJECT = "project";

    private final EditorModel model;
    private final Prompts prompts;
    private final SaveController saver;
    private final SheetController sheets;
    private final Settings settings;
    private final SampleProject sample;

    public OpenController(
            EditorModel model,
            Prompts prompts,
            SaveController saver,
            SheetController sheets,
            Settings settings,
            SampleProject sample) {
        this.model = model;
        this.prompts = prompts;
        this.saver = saver;
        this.sheets = sheets;
        this.settings = settings;
        this.sample = sample;
        Signal.onChange(
                () -> model.document.origin().ifPresent(origin -> {
                    settings.addRecent(origin.file());
                    settings.put(LAST_PROJECT, origin.file());
                }),
                model.document.changed());
    }

    public void newProject() {
        saver.confirmUnsavedChanges(() -> model.document.open(Project.starter(), Optional.empty(), true));
    }

    public void chooseAndOpen() {
        open(prompts.chooseFiles("Open", FileKinds.sheetsAnd(FileKinds.PROJECT, FileKinds.PRESETS)));
    }

    public void chooseAndImportPresets() {
        prompts.chooseFiles(
                        "Import presets",
                        List.of(FileKinds.PRESETS, new Prompts.FileKind("JSON files", List.of(".json"))))
                .forEach(this::importPresets);
    }

    /** A project replaces the open one; sheets and preset files are added to it, or replace an untouched sample. */
    public void open(List<Path> chosen) {
        List<Path> files =
                chosen.stream().map(file -> file.toAbsolutePath().normalize()).toList();
        List<Path> additions = files.stream()
                .filter(file -> !FileNames.endsWith(file, ProjectFile.ENDING))
                .toList();
        Runnable addRest = () -> {
            additions.stream()
                    .filter(file -> FileNames.endsWith(file, PresetFile.ENDING))
                    .forEach(this::importPresets);
            sheets.add(
                    additions.stream()
                            .filter(file -> !FileNames.endsWith(file, PresetFile.ENDING))
                            .toList(),
                    this::dropUntouchedSample);
        };
        files.stream()
                .filter(file -> !additions.contains(file))
                .findFirst()
                .ifPresentOrElse(project -> openProject(project, addRest, model.jobs::fail), addRest);
    }

    public void openSample() {
        model.jobs.startOnDisk(
                "Opening the sample",
                sample::unpack,
                project -> saver.confirmUnsavedChanges(() -> {
                    model.document.open(project, Optional.empty(), true);
                    model.presets.select(1);
                }));
    }

    /** What a start with no files shows: the last project, or else the sample. */
    public void resume() {
        settings.get(LAST_PROJECT, Path::of)
                .ifPresentOrElse(
                        last -> openProject(last, () -> {}, failure -> {
                            openSample();
                            model.jobs.notice().set("The last project did not open. " + failure.getMessage());
                        }),
                        this::openSample);
    }

    private void openProject(Path file, Runnable then, Consumer<Throwable> failed) {
        model.jobs.start(
                "Opening " + FileNames.of(file),
                progress -> {
                    Document.Origin origin = new Document.Origin(file, ProjectFile.fingerprint(file));
                    return new Recovery.Work(ProjectFile.read(file), Optional.of(origin));
                },
                read -> {
                    Optional<Document.Origin> before = model.document.origin();
                    saver.confirmUnsavedChanges(() -> {
                        // If the question led to a save of this very file, what was read is out of date.
                        if (before.equals(model.document.origin())
                                || model.document
                                        .origin()
                                        .filter(now -> now.file().equals(file))
                                        .isEmpty()) {
                            model.document.open(read.project(), read.origin(), true);
                        }
                        then.run();
                    });
                },
                failed);
    }

    private void importPresets(Path file) {
        model.jobs.start("Importing presets", progress -> PresetFile.read(file), presets -> {
            int before = model.presets.all().size();
            model.document.edit("Import presets", project -> project.importPresets(presets));
            int added = model.presets.all().size() - before;
            model.presets.select(added > 0 ? before : model.presets.index());
            model.jobs
                    .notice()
                    .set("Imported " + Words.count(added, "preset")
                            + (added < presets.size() ? "; the others were already here." : "."));
        });
    }

    private void dropUntouchedSample() {
        Document document = model.document;
        if (document.origin().isEmpty()
                && !document.isModified()
                && document.project().sheets().stream().anyMatch(sample::holds)) {
            document.open(Project.starter(), Optional.empty(), true);
        }
    }
}
