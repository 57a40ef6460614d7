package org.tintsmith.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Plans a mesh for each sprite that has a form. With several presets, each gets a folder. */
final class MeshExport {
    private MeshExport() {}

    static void plan(ExportJob job, ExportPlan plan, Progress progress) {
        OutputFolder out = new OutputFolder(job.out());
        List<String> empty = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Recolor> recolors = job.recolors(sheet);
            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                progress.advance(0, 0);
                String name = job.selection().fullName(sprite);
                Optional<String> refusal =
                        Limits.formRefusal(sprite.sprite().shape().quadCount());
                if (sprite.sprite().shape().isEmpty()) {
                    empty.add(name);
                } else if (refusal.isPresent()) {
                    refusals.add("the sprite " + name + " is skipped: " + refusal.get() + ".");
                } else {
                    for (int i = 0; i < recolors.size(); i++) {
                        OutputFolder folder = recolors.size() == 1
                                ? out
                                : out.folder(job.presets().get(i).name());
                        planSprite(
                                job,
                                plan,
                                sprite,
                                recolors.get(i),
                                folder.file(name, "", "." + job.target().id()));
                    }
                }
            }
        }
        if (plan.files().isEmpty() && !refusals.isEmpty()) {
            throw new Failure(refusals.get(0) + " No mesh is left to write.");
        }
        refusals.forEach(plan::warn);
        if (!empty.isEmpty()) {
            plan.warn("skipped " + Words.count(empty.size(), "empty sprite") + ": "
                    + empty.stream().limit(20).collect(joining(", ")) + (empty.size() > 20 ? " and more." : "."));
        }
    }

    private static void planSprite(ExportJob job, ExportPlan plan, OpenSprite sprite, Recolor recolor, Path file) {
        Picture texture = Picture.of(sprite.sprite()).recolored(recolor);
        Supplier<Mesh> mesh = () -> Mesh.of(
                sprite.sprite().shape(), sprite.gripPoint(), job.options().texelsPerUnit());
        if (job.target() == ExportTarget.GLB) {
            plan.addLazily(file, checkpoint -> GlbWriter.of(sprite.name(), mesh.get(), texture.png(checkpoint)));
            return;
        }
        String stem = FileNames.stem(file);
        plan.addLazily(file, checkpoint -> AtomicFile.Content.of(ObjWriter.geometry(mesh.get(), stem + ".mtl")));
        plan.addText(file.resolveSibling(stem + ".mtl"), ObjWriter.material(stem + ".png"));
        plan.addLazily(file.resolveSibling(stem + ".png"), texture::png);
    }
}
