package org.tintsmith.export.bake;

import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.project.ExportOption;

/** A target that writes tinted pixels, and so is exact for every preset. */
public abstract class BakeExporter extends Exporter {
    public static final ExportOption<Boolean> INDEXED = ExportOption.flag(
            "indexed",
            "--indexed",
            "Indexed PNG, for at most 256 colours",
            "Write PNGs with a palette; for at most 256 colours.",
            false);

    protected BakeExporter(String id, String label, String description, List<ExportOption<?>> options) {
        super(Family.BAKE, id, label, description, options);
    }
}
