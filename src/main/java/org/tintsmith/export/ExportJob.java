package org.tintsmith.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.render.Recolor;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/**
 * One export, from the dialog or the command line.
 *
 * @param out a folder; for a target of one file, that file or a folder to hold it
 * @param inputs files besides the selection's artwork that must not be written over
 */
public record ExportJob(
        ExportTarget target,
        Path out,
        Selection selection,
        List<Preset> presets,
        ExportOptions options,
        List<Path> inputs) {
    /** Works out every file and checks all that can be checked, without writing anything. */
    public ExportPlan plan(Progress progress) {
        ExportPlan plan = new ExportPlan(Stream.concat(selection.artworkFiles().stream(), inputs.stream())
                .toList());
        if (target.family() != ExportTarget.Family.GRIPS) {
            checkPresets(plan);
        }
        if (target.family() != ExportTarget.Family.ENGINE && selection.sprites().isEmpty()) {
            throw new Failure("No sprite is chosen, so there is nothing to export.");
        }
        switch (target) {
            case SAME -> new SheetBaker(this, plan, progress).planSameLayout();
            case SPLIT -> new SheetBaker(this, plan, progress).planSplit();
            case ATLAS -> new AtlasBaker(this, progress).plan(plan);
            case GLB, OBJ -> MeshExport.plan(this, plan, progress);
            case GRIPS_JSON -> plan.addText(file(), SpriteTables.gripsJson(selection, progress));
            case GRIPS_CSV -> plan.addText(file(), SpriteTables.gripsCsv(selection, progress));
            default -> EngineExport.plan(this, plan);
        }
        return plan;
    }

    /** What to give as {@code out} to export into a folder: a file in it, for a target of one file. */
    public static Path placeIn(Path folder, ExportTarget target) {
        return folder.resolve(
                switch (target) {
                    case GRIPS_JSON -> "grips.json";
                    case GRIPS_CSV -> "grips.csv";
                    case JSON -> "presets" + PresetFile.ENDING;
                    case GLSL -> "tints.glsl";
                    case RUST -> "tints.rs";
                    case LUANTI -> "tints.lua";
                    case SAME, SPLIT, ATLAS, GLB, OBJ, GODOT3, GODOT4 -> "";
                });
    }

    /** Where a target of one file goes. */
    Path file() {
        return Files.isDirectory(out) ? placeIn(out, target) : out;
    }

    /** One for each preset, in order. */
    List<Recolor> recolors(OpenSheet sheet) {
        return presets.stream()
                .map(preset -> Recolor.of(preset, sheet.entry().mode()))
                .toList();
    }

    /** A clause that names each unknown op and its preset. */
    public static Stream<String> unknownOps(List<Preset> presets) {
        return presets.stream()
                .flatMap(preset -> preset.steps().stream()
                        .filter(step -> step.tint() instanceof Tint.Unknown)
                        .map(step -> "the preset \"" + preset.name() + "\" has the unknown op \""
                                + step.tint().op() + "\""));
    }

    private void checkPresets(ExportPlan plan) {
        if (presets.isEmpty()) {
            throw new Failure("No preset is chosen, so there is nothing to export.");
        }
        unknownOps(presets).forEach(finding -> {
            if (!options.allowUnknown()) {
                throw new Failure(Words.capitalised(finding) + ". Correct it, or allow unknown ops.");
            }
            plan.warn(finding + ", which recolours nothing.");
        });
    }
}
