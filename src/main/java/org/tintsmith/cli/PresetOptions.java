package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.recipe.RecipeRequest;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import picocli.CommandLine.Option;

/** Which presets a command uses. */
final class PresetOptions {
    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Only this preset, or the combination A+B. Repeatable.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--combine",
            paramLabel = "GROUP",
            description = "Every combination of one preset from each such group. Repeatable.")
    private List<String> groups = new ArrayList<>();

    /** Chooses from {@code --presets} if it was given, and otherwise from the source's own. */
    PresetFile.Contents choose(Source source, @Nullable Path presetFile, ExportOptions options, Console console) {
        Project project = source.project();
        if (presetFile == null) {
            return choose(PresetFile.Contents.of(project).usedBy(source.settings(), project), source.file(), options);
        }
        PresetFile.Contents given = FileNames.endsWith(presetFile, ProjectFile.ENDING)
                ? PresetFile.Contents.of(Source.readProject(presetFile, console))
                : PresetFile.read(presetFile, project.parts(), console::warn);
        List<Part> here = given.parts().stream()
                .map(part -> part.sheets().isAll()
                        ? part
                        : part.withSheets(SheetScope.of(part.sheets().among(project.sheetNames()))))
                .toList();
        List<Part> parts = Failure.in(
                presetFile, () -> PartEdits.withImported(project, here).parts());
        return choose(given.withParts(parts).usedBy(source.settings(), project), presetFile, options);
    }

    boolean namesAny() {
        return !names.isEmpty() || !groups.isEmpty();
    }

    /** Those that were named or combined, or else all. {@code file} is where they came from. */
    PresetFile.Contents choose(PresetFile.Contents all, Path file, ExportOptions options) {
        PresetFile.Contents asked = Failure.in(
                file,
                () -> all.choose(namesAny() ? new RecipeRequest(names, groups) : RecipeRequest.all(all.recipes())));
        PresetFile.Contents chosen = options.get(Exporter.ORIGINAL) ? asked.withOriginal() : asked;
        if (chosen.recipes().isEmpty()) {
            throw new Failure(
                    file,
                    all.recipes().isEmpty()
                            ? "it has no presets. Add one, or name another file."
                            : "no chosen preset concerns "
                                    + (all.sheets().size() == 1
                                            ? "the sheet \"" + all.sheets().get(0) + "\""
                                            : "these sheets")
                                    + ". Look at the \"sheets\" of the presets and of their parts.");
        }
        if (!options.get(Exporter.ALLOW_UNKNOWN)) {
            ExportJob.unknownOps(chosen.recipes()).findFirst().ifPresent(finding -> {
                throw new Failure(file, finding + ". Correct it, or pass --allow-unknown to let it do nothing.");
            });
        }
        return chosen;
    }
}
