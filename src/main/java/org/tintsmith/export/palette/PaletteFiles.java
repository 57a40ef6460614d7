package org.tintsmith.export.palette;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.OutputFolder;

/**
 * A palette export, as an engine's shader is given it.
 *
 * @param indexFiles one for each page of each chosen sheet, in order
 */
public record PaletteFiles(
        ExportJob job, Palettes palettes, OutputFolder out, List<Path> indexFiles, Path palettesFile) {}
