package org.tintsmith.export.table;

import org.tintsmith.export.ChosenSprites;
import org.tintsmith.support.Progress;

/** The grips as CSV. */
public final class CsvGripsExporter extends GripsExporter {
    public CsvGripsExporter() {
        super("csv", "Grip table as CSV");
    }

    @Override
    boolean hasPoints() {
        return false;
    }

    @Override
    String text(ChosenSprites selection, Progress progress) {
        return SpriteTables.gripsCsv(selection, progress);
    }
}
