package org.tintsmith.testing;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.tint.SheetMode;

/** Runs an exported shader in Mesa. */
public final class Mesa {
    private Mesa() {}

    /** The art in each of the first {@code presets} presets of the folder's {@code tints.glsl}. */
    public static List<PixelBuffer> draw(Path folder, String version, PixelBuffer art, int presets, SheetMode mode)
            throws Exception {
        Files.write(folder.resolve("art.rgba"), Pictures.rgba(art));
        Outcome.ofProgram(folder, "cc", Engines.SCRIPTS.resolve("draw.c"), "-o", "draw", "-lEGL", "-lGLESv2")
                .succeeded();
        Outcome.ofProgram(
                        folder,
                        folder.resolve("draw"),
                        version,
                        art.width(),
                        art.height(),
                        presets,
                        mode.foreground().packed())
                .succeeded();
        IntBuffer drawn = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("drawn.rgba")))
                .asIntBuffer();
        return IntStream.range(0, presets)
                .mapToObj(preset -> art.map(pixel -> Integer.rotateRight(drawn.get(), 8)))
                .toList();
    }
}
