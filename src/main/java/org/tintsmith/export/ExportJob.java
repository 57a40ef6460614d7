package org.tintsmith.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.FolderFacts;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.Workspace;

/**
 * All that an exporter is given.
 *
 * @param out a folder; for a target of one file, that file or a folder to hold it
 * @param presets the chosen ones, with all else that their file holds
 * @param figures all of the project's
 */
public record ExportJob(
        Exporter exporter,
        Path out,
        ChosenSprites selection,
        PresetFile.Contents presets,
        ExportOptions options,
        List<Figure> figures) {
    public List<Recipe> recipes() {
        return presets.recipes();
    }

    /** Where a target of one file goes. */
    public Path file() {
        return Files.isDirectory(out) ? out.resolve(exporter.fileName()) : out;
    }

    /** Empty for a sheet that no chosen preset concerns. */
    public ExportJob withSelection(ChosenSprites others) {
        return new ExportJob(exporter, out, others, presets, options, figures);
    }

    public List<Variant> variants(OpenSheet sheet) {
        return Variant.of(recipes(), partsOn(sheet), sheet);
    }

    PartRules partsOn(OpenSheet sheet) {
        return new PartRules(Part.onSheet(presets.parts(), sheet.entry().name()));
    }

    /** Works out every file and checks all that can be checked, without writing anything. */
    public ExportPlan plan(Progress progress) {
        ExportPlan plan = planFiles(progress);
        List<String> idle = IdleWarnings.of(this, plan.files(), plan.files(), true, progress);

        progress.advance(1, 1);
        return new ExportPlan(
                plan.files(),
                Stream.concat(plan.warnings().stream(), idle.stream()).toList(),
                plan.report(),
                plan.picture(),
                plan.anchors());
    }

    /** The same without the {@link IdleWarnings}, which look at pixels. */
    public ExportPlan planFiles(Progress progress) {
        exporter.options().forEach(options::get);
        List<String> unknown = exporter.usesPresets() ? checkPresets() : List.of();
        if (exporter.usesSprites()) {
            checkSprites();
        }
        ExportPlan plan = exporter.plan(this, progress);
        List<String> unsure =
                plan.anchors().warning(selection, progress).stream().toList();

        return new ExportPlan(
                plan.files(),
                Stream.of(selection.warnings(), unknown, plan.warnings(), unsure)
                        .flatMap(List::stream)
                        .toList(),
                plan.report(),
                plan.picture(),
                plan.anchors());
    }

    /** Refuses a chosen sprite whose grip is past the limit. A target that writes grips calls it first. */
    public void checkGrips() {
        for (OpenSheet sheet : selection.sheets()) {
            Workspace.gripProblem(selection.spritesOf(sheet)).ifPresent(problem -> {
                throw new Failure(sheet.entry().file(), problem + ". Move the grip closer, or reset it.");
            });
        }
    }

    /** A clause that names each unknown op and its preset. */
    public static Stream<String> unknownOps(List<Recipe> recipes) {
        return recipes.stream()
                .flatMap(preset -> preset.steps().stream()
                        .filter(step -> !step.off() && step.tint() instanceof Tint.Unknown)
                        .map(step -> "the preset \"" + preset.name() + "\" has the unknown op \""
                                + step.tint().op() + "\""));
    }

    /** Returns the warnings. */
    private List<String> checkPresets() {
        if (recipes().isEmpty()) {
            throw new Failure(
                    "No preset is chosen that concerns these sheets, so there is nothing to export. Choose one, or the art as it is drawn.");
        }
        List<String> findings = Stream.of(selection.applied(), recipes())
                .flatMap(ExportJob::unknownOps)
                .toList();
        if (!findings.isEmpty() && !options.get(Exporter.ALLOW_UNKNOWN)) {
            throw new Failure(Words.capitalised(findings.get(0)) + ". Correct it, or allow unknown ops.");
        }
        return findings.stream()
                .map(finding -> finding + ", which recolours nothing.")
                .toList();
    }

    private void checkSprites() {
        if (selection.sprites().isEmpty()) {
            throw new Failure("No sprite is chosen, so there is nothing to export."
                    + selection.warnings().stream()
                            .findFirst()
                            .map(cause -> " " + Words.capitalised(cause))
                            .orElse(""));
        }
        List<String> missing = selection.sheets().stream()
                .map(OpenSheet::sheet)
                .flatMap(sheet -> exporter.copiesOthers()
                        ? sheet.artwork().folder().damage().stream().map(FolderFacts.Damage::message)
                        : sheet.missingArt().stream())
                .toList();
        if (!missing.isEmpty() && !options.get(Exporter.KEEP_GOING)) {
            throw Workspace.refusalToLeaveOut(missing);
        }
    }
}
