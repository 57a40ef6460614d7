package org.tintsmith.ui.feature.tint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.SheetsRow;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** Edits the list of presets. What it makes belongs to the current sheet. */
public final class PresetController implements SheetsRow.Owner {
    private final Document document;
    private final Jobs jobs;
    private final PresetSelection presets;
    private final Signal created = new Signal();

    public PresetController(Document document, Jobs jobs, PresetSelection presets) {
        this.document = document;
        this.jobs = jobs;
        this.presets = presets;
    }

    /** Fires when the current preset is new, and has only a stand-in for a name. */
    public Observable created() {
        return created;
    }

    /** A new preset has no steps. */
    public void add() {
        add("New preset", Recipe.ORIGINAL.withName("preset"));
        document.afterEdits(created::fire);
    }

    void add(String label, Recipe recipe) {
        String sheet = presets.sheet();
        addAndSelect(label, project -> PresetEdits.add(project, recipe.withSheets(project.scopeOf(sheet))));
    }

    /** Adds a ready-made preset. If another sheet has it, unchanged, the two share it. */
    public void addStock(Preset stock) {
        String sheet = presets.sheet();
        addAndSelect(
                "Add " + stock.name(),
                project ->
                        PresetEdits.addMissing(project, List.of(Recipe.of(stock).withSheets(project.scopeOf(sheet)))));
    }

    /** Shares another sheet's preset with the current one. */
    public void borrow(Recipe recipe) {
        String sheet = presets.sheet();
        addAndSelect("Share preset", project -> PresetEdits.share(project, recipe.id(), sheet));
    }

    /** The ready-made presets that the sheet lacks, and then a submenu of each other sheet's. */
    List<MenuItem> offers() {
        Project project = document.project();
        Set<Integer> own = presets.all().stream().map(Recipe::id).collect(Collectors.toSet());
        List<MenuItem> items = new ArrayList<>();
        for (Preset stock : Lists.inserted(StockPresets.EFFECTS, 0, Preset.ORIGINAL)) {
            items.add(new Action(stock.name(), () -> addStock(stock))
                    .enabledWhen(() -> lacks(stock))
                    .menuItem());
        }
        List<MenuItem> others = SheetsRow.bySheet(
                project,
                project.recipes().stream()
                        .filter(recipe -> !own.contains(recipe.id()))
                        .toList(),
                (recipe, sheet) -> recipe.concerns(sheet, project.parts()),
                recipe -> new Action(recipe.name(), () -> borrow(recipe)));
        if (!others.isEmpty()) {
            items.add(new SeparatorMenuItem());
            items.addAll(others);
        }
        return items;
    }

    boolean lacks(Preset stock) {
        return presets.all().stream().noneMatch(recipe -> recipe.name().equals(stock.name()));
    }

    @Override
    public Optional<SheetScope> sheets() {
        return presets.index() < 0
                ? Optional.empty()
                : Optional.of(presets.recipe().sheets());
    }

    @Override
    public void setOn(String sheet, boolean belongs) {
        withCurrent(id -> document.edit(
                "Share preset",
                project -> belongs
                        ? PresetEdits.share(project, id, sheet)
                        : PresetEdits.change(
                                project,
                                id,
                                recipe -> recipe.withSheets(
                                        recipe.sheets().minus(SheetScope.of(sheet), project.sheetNames())))));
    }

    @Override
    public void setEverywhere(boolean everywhere) {
        SheetScope wanted = everywhere ? SheetScope.ALL : SheetScope.of(presets.sheet());
        withCurrent(id -> document.edit(
                "Share preset", project -> PresetEdits.change(project, id, recipe -> recipe.withSheets(wanted))));
    }

    public void duplicate() {
        String sheet = presets.sheet();
        withCurrent(id -> {
            addAndSelect("Duplicate preset", project -> PresetEdits.duplicate(project, id, sheet));
            created.fire();
        });
    }

    private void addAndSelect(String label, UnaryOperator<Project> change) {
        document.afterEdits(() -> {
            List<Recipe> before = presets.all();
            document.edit(label, change, () -> presets.selectAddedTo(before));
        });
    }

    public void rename(String name) {
        withCurrent(id -> document.edit("Rename preset", project -> PresetEdits.rename(project, id, name)));
    }

    public void setGroup(String group) {
        withCurrent(id -> document.edit("Set group", project -> PresetEdits.setGroup(project, id, group)));
    }

    /** Makes a combination a preset of its own, unless it is one. */
    public void keep(Recipe combination) {
        String sheet = presets.sheet();
        document.edit(
                "Keep combination",
                project -> PresetEdits.addMissing(project, List.of(combination.withSheets(project.scopeOf(sheet)))),
                () -> jobs.notice().set("Kept " + combination.name() + " as a preset."));
    }

    public void delete() {
        withCurrent(id -> document.edit("Delete preset", project -> PresetEdits.remove(project, id)));
    }

    /** Moves the current preset past its neighbours on this sheet. */
    public void move(int by) {
        String sheet = presets.sheet();
        withCurrent(id -> document.edit("Move preset", project -> {
            List<Integer> ids =
                    project.recipesOn(sheet).stream().map(Recipe::id).toList();
            int place = ids.indexOf(id) + by;
            return place < 0 || place >= ids.size()
                    ? project
                    : PresetEdits.move(project, id, project.indexOfRecipe(ids.get(place)));
        }));
    }

    /** Moves the current preset to another's place, as a part of a drag. */
    public void dragTo(Recipe other) {
        withCurrent(id -> document.adjust(
                "Move preset", project -> PresetEdits.move(project, id, project.indexOfRecipe(other.id()))));
    }

    private void withCurrent(Consumer<Integer> action) {
        if (presets.index() >= 0) {
            document.withItem(presets.recipe().id(), Tracker.PRESET, action);
        }
    }
}
