package org.tintsmith.export.mesh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tintsmith.detect.grip.SoftShadow;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.IdleWarnings;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.SourcePicture;
import org.tintsmith.export.Variant;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** Plans a mesh for each sprite that has a form.  */
public abstract class MeshExporter extends Exporter {
    public static final ExportOption<Double> TEXELS_PER_UNIT = ExportOption.decimal(
            "texelsPerUnit",
            "--texels-per-unit",
            "Pixels per unit (0: each sprite is one unit)",
            "One scale for all. Without it, each sprite's square is one unit.",
            0,
            0.001,
            1e6);

    public static final ExportOption<Boolean> UPRIGHT = ExportOption.flag(
            "upright",
            "--upright",
            "Stand each item upright",
            "Turn each mesh about its grip, so that the item points along +y.",
            false);

    /** The id is also the files' ending. */
    MeshExporter(String id, String label) {
        super(
                Family.MESH,
                id,
                label,
                "Writes a mesh of each sprite in each preset, with its grip as the origin.",
                List.of(NameTemplate.NAMES, TEXELS_PER_UNIT, UPRIGHT));
    }

    /** The files of one sprite in one preset. {@code fileFor} claims the sprite's name with a suffix. */
    abstract List<PlannedFile> files(
            Function<String, Path> fileFor, OpenSprite sprite, Supplier<Mesh> mesh, Picture texture);

    @Override
    public final ExportPlan plan(ExportJob job, Progress progress) {
        job.checkGrips();
        NameTemplate names = new NameTemplate(job);
        double texelsPerUnit = job.options().get(TEXELS_PER_UNIT);
        boolean upright = job.options().get(UPRIGHT);
        List<PlannedFile> files = new ArrayList<>();
        List<OpenSprite> gripped = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                progress.advance(0, 0);
                String name = job.selection().fullName(sprite);
                Optional<String> refusal =
                        Limits.formRefusal(sprite.solidShape().quadCount());
                if (sprite.solidShape().isEmpty()) {
                    empty.add(name);
                } else if (refusal.isPresent()) {
                    warnings.add("the sprite " + name + " is skipped: " + refusal.get() + ".");
                } else {
                    Supplier<Mesh> mesh = () -> Mesh.of(sprite, texelsPerUnit, upright);
                    SourcePicture original = SourcePicture.of(sprite);
                    if (!variants.isEmpty()) {
                        gripped.add(sprite);
                    }
                    for (Variant variant : variants) {
                        files(
                                        suffix -> names.file(sprite, variant, suffix, "." + id()),
                                        sprite,
                                        mesh,
                                        withoutShadow(original.tinted(variant), sprite.shadow()))
                                .forEach(file -> files.add(file.from(PlannedFile.Origin.of(sprite, variant))));
                    }
                }
            }
        }
        if (files.isEmpty() && !warnings.isEmpty()) {
            throw new Failure(warnings.get(0) + " No mesh is left to write.");
        }
        if (!empty.isEmpty()) {
            warnings.add(IdleWarnings.skippedEmpty(empty));
        }
        warnings.addAll(names.warnings());
        return new ExportPlan(files, warnings, List.of()).withAnchors(new Anchors(gripped, List.of()));
    }

    /** The front and the back are whole quads, so the shadow is cleared from their texture. */
    private static Picture withoutShadow(Picture texture, SoftShadow shadow) {
        return shadow.isEmpty()
                ? texture
                : texture.retouched(
                        texture, (y, row, original) -> Arrays.setAll(row, x -> shadow.covers(x, y) ? 0 : row[x]));
    }
}
