package org.tintsmith.export.palette;

import java.util.List;
import java.util.function.Function;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;

/**
 * An engine's shader for the palette export, with the code that loads it.
 *
 * @param id the value of {@code --engine}, which projects store
 * @param planner plans the files that go beside {@code palettes.png}
 */
public record PaletteShader(String id, Function<PaletteFiles, ExportPlan> planner) {
    public PaletteShader(String id, Writer writer) {
        this(id, export -> ExportPlan.of(writer.files(export.palettes(), export.out())));
    }

    /** Plans the files of an engine that needs nothing of the sprites. */
    public interface Writer {
        List<PlannedFile> files(Palettes palettes, OutputFolder out);
    }

    /** A text file called {@code palette}, with this ending. */
    public static PlannedFile file(OutputFolder out, String ending, String text) {
        return PlannedFile.ofText(out.file("palette", "", ending), text);
    }
}
