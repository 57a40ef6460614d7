package org.tintsmith.ui.feature.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.part.Part;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.storage.Recovery;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;
import org.tintsmith.workspace.Workspace;

/** Opens whatever is chosen, dropped or named on the command line. What fails leaves the open project as it was. */
public final class OpenController {
    private static final String LAST_PROJECT = "project";

    private final Document document;
    private final Jobs jobs;
    private final PresetSelection presets;
    private final Prompts prompts;
    private final SaveController saver;
    private final SheetController sheets;
    private final Settings settings;
    private final SampleProject sample;
    private Optional<Jobs.Job> opening = Optional.empty();

    public OpenController(
            Document document,
            Jobs jobs,
            PresetSelection presets,
            Prompts prompts,
            SaveController saver,
            SheetController sheets,
            Settings settings,
            SampleProject sample) {
        this.document = document;
        this.jobs = jobs;
        this.presets = presets;
        this.prompts = prompts;
        this.saver = saver;
        this.sheets = sheets;
        this.settings = settings;
        this.sample = sample;
        Signal.onChange(
                () -> document.origin().ifPresent(origin -> {
                    settings.addRecent(origin.file());
                    settings.put(LAST_PROJECT, origin.file());
                }),
                document.changed());
    }

    public void newProject() {
        saver.confirmUnsavedChanges(() -> document.open(Project.EMPTY, Optional.empty(), true));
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
        files.stream().findFirst().ifPresent(prompts::startBeside);
        List<Path> additions = files.stream()
                .filter(file -> !FileNames.endsWith(file, ProjectFile.ENDING))
                .toList();
        Map<Boolean, List<Path>> byHoldingPresets = additions.stream()
                .collect(Collectors.partitioningBy(file -> FileNames.endsWith(file, PresetFile.ENDING)));
        List<Path> art = byHoldingPresets.getOrDefault(false, List.of());
        Runnable importAll =
                () -> byHoldingPresets.getOrDefault(true, List.of()).forEach(this::importPresets);
        // Presets that come together with sheets are meant for those, and not for the current one.
        Runnable addRest = art.isEmpty() ? importAll : () -> sheets.add(art, this::dropUntouchedSample, importAll);
        files.stream()
                .filter(file -> !additions.contains(file))
                .findFirst()
                .ifPresentOrElse(project -> openProject(project, addRest, jobs::fail), addRest);
    }

    public void openSample() {
        startOpening(
                "Opening the sample",
                progress -> sample.unpack(),
                project -> saver.confirmUnsavedChanges(() -> {
                    document.open(project, Optional.empty(), true);
                    presets.select(1);
                }),
                jobs::fail);
    }

    /** What a start with no files shows: the last project, or else the sample. */
    public void resume() {
        settings.get(LAST_PROJECT, Path::of)
                .ifPresentOrElse(
                        last -> openProject(last, () -> {}, failure -> {
                            openSample();
                            jobs.notice().set("The last project did not open. " + failure.getMessage());
                        }),
                        this::openSample);
    }

    private void openProject(Path file, Runnable then, Consumer<Throwable> failed) {
        startOpening(
                "Opening " + FileNames.of(file),
                progress -> {
                    Document.Origin origin = new Document.Origin(file, ProjectFile.fingerprint(file));
                    return new Recovery.Work(ProjectFile.read(file), Optional.of(origin));
                },
                read -> {
                    Optional<Document.Origin> before = document.origin();
                    saver.confirmUnsavedChanges(() -> {
                        // If the question led to a save of this very file, what was read is out of date.
                        if (before.equals(document.origin())
                                || document.origin()
                                        .filter(now -> now.file().equals(file))
                                        .isEmpty()) {
                            document.open(read.project(), read.origin(), true);
                            Workspace.warnings(read.project(), Exporters.optionsOf(Exporters.ALL))
                                    .forEach(
                                            warning -> prompts.tell("Opened, with a note", Words.capitalised(warning)));
                        }
                        then.run();
                    });
                },
                failed);
    }

    /** Of two projects that are asked for in quick succession, the later one opens. */
    private <T> void startOpening(
            String title, Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        opening.ifPresent(Jobs.Job::cancel);
        opening = Optional.of(jobs.start(title, work, done, failure -> {
            if (!(failure instanceof CancellationException)) {
                failed.accept(failure);
            }
        }));
    }

    private void importPresets(Path file) {
        List<String> warnings = new ArrayList<>();
        List<Part> own = document.project().parts();
        String sheet = presets.sheet();
        jobs.start(
                "Importing presets",
                progress -> PresetFile.read(file, own, warnings::add),
                read -> document.afterEdits(() -> {
                    List<Recipe> shown = presets.all();
                    Set<Recipe> before = Set.copyOf(document.project().recipes());
                    document.edit("Import presets", project -> read.addTo(project, sheet), () -> {
                        long added = document.project().recipes().stream()
                                .filter(recipe -> !before.contains(recipe))
                                .count();
                        presets.selectAddedTo(shown);
                        jobs.notice()
                                .set("Imported " + Words.count(added, "preset")
                                        + (added < read.recipes().size() ? "; the others were already here." : "."));
                        if (!warnings.isEmpty()) {
                            prompts.tell(
                                    "Imported, with notes",
                                    String.join("\n", warnings)
                                            + "\n\nA project does not hold such keys. They stay in the file that you imported.");
                        }
                    });
                }));
    }

    /** Replaces the sample with an empty project, unless it has been edited or saved. */
    public void dropUntouchedSample() {

        if (document.origin().isEmpty()
                && !document.isModified()
                && document.project().sheets().stream().anyMatch(sample::holds)) {
            document.open(Project.EMPTY, Optional.empty(), true);
        }
    }
}
