package org.tintsmith.export.mesh;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.support.FileNames;

/** Each form as an OBJ file, with its material and its texture beside it. */
public final class ObjExporter extends MeshExporter {
    public ObjExporter() {
        super("obj", "3D forms as OBJ");
    }

    @Override
    List<PlannedFile> files(Path file, String spriteName, Supplier<Mesh> mesh, Picture texture) {
        String stem = FileNames.stem(file);
        return List.of(
                new PlannedFile(
                        file, checkpoint -> AtomicFile.Content.of(ObjWriter.geometry(mesh.get(), stem + ".mtl"))),
                PlannedFile.ofText(file.resolveSibling(stem + ".mtl"), ObjWriter.material(stem + ".png")),
                new PlannedFile(file.resolveSibling(stem + ".png"), texture::png));
    }
}
