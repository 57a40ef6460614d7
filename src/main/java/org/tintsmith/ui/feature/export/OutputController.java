package org.tintsmith.ui.feature.export;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetOrder;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Edits the project's outputs, and knows which is the current one. */
public final class OutputController {
    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PresetOrder order;
    private final Signal changed = new Signal();
    private int index;

    public OutputController(
            Document document, Jobs jobs, SpriteSelection selection, PresetOrder order, ViewOptions options) {
        this.document = document;
        this.jobs = jobs;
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

    /** Adds an atlas of the current sheet, in the presets that change it. */
    public void add() {
        Project project = document.project();
        Optional<String> sheet = selection.entry().map(SheetEntry::name);
        String name = UniqueNames.beside(all().stream().map(Output::name), sheet.orElse("game"));
        Set<Integer> idle = order.idleIds();
        Exporter exporter = Exporters.byId("atlas");
        Output output = new Output(
                name,
                ExportSettings.DEFAULT
                        .withTarget(exporter.id())
                        .withFolder(base().resolve("build"))
                        .withSprites(
                                sheet.map(own -> Map.of(own, Set.<String>of())).orElse(null))
                        .withPresets(
                                idle.isEmpty()
                                        ? null
                                        : project.recipes().stream()
                                                .filter(recipe -> !idle.contains(recipe.id()))
                                                .map(Recipe::name)
                                                .collect(Collectors.toSet()))
                        .withOptions(exporter.suggestedOptions(name)));
        document.edit("New output", old -> old.withOutputs(Lists.appended(old.outputs(), output)));
        document.afterEdits(() -> select(all().size() - 1));
    }

    public void delete() {
        current()
                .ifPresent(output -> document.edit(
                        "Delete output",
                        project -> project.withOutputs(project.outputs().stream()
                                .filter(other -> !other.name().equals(output.name()))
                                .toList())));
    }

    public void rename(String name) {
        if (name.isBlank()
                || all().stream()
                        .anyMatch(
                                other -> other.name().equals(name) && !current().equals(Optional.of(other)))) {
            jobs.fail(new Failure(
                    name.isBlank()
                            ? "An output needs a name."
                            : "Another output is named \"" + name + "\". Choose another name."));
        } else {
            edit("Rename output", output -> output.withName(name));
        }
    }

    /** A target that the output has not had yet starts from its better settings. */
    public void setTarget(Exporter exporter) {
        edit(
                "Change output",
                output -> output.change(settings -> {
                    Map<String, String> values = new HashMap<>(
                            exporter.suggestedOptions(output.name()).values());
                    values.putAll(settings.options().values());
                    return settings.withTarget(exporter.id()).withOptions(new ExportOptions(values));
                }));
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
        edit("Change output", output -> output.change(change));
    }

    private void edit(String label, UnaryOperator<Output> change) {
        current()
                .ifPresent(own -> document.edit(
                        label,
                        project -> project.withOutputs(project.outputs().stream()
                                .map(output -> output.name().equals(own.name()) ? change.apply(output) : output)
                                .toList())));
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
