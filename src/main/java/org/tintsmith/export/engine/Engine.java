package org.tintsmith.export.engine;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.palette.PaletteShader;

/**
 * What one game engine offers. To add an engine, implement this in a folder of its own, and list it in {@code Engines}.
 * The choices on the command line and in the editor follow from that list.
 */
public interface Engine {
    /** Its name, as an answer to "Which engine?". */
    String label();

    /** Whether a file is the one by which this engine knows a game's folder. It may read the file. */
    default boolean isProjectFile(Path file) {
        return false;
    }

    /** Targets of its own. A target's family says which command has it, such as {@code bake --layout}. */
    default List<Exporter> targets() {
        return List.of();
    }

    /** The values of {@code --atlas-format} that it reads. */
    default List<AtlasFormat> atlasFormats() {
        return List.of();
    }

    /** The values of the palette export's {@code --engine} that it runs. */
    default List<PaletteShader> paletteShaders() {
        return List.of();
    }
}
