package org.tintsmith.export.mesh;

import com.google.common.primitives.Bytes;
import java.nio.file.Path;
import java.util.Arrays;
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

    /** The bytes of a file from its texture's PNG on, which is the last thing in it. */
    public static byte[] textureOf(byte[] glb) {
        int start = Bytes.indexOf(glb, new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'});
        return Arrays.copyOfRange(glb, Math.max(0, start), glb.length);
    }

    @Override
    List<PlannedFile> files(Function<String, Path> fileFor, OpenSprite sprite, Supplier<Mesh> mesh, Picture texture) {
        return List.of(new PlannedFile(
                fileFor.apply(""), checkpoint -> GlbWriter.of(sprite.name(), mesh.get(), texture.png(checkpoint))));
    }
}
