package org.tintsmith.project.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

/** The edits of a project's outputs. */
public final class OutputEdits {
    private OutputEdits() {}

    /**
     * Adds an output at the end. It is named after its sheet, and numbered if that name is taken.
     *
     * @param sheet the one sheet that it makes; empty for every sheet
     * @param leftOut the ids of presets that it does not make. With none, it makes later presets too
     * @param baseName what its files are called. It is set to the output's name, so that outputs can share a folder
     */
    public static Project add(
            Project project,
            ExportSettings settings,
            Optional<String> sheet,
            Set<Integer> leftOut,
            ExportOption<String> baseName) {
        String name = UniqueNames.beside(
                project.outputs().stream().map(Output::name),
                sheet.filter(own -> !own.isBlank()).orElse("game"));
        Set<String> presets = sheet.map(project::recipesOn).orElse(project.recipes()).stream()
                .filter(recipe -> !leftOut.contains(recipe.id()))
                .map(Recipe::name)
                .collect(Collectors.toUnmodifiableSet());
        ExportSettings chosen = settings.withSprites(
                        sheet.map(own -> Map.of(own, Set.<String>of())).orElse(null))
                .withPresets(leftOut.isEmpty() ? null : presets);
        Stream<String> taken = project.outputs().stream()
                .map(Output::settings)
                .filter(other -> Objects.equals(other.folder(), settings.folder()))
                .map(other -> other.options().text(baseName));
        chosen = chosen.withOptions(settings.options().with(baseName, UniqueNames.beside(taken, name)));
        return project.withOutputs(Lists.appended(project.outputs(), new Output(name, chosen)));
    }

    public static Project remove(Project project, String name) {
        return project.withOutputs(project.outputs().stream()
                .filter(output -> !output.name().equals(name))
                .toList());
    }

    public static Project rename(Project project, String from, String to) {
        Names.checkRename("output", from, to, project.outputs().stream().map(Output::name));
        return replace(project, from, output -> output.withName(to));
    }

    public static Project change(Project project, String name, UnaryOperator<ExportSettings> change) {
        return replace(project, name, output -> output.change(change));
    }

    /** Adds a preset or a combination to those that an output makes, or takes it out. */
    public static Project setPreset(Project project, String name, String preset, boolean made) {
        return change(project, name, settings -> {
            Set<String> presets = Stream.concat(
                            project.recipes().stream().filter(settings::includes),
                            settings.namedCombinations(project.recipes()).stream())
                    .map(Recipe::name)
                    .filter(other -> !other.equals(preset))
                    .collect(Collectors.toCollection(HashSet::new));
            if (made) {
                presets.add(preset);
            }
            return withPresets(settings, presets, project);
        });
    }

    /** Has an output make every preset, or none. */
    public static Project setAllPresets(Project project, String name, boolean made) {
        return change(
                project, name, settings -> withPresets(settings, made ? presetNames(project) : Set.of(), project));
    }

    /** Groups combine in the order in which they are added. With the first, the output becomes the combinations alone. */
    public static Project setCombined(Project project, String name, String group, boolean combined) {
        return change(project, name, settings -> {
            List<String> others = settings.combine().stream()
                    .filter(other -> !other.equals(group))
                    .toList();
            return combined
                    ? settings.withCombine(Lists.appended(others, group))
                            .withPresets(settings.combine().isEmpty() ? null : settings.presets())
                    : settings.withCombine(others);
        });
    }

    /** A choice that equals the default is stored as the default, so choosing every preset means the later ones too. */
    private static ExportSettings withPresets(ExportSettings settings, Set<String> presets, Project project) {
        boolean allByDefault = settings.combine().isEmpty() && settings.figure() == null;
        boolean isDefault = allByDefault ? presets.equals(presetNames(project)) : presets.isEmpty();
        return settings.withPresets(isDefault ? null : Set.copyOf(presets));
    }

    private static Set<String> presetNames(Project project) {
        return project.recipes().stream().map(Recipe::name).collect(Collectors.toSet());
    }

    private static Project replace(Project project, String name, UnaryOperator<Output> change) {
        return project.withOutputs(project.outputs().stream()
                .map(output -> output.name().equals(name) ? change.apply(output) : output)
                .toList());
    }
}
