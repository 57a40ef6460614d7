package org.tintsmith.ui.feature.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.catalog.EngineChoice;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.OutputEdits;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.FileNames;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetOrder;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Edits the project's outputs, and knows which is the current one. */
public final class OutputController {
    private final Document document;
    private final Computed<Path, Optional<EngineChoice>> enginesAround;

    private final SpriteSelection selection;
    private final PresetOrder order;
    private final Signal changed = new Signal();
    private int index;

    public OutputController(
            Document document, Jobs jobs, SpriteSelection selection, PresetOrder order, ViewOptions options) {
        this.document = document;
        enginesAround = new Computed<>(jobs, EngineChoice::around, () -> {});
        Signal.onChange(this::engineAround, document.changed(), document.written());

        this.selection = selection;
        this.order = order;
        Signal.onChange(changed::fire, document.changed());
        // Frames are played as the engine will place them, so that a walk which will shake there shakes here.
        BooleanProperty ownPivots = new SimpleBooleanProperty();
        Signal.onChange(() -> ownPivots.set(givesEachFrameItsPivot()), document.changed(), selection.sheetSwitched());
        Signal.onChange(() -> options.pinnedAtGrips.set(ownPivots.get()), ownPivots);
    }

    Observable changed() {
        return changed;
    }

    public List<Output> all() {
        return document.project().outputs();
    }

    public Optional<Output> current() {
        return all().isEmpty() ? Optional.empty() : Optional.of(all().get(Math.min(index, all().size() - 1)));
    }

    public void select(int place) {
        index = Math.max(0, place);
        changed.fire();
    }

    /** The folder that typed paths start from: the project's, or until it is saved, the user's. */
    Path base() {
        return document.origin()
                .map(Document.Origin::file)
                .map(Path::getParent)
                .orElse(Path.of(System.getProperty("user.home")));
    }

    /** Adds an atlas of the current sheet, as it is drawn and in the presets that change it. */
    public void add() {
        Optional<String> sheet = selection.entry().map(SheetEntry::name);
        boolean presetsLackOriginal =
                order.ordered().stream().noneMatch(recipe -> recipe.name().equals(Recipe.ORIGINAL.name()));
        Set<Integer> idle = order.idleIds();
        ExportSettings atlas = ExportSettings.DEFAULT
                .withTarget("atlas")
                .withFolder(base().resolve("build"))
                .withOptions(ExportOptions.DEFAULT.with(Exporter.ORIGINAL, presetsLackOriginal));
        // A game has one engine. Only an atlas can share its folder with the outputs that are there.
        ExportSettings settings = current()
                .map(output -> EngineChoice.of(output.settings()).applyTo(atlas))
                .filter(same -> same.target().equals(atlas.target()))
                .or(() -> engineAround().map(engine -> engine.applyTo(atlas)))
                .orElse(atlas);
        document.edit(
                "New output",
                project -> OutputEdits.add(project, settings, sheet, idle, AtlasOptions.BASE_NAME),
                () -> select(all().size() - 1));
    }

    /** The engine of the game in whose folder the project is saved. It is looked for only while there is no output. */
    private Optional<EngineChoice> engineAround() {
        return document.origin()
                .filter(saved -> all().isEmpty())
                .flatMap(saved -> enginesAround.get(base(), false))
                .flatMap(found -> found);
    }

    public void delete() {
        edit("Delete output", OutputEdits::remove);
    }

    public void rename(String name) {
        edit("Rename output", (project, output) -> OutputEdits.rename(project, output, name));
    }

    /** Every option stays as it is, so changing the target and back loses nothing. */
    public void setTarget(Exporter exporter) {
        change(settings -> settings.withTarget(exporter.id()));
    }

    /** The form is shown again even if nothing changes, since one output may suit several engines. */
    void setEngine(EngineChoice engine) {
        change(engine::applyTo);
        changed.fire();
    }

    /** A folder as it would be typed: from the project's own, if it lies there. */
    String typed(Path folder) {
        return document.origin().isPresent() && folder.startsWith(base())
                ? FileNames.relative(base(), folder)
                : folder.toString();
    }

    /** A path as it was typed. A leading "~" is the user's folder. */
    void setFolder(String typed) {
        Path folder = base().resolve(
                        typed.replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home"))))
                .normalize();
        change(settings -> settings.withFolder(folder));
    }

    public void change(UnaryOperator<ExportSettings> change) {
        edit("Change output", (project, output) -> OutputEdits.change(project, output, change));
    }

    public void setPreset(String preset, boolean made) {
        current()
                .ifPresent(output -> document.withItem(
                        Map.entry(output.name(), preset),
                        Tracker.both(Tracker.OUTPUT, Tracker.PRESET_NAME),
                        names -> document.edit(
                                "Change output",
                                project -> OutputEdits.setPreset(project, names.getKey(), names.getValue(), made))));
    }

    void setAllPresets(boolean made) {
        edit("Change output", (project, output) -> OutputEdits.setAllPresets(project, output, made));
    }

    void setCombined(String group, boolean combined) {
        edit("Change output", (project, output) -> OutputEdits.setCombined(project, output, group, combined));
    }

    private void edit(String label, BiFunction<Project, String, Project> change) {
        current()
                .ifPresent(chosen -> document.withItem(
                        chosen.name(),
                        Tracker.OUTPUT,
                        name -> document.edit(label, project -> change.apply(project, name))));
    }

    private boolean givesEachFrameItsPivot() {
        return selection
                .entry()
                .filter(sheet -> all().stream()
                        .map(Output::settings)
                        .anyMatch(settings -> settings.figure() == null
                                && settings.includes(sheet)
                                && Exporters.find(settings.target())
                                        .filter(exporter -> exporter.writesEachPivot(settings.options()))
                                        .isPresent()))
                .isPresent();
    }
}
