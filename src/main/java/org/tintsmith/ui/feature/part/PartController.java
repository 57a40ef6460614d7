package org.tintsmith.ui.feature.part;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tintsmith.detect.part.PartFinder;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.Material;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.ShadeCount;
import org.tintsmith.ui.model.SpriteSelection;

/** Edits the project's parts. */
public final class PartController {
    /** A proposal is left out if the parts that there are already hold this share of it. */
    private static final double TAKEN_SHARE = 0.5;

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final PartSelection parts;
    private final ArtShades art;

    public PartController(
            Document document,
            Jobs jobs,
            SpriteSelection selection,
            PresetSelection presets,
            PartSelection parts,
            ArtShades art) {
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
        this.presets = presets;
        this.parts = parts;
        this.art = art;
    }

    /** Leaves no part current, so that the next click on the art makes one. */
    public void startNew() {
        parts.select(Part.NONE);
        // An edit that is still waiting may select the part that it makes.
        document.afterEdits(() -> parts.select(Part.NONE));
    }

    /** Proposes the main materials that no part has yet, as one undo step. */
    public void find() {
        List<Sprite> sprites = ShadeCount.sample(art.workingSprites());
        Shades shades = art.working();
        addParts(
                "Find parts",
                "No further material stands out. Click one on the canvas to make it a part.",
                (project, progress) ->
                        PartFinder.propose(sprites.stream().map(Sprite::pixels).toList(), progress).stream()
                                .filter(part -> isNew(part, project.parts(), shades))
                                .toList());
    }

    /** The visible layers and groups of the current sheet's Aseprite file, from the top. */
    List<String> layers() {
        return selection
                .sheet()
                .map(open -> open.sheet().pages().get(0).layers().names())
                .orElse(List.of());
    }

    /** Makes a part of each layer that no part names yet. */
    public void addLayers() {
        List<String> layers = selection
                .sheet()
                .map(open -> open.sheet().pages().get(0).layers().leafNames())
                .orElse(List.of());
        addParts(
                "Parts from layers",
                "Every layer is in a part already.",
                (project, progress) -> layers.stream()
                        .distinct()
                        .filter(layer -> !layer.isBlank()
                                && project.parts().stream()
                                        .noneMatch(part -> part.layers().contains(layer)))
                        .map(layer -> Part.named(layer).withLayers(List.of(layer)))
                        .toList());
    }

    public void rename(String name) {
        editCurrent("Rename part", (project, part) -> PartEdits.rename(project, part, name));
    }

    public void delete() {
        editCurrent("Delete part", PartEdits::remove);
    }

    public void mergeInto(String other) {
        parts.current()
                .ifPresent(current -> document.withItem(
                        Map.entry(current.name(), other),
                        Tracker.both(Tracker.PART, Tracker.PART),
                        names -> document.edit(
                                "Merge parts",
                                project -> PartEdits.merge(project, names.getKey(), names.getValue()),
                                () -> parts.select(names.getValue()))));
    }

    /** An earlier part has the first claim on a colour. */
    public void move(int by) {
        editCurrent(
                "Move part",
                (project, part) -> PartEdits.move(
                        project,
                        part,
                        project.parts().indexOf(project.part(part).orElseThrow()) + by));
    }

    void change(String label, UnaryOperator<Part> change) {
        editCurrent(label, (project, part) -> PartEdits.change(project, part, change));
    }

    /** Changes one of the current part's ranges, as a part of a drag. */
    void adjustRange(int index, UnaryOperator<ColorRange> change) {
        withCurrent(name -> document.adjust(
                "Change range",
                project -> PartEdits.change(
                        project,
                        name,
                        part -> index < part.ranges().size()
                                ? part.withRanges(Lists.replaced(
                                        part.ranges(),
                                        index,
                                        change.apply(part.ranges().get(index))))
                                : part)));
    }

    /** Adds a preset that turns the current part into a material, in the group of that part's name. */
    public void addVariant(Material material) {
        StepEdits.Art fitting = new StepEdits.Art(art.working(), selection.mode());
        withCurrent(part -> document.edit(
                "Add variant",
                project -> PresetEdits.addVariant(project, part, material, fitting),
                () -> presets.select(presets.all().size() - 1)));
    }

    private void addParts(String label, String ifNone, BiFunction<Project, Progress, List<Part>> find) {
        jobs.startInTurn(
                label,
                find,
                found -> document.edit(label, project -> PartEdits.addAll(project, found), () -> {
                    jobs.notice()
                            .set(
                                    found.isEmpty()
                                            ? ifNone
                                            : "Added " + Words.count(found.size(), "part")
                                                    + ". Name, merge or delete each, or undo.");
                    if (!found.isEmpty()) {
                        parts.select(parts.all()
                                .get(parts.all().size() - found.size())
                                .name());
                    }
                }));
    }

    private static boolean isNew(Part proposal, List<Part> known, Shades shades) {
        long alone = shades.countParts(new PartRules(List.of(proposal)))[1];
        long left =
                shades.countParts(new PartRules(Lists.appended(known, proposal.withName(Part.NONE))))[known.size() + 1];
        return left >= (1 - TAKEN_SHARE) * alone;
    }

    private void editCurrent(String label, BiFunction<Project, String, Project> change) {
        withCurrent(part -> document.edit(label, project -> change.apply(project, part)));
    }

    private void withCurrent(Consumer<String> action) {
        parts.current().ifPresent(part -> document.withItem(part.name(), Tracker.PART, action));
    }
}
