package org.tintsmith.export.mesh;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.project.OpenSprite;

/** Each form as one binary glTF file, with its texture inside. */
public final class GlbExporter extends MeshExporter {
    public GlbExporter() {
        super("glb", "3D forms as GLB");
    }

    @Override
    List<PlannedFile> files(Function<String, Path> fileFor, OpenSprite sprite, Supplier<Mesh> mesh, Picture texture) {
        return List.of(new PlannedFile(
                fileFor.apply(""), checkpoint -> GlbWriter.of(sprite.name(), mesh.get(), texture.png(checkpoint))));
    }
}
