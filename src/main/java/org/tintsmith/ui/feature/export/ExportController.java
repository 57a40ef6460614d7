package org.tintsmith.ui.feature.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.build.Build;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.RecipeRequest;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.file.FileKinds;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;

/** Saves the single files that are no output: the presets, and a contact sheet. */
public record ExportController(Document document, Jobs jobs, SheetLibrary library, Prompts prompts) {
    public void exportPresets() {
        Project project = document.project();
        save(
                "Export presets",
                FileKinds.PRESETS,
                "presets",
                file -> PlannedFile.ofDocument(
                        file,
                        replacing(file)
                                .withParts(project.parts())
                                .withRecipes(project.recipes())
                                .usedBy(ExportSettings.DEFAULT, project)
                                .choose(RecipeRequest.all(project.recipes()))
                                .text()));
    }

    /** {@code picture} is called in the background. */
    public void saveContactSheet(Supplier<PixelBuffer> picture) {
        save(
                "Save the contact sheet",
                FileKinds.PNG,
                "variants",
                file -> new PlannedFile(file, checkpoint -> PngEncoder.of(picture.get())));
    }

    /** A preset file that is written over keeps the keys that Tintsmith does not know. Any other file is just replaced. */
    private static PresetFile.Contents replacing(Path file) {
        try {
            return PresetFile.readOrEmpty(file, warning -> {});
        } catch (Failure notAPresetFile) {
            return PresetFile.Contents.of(List.of());
        }
    }

    private void save(String title, Prompts.FileKind kind, String stem, Function<Path, PlannedFile> planner) {
        List<Path> inputs = library.inputs();
        FileKinds.chooseSaveFile(
                prompts,
                jobs,
                title,
                kind,
                stem,
                file -> jobs.startWriting(
                        title,
                        progress -> {
                            Build.write(planner.apply(file), inputs, progress);
                            return file;
                        },
                        written -> jobs.notice().set("Saved " + written)));
    }
}
