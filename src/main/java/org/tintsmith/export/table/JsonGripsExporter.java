package org.tintsmith.export.table;

import org.tintsmith.export.ChosenSprites;
import org.tintsmith.support.Progress;

/** The grips as JSON. */
public final class JsonGripsExporter extends GripsExporter {
    public JsonGripsExporter() {
        super("json", "Grip table as JSON");
    }

    @Override
    boolean hasPoints() {
        return true;
    }

    @Override
    String text(ChosenSprites selection, Progress progress) {
        return SpriteTables.gripsJson(selection, progress);
    }
}
