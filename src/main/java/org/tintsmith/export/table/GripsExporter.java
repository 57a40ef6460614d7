package org.tintsmith.export.table;

import java.util.List;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.support.Progress;

/** A table of grips in one file, whose ending selects the target. */
public abstract class GripsExporter extends Exporter {
    private final String ending;

    GripsExporter(String extension, String label) {
        super(Family.GRIPS, "grips-" + extension, label, "Writes grips." + extension + ".", List.of());
        ending = "." + extension;
    }

    abstract String text(ChosenSprites selection, Progress progress);

    abstract boolean hasPoints();

    @Override
    public final String selector() {
        return ending;
    }

    @Override
    public final String fileName() {
        return "grips" + ending;
    }

    @Override
    public final ExportPlan plan(ExportJob job, Progress progress) {
        job.checkGrips();
        List<OpenSprite> sprites = job.selection().sprites();
        return ExportPlan.of(List.of(PlannedFile.ofText(job.file(), text(job.selection(), progress))))
                .withAnchors(new Anchors(sprites, hasPoints() ? sprites : List.of()));
    }
}
