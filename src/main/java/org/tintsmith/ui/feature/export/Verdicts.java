package org.tintsmith.ui.feature.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.code.CodeExporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;

/** How faithful an engine's code is to each preset. Where that depends on the art, it is judged in the background. */
final class Verdicts {
    private record Request(
            CodeExporter exporter,
            PresetFile.Contents presets,
            List<Recipe> recipes,
            ExportSettings settings,
            List<OpenSheet> art) {}

    private final SheetLibrary library;
    private final Computed<Request, Map<String, Fidelity>> onArt;

    Verdicts(Jobs jobs, SheetLibrary library, Runnable arrived) {
        this.library = library;
        onArt = new Computed<>(jobs, Verdicts::judge, arrived);
    }

    /** By the names of {@code recipes}. One that waits for the art is left out. */
    Map<String, Fidelity> of(
            CodeExporter exporter,
            Project project,
            ExportSettings settings,
            PresetFile.Contents presets,
            List<Recipe> recipes) {
        Map<Boolean, List<Recipe>> byNeed =
                recipes.stream().collect(Collectors.groupingBy(recipe -> exporter.readsArt(project, List.of(recipe))));
        Map<String, Fidelity> verdicts = new HashMap<>(
                judge(new Request(exporter, presets, byNeed.getOrDefault(false, List.of()), settings, List.of())));
        List<Optional<OpenSheet>> art = project.sheets().stream()
                .filter(settings::includes)
                .map(sheet -> library.open(sheet.name()))
                .toList();
        if (byNeed.containsKey(true) && art.stream().allMatch(Optional::isPresent)) {
            onArt.get(
                            new Request(
                                    exporter,
                                    presets,
                                    byNeed.getOrDefault(true, List.of()),
                                    settings,
                                    art.stream().flatMap(Optional::stream).toList()),
                            false)
                    .ifPresent(verdicts::putAll);
        }
        return verdicts;
    }

    private static Map<String, Fidelity> judge(Request request) {
        Map<String, Fidelity> verdicts = new HashMap<>();
        try {
            Function<Recipe, Fidelity> judge = request.exporter.judge(
                    request.presets,
                    request.art.stream()
                            .flatMap(sheet -> sheet.sprites().stream())
                            .filter(request.settings::includes)
                            .toList(),
                    Progress.NONE);
            request.recipes.forEach(recipe -> verdicts.put(recipe.name(), judge.apply(recipe)));
        } catch (Failure ignored) {
            // The preview beside the presets names the file that cannot be read.
        }
        return verdicts;
    }
}
