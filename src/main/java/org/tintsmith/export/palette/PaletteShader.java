package org.tintsmith.export.palette;

import java.util.List;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;

/**
 * An engine's shader for the palette export, with the code that loads it.
 *
 * @param id the value of {@code --engine}, which projects store
 */
public record PaletteShader(String id, Writer writer) {
    /** Plans the files that go beside {@code palettes.png}. */
    public interface Writer {
        List<PlannedFile> files(Palettes palettes, OutputFolder out);
    }

    /** A text file called {@code palette}, with this ending. */
    public static PlannedFile file(OutputFolder out, String ending, String text) {
        return PlannedFile.ofText(out.file("palette", "", ending), text);
    }
}
