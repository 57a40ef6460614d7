package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.recipe.RecipeRequest;
import org.tintsmith.support.Failure;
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

    /** Those of the source's that concern its sheets or its figure. */
    PresetFile.Contents choose(Source source, ExportOptions options) {
        return choose(source.presets().usedBy(source.settings(), source.project()), source.presetFile(), options);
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
