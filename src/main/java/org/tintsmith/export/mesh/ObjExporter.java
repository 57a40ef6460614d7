package org.tintsmith.export.mesh;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.FileNames;

/** Each form as an OBJ file, with its material, its texture and its cut-out beside it. */
public final class ObjExporter extends MeshExporter {
    public ObjExporter() {
        super("obj", "3D forms as OBJ");
    }

    @Override
    List<PlannedFile> files(Function<String, Path> fileFor, OpenSprite sprite, Supplier<Mesh> mesh, Picture texture) {
        Path file = fileFor.apply("");
        String stem = FileNames.stem(file);
        String cutOut = FileNames.stem(fileFor.apply(".alpha")) + ".png";
        int minAlpha = sprite.owner().entry().minSolidAlpha();
        return List.of(
                new PlannedFile(
                        file, checkpoint -> AtomicFile.Content.of(ObjWriter.geometry(mesh.get(), stem + ".mtl"))),
                PlannedFile.ofText(file.resolveSibling(stem + ".mtl"), ObjWriter.material(stem + ".png", cutOut)),
                new PlannedFile(file.resolveSibling(stem + ".png"), tested(texture, minAlpha)::png),
                new PlannedFile(file.resolveSibling(cutOut), cutOut(texture, minAlpha)::png));
    }

    /** Readers differ in the channel that they take for {@code map_d}, so all four hold the same. */
    private static Picture cutOut(Picture texture, int minAlpha) {
        return texture.recolored((from, to, count) -> {
            for (int i = 0; i < count; i++) {
                to[i] = Argb.alpha(from[i]) < minAlpha ? 0 : Argb.ALPHA_MASK | Argb.RGB_MASK;
            }
        });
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
