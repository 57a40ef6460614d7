package org.tintsmith.ui.feature.part;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.control.MenuItem;
import org.tintsmith.detect.part.PartFinder;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Layers;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.SheetsRow;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.ShadeCount;
import org.tintsmith.ui.model.SpriteSelection;

/** Edits the current sheet's parts. */
public final class PartController implements SheetsRow.Owner {
    /** A proposal is left out if the parts that there are already hold this share of it. */
    private static final double TAKEN_SHARE = 0.5;

    /** An edit of the part of one name on one sheet. */
    private interface Edit {
        Project apply(Project project, String sheet, String part);
    }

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
        String sheet = parts.sheet();
        addParts(
                "Find parts",
                "No further material stands out. Click one on the canvas to make it a part.",
                (project, progress) ->
                        PartFinder.propose(sprites.stream().map(Sprite::pixels).toList(), progress).stream()
                                .filter(part -> isNew(part, project.partsOn(sheet), shades))
                                .toList());
    }

    /** The visible layers and groups of the current sheet's files, from the top. */
    List<String> layers() {
        return selection
                .sheet()
                .map(open -> open.sheet().layerNames(Layers::names))
                .orElse(List.of());
    }

    /** Makes a part of each layer that no part names yet. */
    public void addLayers() {
        String sheet = parts.sheet();
        List<String> layers = selection
                .sheet()
                .map(open -> open.sheet().layerNames(Layers::leafNames))
                .orElse(List.of());
        addParts(
                "Parts from layers",
                "Every layer is in a part already.",
                (project, progress) -> layers.stream()
                        .distinct()
                        .filter(layer -> !layer.isBlank()
                                && project.partsOn(sheet).stream()
                                        .noneMatch(part -> part.layers().contains(layer)))
                        .map(layer -> Part.named(layer).withLayers(List.of(layer)))
                        .toList());
    }

    public void rename(String name) {
        editCurrent("Rename part", (project, sheet, part) -> PartEdits.rename(project, sheet, part, name));
    }

    public void delete() {
        editCurrent("Delete part", PartEdits::remove);
    }

    public void mergeInto(String other) {
        String sheet = parts.sheet();
        parts.current()
                .ifPresent(current -> document.withItem(
                        Map.entry(current.name(), other),
                        Tracker.both(Tracker.part(sheet), Tracker.part(sheet)),
                        names -> document.edit(
                                "Merge parts",
                                project -> PartEdits.merge(project, sheet, names.getKey(), names.getValue()),
                                () -> parts.select(names.getValue()))));
    }

    /** An earlier part has the first claim on a colour. */
    public void move(int by) {
        editCurrent(
                "Move part",
                (project, sheet, part) -> PartEdits.move(
                        project,
                        sheet,
                        part,
                        project.partsOn(sheet).indexOf(project.part(sheet, part).orElseThrow()) + by));
    }

    @Override
    public Optional<SheetScope> sheets() {
        return parts.current().map(Part::sheets);
    }

    @Override
    public void setOn(String sheet, boolean belongs) {
        SheetScope one = SheetScope.of(sheet);
        changeSheets((project, scope) -> belongs ? scope.plus(one) : scope.minus(one, project.sheetNames()));
    }

    @Override
    public void setEverywhere(boolean everywhere) {
        SheetScope wanted = everywhere ? SheetScope.ALL : SheetScope.of(parts.sheet());
        changeSheets((project, scope) -> wanted);
    }

    /** From now on, an edit to the current part changes no other sheet. */
    public void separate() {
        editCurrent("Separate part", PartEdits::separate);
    }

    /** The parts of other sheets, whose names the current one does not have. */
    List<Part> lacking() {
        Set<String> own = parts.all().stream().map(Part::name).collect(Collectors.toSet());
        return document.project().parts().stream()
                .filter(part -> !own.contains(part.name()))
                .toList();
    }

    /** A submenu for each other sheet, of the parts that the current one could share. */
    List<MenuItem> offers() {
        return SheetsRow.bySheet(
                document.project(),
                lacking(),
                (part, sheet) -> part.sheets().includes(sheet),
                part -> new Action(part.name(), () -> borrow(part)));
    }

    /** Shares another sheet's part with the current one. */
    public void borrow(Part part) {
        SheetScope wanted = part.sheets().plus(SheetScope.of(parts.sheet()));
        document.edit(
                "Share part", project -> PartEdits.setSheets(project, part, wanted), () -> parts.select(part.name()));
    }

    private void changeSheets(BiFunction<Project, SheetScope, SheetScope> change) {
        editCurrent("Share part", (project, sheet, name) -> {
            Part part = project.part(sheet, name).orElseThrow();
            return PartEdits.setSheets(project, part, change.apply(project, part.sheets()));
        });
    }

    void change(String label, UnaryOperator<Part> change) {
        editCurrent(label, (project, sheet, part) -> PartEdits.change(project, sheet, part, change));
    }

    /** Changes one of the current part's ranges, as a part of a drag. */
    void adjustRange(int index, UnaryOperator<ColorRange> change) {
        withCurrent((sheet, name) -> document.adjust(
                "Change range",
                project -> PartEdits.change(
                        project,
                        sheet,
                        name,
                        part -> index < part.ranges().size()
                                ? part.withRanges(Lists.replaced(
                                        part.ranges(),
                                        index,
                                        change.apply(part.ranges().get(index))))
                                : part)));
    }

    /** Gives the sheet a preset that turns the current part into a material. Another sheet's is shared, if there is one. */
    public void addVariant(Material material) {
        StepEdits.Art fitting = art.forEdits();
        withCurrent((sheet, part) -> {
            List<Recipe> before = presets.all();
            document.edit("Add variant", project -> PresetEdits.addVariant(project, part, material, fitting), () -> {
                presets.selectAddedTo(before);
                if (presets.recipe().sheets().listed().size() > 1) {
                    jobs.notice()
                            .set(presets.recipe().name()
                                    + " is now shared. To change it on this sheet alone, duplicate it.");
                }
            });
        });
    }

    private void addParts(String label, String ifNone, BiFunction<Project, Progress, List<Part>> find) {
        String sheet = parts.sheet();
        jobs.startInTurn(
                label,
                find,
                found -> document.edit(label, project -> PartEdits.addAll(project, sheet, found), () -> {
                    jobs.notice()
                            .set(
                                    found.isEmpty()
                                            ? ifNone
                                            : "Added " + Words.count(found.size(), "part")
                                                    + ". Name, merge or delete each, or undo.");
                    if (!found.isEmpty() && parts.sheet().equals(sheet)) {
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

    private void editCurrent(String label, Edit edit) {
        withCurrent((sheet, part) -> document.edit(label, project -> edit.apply(project, sheet, part)));
    }

    /** Gives {@code action} the current sheet, and the name that its current part has once earlier edits are made. */
    private void withCurrent(BiConsumer<String, String> action) {
        String sheet = parts.sheet();
        parts.current()
                .ifPresent(part ->
                        document.withItem(part.name(), Tracker.part(sheet), name -> action.accept(sheet, name)));
    }
}
