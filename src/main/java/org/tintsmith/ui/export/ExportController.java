package org.tintsmith.ui.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.export.ContactSheet;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Selection;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.render.Backdrop;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Preset;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.file.FileKinds;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;

/** Runs exports in the background, and says how they went. */
public final class ExportController {
    private final EditorModel model;
    private final Prompts prompts;

    public ExportController(EditorModel model, Prompts prompts) {
        this.model = model;
        this.prompts = prompts;
    }

    /** Exports, and has the project remember how. */
    public void export(ExportSettings settings) {
        model.document.edit("Export settings", project -> project.withExport(settings));
        exportAgain();
    }

    /** Repeats the remembered export, which must have a folder. */
    public void exportAgain() {
        Project project = model.document.project();
        ExportSettings settings = project.export();
        Path folder = requireNonNull(settings.folder());
        List<SheetEntry> entries = settings.target().family() == ExportTarget.Family.ENGINE
                ? List.of()
                : project.sheets().stream().filter(settings::includes).toList();
        List<Path> inputs = inputs();
        model.jobs.start(
                "Exporting",
                progress -> {
                    // Read afresh, as the command line does: the window may be holding an old picture of a broken file.
                    List<OpenSheet> sheets = entries.stream()
                            .map(entry -> new OpenSheet(entry, entry.cut(SheetFormat.read(entry.file(), progress))))
                            .toList();
                    Selection selection = new Selection(
                            sheets,
                            settings::includes,
                            settings.picksSprites(),
                            project.sheets().size() > 1);
                    ExportPlan plan = new ExportJob(
                                    settings.target(),
                                    ExportJob.placeIn(folder, settings.target()),
                                    selection,
                                    project.presets().stream()
                                            .filter(settings::includes)
                                            .toList(),
                                    settings.options(),
                                    inputs)
                            .plan(progress);
                    plan.write(progress);
                    return plan;
                },
                plan -> {
                    String done = "Exported " + Words.count(plan.files().size(), "file") + " to " + folder;
                    model.jobs.notice().set(done);
                    if (!plan.warnings().isEmpty()) {
                        prompts.tell(
                                "Exported, with notes",
                                done + "\n\n"
                                        + plan.warnings().stream()
                                                .map(Words::capitalised)
                                                .collect(joining("\n")));
                    }
                });
    }

    public void exportPresets() {
        List<Preset> presets = model.presets.all();
        saveOneFile(
                "Export presets", FileKinds.PRESETS, "presets", () -> AtomicFile.Content.of(PresetFile.text(presets)));
    }

    public void saveContactSheet() {
        model.sprites.sheet().ifPresent(open -> {
            List<OpenSprite> sprites =
                    model.sprites.sprites().stream().map(open::open).toList();
            List<Preset> presets = model.presets.all();
            Backdrop backdrop = model.view.backdrop();
            saveOneFile(
                    "Save the contact sheet",
                    FileKinds.PNG,
                    "variants",
                    () -> PngEncoder.of(ContactSheet.draw(sprites, presets, backdrop)));
        });
    }

    private void saveOneFile(String title, Prompts.FileKind kind, String stem, Supplier<AtomicFile.Content> content) {
        ExportPlan plan = new ExportPlan(inputs());
        FileKinds.chooseSaveFile(
                prompts,
                model.jobs,
                title,
                kind,
                stem,
                file -> model.jobs.start(
                        title,
                        progress -> {
                            plan.add(file, content.get());
                            plan.write(progress);
                            return file;
                        },
                        written -> model.jobs.notice().set("Saved " + written)));
    }

    private List<Path> inputs() {
        return Stream.concat(
                        model.library.files().stream(), model.document.origin().map(Document.Origin::file).stream())
                .toList();
    }
}
