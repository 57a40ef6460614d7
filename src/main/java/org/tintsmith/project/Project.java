package org.tintsmith.project;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Everything that an artist has set. Names are distinct among the sheets, and among the recipes. */
public record Project(List<SheetEntry> sheets, List<Recipe> recipes, ExportSettings export) {
    public Project {
        sheets = List.copyOf(sheets);
        recipes = List.copyOf(recipes);
    }

    public static Project of(List<SheetEntry> sheets, List<Preset> presets, ExportSettings export) {
        return new Project(
                sheets, Recipe.numbered(presets.stream().map(Recipe::of).toList()), export);
    }

    /** A new project: no sheets, and a few presets to start from. */
    public static Project starter() {
        return of(
                List.of(),
                List.of(
                        Preset.ORIGINAL,
                        Preset.of("shadow", Tint.multiply(128, 128, 160)),
                        Preset.of("hit", Tint.mix(Rgb.WHITE, 192)),
                        Preset.of("frozen", Tint.mix(110, 200, 255, 110)),
                        Preset.of("poisoned", Tint.multiply(150, 255, 110))),
                ExportSettings.DEFAULT);
    }

    public List<Preset> presets() {
        return recipes.stream().map(Recipe::lower).toList();
    }

    public Optional<SheetEntry> sheet(String name) {
        return sheets.stream().filter(sheet -> sheet.name().equals(name)).findFirst();
    }

    public Project withSheets(List<SheetEntry> newSheets) {
        return new Project(newSheets, recipes, export);
    }

    public Project withPresets(List<Preset> newPresets) {
        return of(sheets, newPresets, export);
    }

    public Project withExport(ExportSettings newExport) {
        return new Project(sheets, recipes, newExport);
    }

    /** Adds a sheet at the end, numbered if its name is taken. */
    public Project addSheet(SheetEntry sheet) {
        String name = UniqueNames.beside(sheets.stream().map(SheetEntry::name), sheet.name());
        return withSheets(Lists.appended(sheets, sheet.withName(name)));
    }

    public Project changeSheet(String name, UnaryOperator<SheetEntry> change) {
        return withSheets(sheets.stream()
                .map(sheet -> sheet.name().equals(name) ? change.apply(sheet) : sheet)
                .toList());
    }

    public Project removeSheet(String name) {
        return withSheets(
                sheets.stream().filter(sheet -> !sheet.name().equals(name)).toList());
    }

    /** Inserts a preset, numbered if its name is taken. */
    public Project addPreset(int index, Preset preset) {
        String name = UniqueNames.beside(presets().stream().map(Preset::name), preset.name());
        return withPresets(Lists.inserted(presets(), index, preset.withName(name)));
    }

    /** Adds each preset that the project does not already have, exactly as it is. Nothing is replaced. */
    public Project importPresets(List<Preset> imported) {
        Project result = this;
        for (Preset preset : imported) {
            if (!presets().contains(preset)) {
                result = result.addPreset(result.presets().size(), preset);
            }
        }
        return result;
    }

    public Project changeSteps(int preset, UnaryOperator<List<Step>> change) {
        Preset old = presets().get(preset);
        return withPresets(Lists.replaced(presets(), preset, old.withSteps(change.apply(old.steps()))));
    }

    /**
     * Renames a preset, in the remembered export too.
     *
     * @throws Failure if the name is blank, or is another preset's
     */
    public Project renamePreset(int index, String name) {
        Preset old = presets().get(index);
        if (name.isBlank()) {
            throw new Failure("A preset needs a name.");
        }
        if (!name.equals(old.name())
                && presets().stream().anyMatch(other -> other.name().equals(name))) {
            throw new Failure("Another preset is named \"" + name + "\". Choose another name.");
        }
        return of(
                sheets,
                Lists.replaced(presets(), index, old.withName(name)),
                export.withPresetsRenamed(each -> Optional.of(each.equals(old.name()) ? name : each)));
    }
}
