package org.tintsmith.export.mesh;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.FileNames;

/** Each form as an OBJ file, with its material and its texture beside it. */
public final class ObjExporter extends MeshExporter {
    public ObjExporter() {
        super("obj", "3D forms as OBJ");
    }

    @Override
    List<PlannedFile> files(Path file, OpenSprite sprite, Supplier<Mesh> mesh, Picture texture) {
        String stem = FileNames.stem(file);
        return List.of(
                new PlannedFile(
                        file, checkpoint -> AtomicFile.Content.of(ObjWriter.geometry(mesh.get(), stem + ".mtl"))),
                PlannedFile.ofText(file.resolveSibling(stem + ".mtl"), ObjWriter.material(stem + ".png")),
                new PlannedFile(
                        file.resolveSibling(stem + ".png"),
                        tested(texture, sprite.owner().entry().alphaThreshold())::png));
    }

    /** OBJ has no alpha test, so a threshold that the artist chose is applied to the texture itself. */
    private static Picture tested(Picture texture, int minAlpha) {
        return minAlpha == SpriteShape.MIN_OPAQUE_ALPHA
                ? texture
                : texture.recolored((from, to, count) -> {
                    for (int i = 0; i < count; i++) {
                        to[i] = Argb.alpha(from[i]) < minAlpha ? from[i] & Argb.RGB_MASK : from[i];
                    }
                });
    }
}
