package org.tintsmith.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.FigureSheet;
import org.tintsmith.workspace.FolderOptions;
import org.tintsmith.workspace.SheetOverrides;
import org.tintsmith.workspace.Workspace;

/**
 * One export, from the dialog or the command line.
 *
 * @param out a folder; for a target of one file, that file or a folder to hold it
 * @param presets the chosen ones, with all else that their file holds
 * @param inputs files besides the selection's artwork that must not be written over
 * @param warnings what was left out as the job was opened
 */
public record ExportJob(
        Exporter exporter,
        Path out,
        Selection selection,
        PresetFile.Contents presets,
        ExportOptions options,
        List<Path> inputs,
        List<String> warnings) {
    /** A job from which nothing was left out. */
    public ExportJob(
            Exporter exporter,
            Path out,
            Selection selection,
            PresetFile.Contents presets,
            ExportOptions options,
            List<Path> inputs) {
        this(exporter, out, selection, presets, options, inputs, List.of());
    }

    /** The job that stored settings describe. They must have a folder. The sheets are read afresh from disk. */
    public static ExportJob open(
            Exporter exporter, Project project, ExportSettings settings, List<Path> inputs, Progress progress) {
        String figure = exporter.usesSprites() ? settings.figure() : null;
        List<Recipe> chosen =
                exporter.usesPresets() ? settings.withFigure(figure).choose(project.recipes()) : List.of();
        boolean readsArt = exporter.readsArt(project, chosen);
        List<String> warnings = new ArrayList<>();
        Selection selection = figure == null
                ? new Selection(
                        Workspace.open(
                                        project,
                                        sheet -> readsArt && settings.includes(sheet),
                                        SheetOverrides.NONE,
                                        new FolderOptions(
                                                FolderRules.NONE,
                                                exporter.family() == Exporter.Family.GRIPS || !exporter.usesSprites()
                                                        ? List.of()
                                                        : List.of(requireNonNull(settings.folder())),
                                                List.of(),
                                                settings.options().get(Exporter.KEEP_GOING)),
                                        Workspace.Listener.NONE,
                                        progress)
                                .sheets(),
                        settings::includes,
                        settings.picksSprites(),
                        project.sheets().size() > 1)
                : Selection.of(FigureSheet.open(
                        project, figure, SheetOverrides.NONE, Workspace.Listener.NONE, warnings::add, progress));
        selection
                .sheets()
                .forEach(sheet -> sheet.sheet().missingArt().forEach(missing -> warnings.add("left out " + missing)));
        if (figure == null) {
            selection.sheets().forEach(sheet -> unknownSprites(settings, sheet).ifPresent(warnings::add));
        }
        return new ExportJob(
                exporter,
                requireNonNull(settings.folder()).resolve(exporter.fileName()),
                selection,
                PresetFile.Contents.of(project).narrowedTo(chosen),
                settings.options(),
                inputs,
                warnings);
    }

    /** The same job for one of its sheets, whose sprites keep their names. */
    public ExportJob limitedTo(OpenSheet sheet) {
        Selection one = new Selection(
                List.of(sheet), selection.chosen(), selection.isPartial(), selection.qualified(), selection.applied());
        return new ExportJob(exporter, out, one, presets, options, inputs, warnings);
    }

    public List<Recipe> recipes() {
        return presets.recipes();
    }

    /** Where a target of one file goes. */
    public Path file() {
        return Files.isDirectory(out) ? out.resolve(exporter.fileName()) : out;
    }

    public List<Variant> variants(OpenSheet sheet) {
        return Variant.of(recipes(), new PartRules(presets.parts()), sheet);
    }

    /** Refuses a chosen sprite whose grip is past the limit. A target that writes grips calls it first. */
    public void checkGrips() {
        for (OpenSheet sheet : selection.sheets()) {
            Workspace.gripProblem(selection.spritesOf(sheet)).ifPresent(problem -> {
                throw new Failure(sheet.entry().file(), problem + ". Move the grip closer, or reset it.");
            });
        }
    }

    private static Optional<String> unknownSprites(ExportSettings settings, OpenSheet sheet) {
        List<String> keys = Stream.ofNullable(settings.sprites())
                .flatMap(chosen -> chosen.getOrDefault(sheet.entry().name(), Set.of()).stream())
                .filter(key -> sheet.sheet().sprite(key).isEmpty())
                .sorted()
                .toList();
        return keys.stream()
                .findFirst()
                .map(key -> "the sheet \"" + sheet.entry().name() + "\" has no sprite with the key \"" + key + "\""
                        + (keys.size() > 1
                                ? ", nor " + Words.count(keys.size() - 1L) + " more of those chosen."
                                : "."));
    }

    /** A clause that names each unknown op and its preset. */
    public static Stream<String> unknownOps(List<Recipe> recipes) {
        return recipes.stream()
                .flatMap(preset -> preset.steps().stream()
                        .filter(step -> !step.off() && step.tint() instanceof Tint.Unknown)
                        .map(step -> "the preset \"" + preset.name() + "\" has the unknown op \""
                                + step.tint().op() + "\""));
    }
}
