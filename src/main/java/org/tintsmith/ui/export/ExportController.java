package org.tintsmith.ui.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.export.Builder;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.file.FileKinds;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;

/** Runs exports in the background, and says how they went. */
public final class ExportController {
    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;

    private final Prompts prompts;

    public ExportController(Document document, Jobs jobs, SheetLibrary library, Prompts prompts) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;

        this.prompts = prompts;
    }

    /** Whether anything that was started here has yet to finish, fail or be cancelled. */
    public boolean isExporting() {
        return jobs.isWriting();
    }

    /** Exports, and has the project remember how. */
    public void export(ExportSettings settings) {
        document.edit("Export settings", project -> project.withExport(settings));
        exportAgain();
    }

    /** Repeats the remembered export, which must have a folder. */
    public void exportAgain() {
        document.afterEdits(this::startExport);
    }

    private void startExport() {
        Project project = document.project();
        ExportSettings settings = project.export();
        Path folder = requireNonNull(settings.folder());
        List<Path> inputs = inputs();
        // The sheets are read afresh: the window may be holding an old picture of a broken file.
        jobs.startWriting(
                "Exporting",
                progress -> Builder.build(
                        ExportJob.open(Exporters.byId(settings.target()), project, settings, inputs, progress),
                        progress),
                plan -> announce(plan, folder));
    }

    public void exportPresets() {
        Project project = document.project();
        saveOneFile(
                "Export presets",
                FileKinds.PRESETS,
                "presets",
                file -> PlannedFile.ofDocument(
                        file,
                        replacing(file)
                                .withParts(project.parts())
                                .withRecipes(project.recipes())
                                .text()));
    }

    /** A preset file that is written over keeps the keys that Tintsmith does not know. Any other file is just replaced. */
    private static PresetFile.Contents replacing(Path file) {
        try {
            return PresetFile.readOrEmpty(file, warning -> {});
        } catch (Failure notAPresetFile) {
            return PresetFile.Contents.of(List.of());
        }
    }

    /** {@code picture} is called in the background. */
    public void saveContactSheet(Supplier<PixelBuffer> picture) {
        saveOneFile(
                "Save the contact sheet",
                FileKinds.PNG,
                "variants",
                file -> new PlannedFile(file, checkpoint -> PngEncoder.of(picture.get())));
    }

    private void announce(ExportPlan plan, Path folder) {
        String done = "Exported " + Words.count(plan.files().size(), "file") + " to " + folder;
        jobs.notice().set(done);
        if (!plan.warnings().isEmpty()) {
            prompts.tell(
                    "Exported, with notes",
                    done + "\n\n"
                            + plan.warnings().stream().map(Words::capitalised).collect(joining("\n")));
        }
    }

    private void saveOneFile(String title, Prompts.FileKind kind, String stem, Function<Path, PlannedFile> planner) {
        List<Path> inputs = inputs();
        FileKinds.chooseSaveFile(
                prompts,
                jobs,
                title,
                kind,
                stem,
                file -> jobs.startWriting(
                        title,
                        progress -> {
                            Builder.write(List.of(planner.apply(file)), inputs, progress);
                            return file;
                        },
                        written -> jobs.notice().set("Saved " + written)));
    }

    private List<Path> inputs() {
        return Stream.concat(library.files().stream(), document.origin().map(Document.Origin::file).stream())
                .toList();
    }
}
