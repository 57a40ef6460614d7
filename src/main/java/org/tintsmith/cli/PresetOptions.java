package org.tintsmith.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import picocli.CommandLine.Option;

/** Which presets a command uses. */
final class PresetOptions {
    @Option(names = "--preset", paramLabel = "NAME", description = "Only this preset. Repeatable.")
    private List<String> names = new ArrayList<>();

    /** The presets of a project or a preset file. */
    static PresetFile.Contents read(Path file, Console console) {
        return FileNames.endsWith(file, ProjectFile.ENDING)
                ? PresetFile.Contents.of(ProjectFile.read(file).recipes())
                : PresetFile.read(file, console::warn);
    }

    /** Chooses from {@code --presets} if it was given, and otherwise from the source's own. */
    PresetFile.Contents choose(Source source, @Nullable Path presetFile, ExportOptions options, Console console) {
        return presetFile == null
                ? choose(PresetFile.Contents.of(source.recipes()), source.file(), options)
                : choose(read(presetFile, console), presetFile, options);
    }

    boolean namesAny() {
        return !names.isEmpty();
    }

    /** Those that were named, or all. {@code file} is where they came from. */
    PresetFile.Contents choose(PresetFile.Contents all, Path file, ExportOptions options) {
        List<Recipe> available = all.recipes();
        List<Recipe> chosen = names.isEmpty()
                ? available
                : names.stream()
                        .distinct()
                        .map(name -> available.stream()
                                .filter(preset -> preset.name().equals(name))
                                .findFirst()
                                .orElseThrow(() -> new Failure(
                                        file,
                                        "it has no preset \"" + name + "\". It has: "
                                                + (available.isEmpty()
                                                        ? "none"
                                                        : available.stream()
                                                                .map(Recipe::name)
                                                                .collect(joining(", ")))
                                                + ".")))
                        .toList();
        if (chosen.isEmpty()) {
            throw new Failure(file, "it has no presets. Add one, or name another file.");
        }
        if (!options.get(Exporter.ALLOW_UNKNOWN)) {
            ExportJob.unknownOps(chosen).findFirst().ifPresent(finding -> {
                throw new Failure(file, finding + ". Correct it, or pass --allow-unknown to let it do nothing.");
            });
        }
        return all.withRecipes(chosen);
    }
}
