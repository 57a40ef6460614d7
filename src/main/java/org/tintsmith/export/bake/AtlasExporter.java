package org.tintsmith.export.bake;

import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.project.ExportOption;
import org.tintsmith.support.Progress;

/** Bakes every sprite in every preset into one packed atlas. */
public final class AtlasExporter extends BakeExporter {
    public static final ExportOption<Integer> PADDING = ExportOption.whole(
            "padding", "--padding", "Padding", "Atlas: clear pixels between frames (default 2).", 2, 0, 256);
    public static final ExportOption<Integer> EXTRUDE = ExportOption.whole(
            "extrude", "--extrude", "Repeat edges", "Atlas: repeat each frame's edge pixels N times.", 0, 0, 256);
    public static final ExportOption<Boolean> TRIM =
            ExportOption.flag("trim", "--no-trim", "Trim", "Atlas: keep each frame's clear border.", true);

    public AtlasExporter() {
        super(
                "atlas",
                "Packed atlas with grips",
                "Writes atlas.png and atlas.json (TexturePacker hash), with the grips as pivots.",
                List.of(PADDING, EXTRUDE, TRIM, INDEXED));
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        job.checkGrips();
        return ExportPlan.of(new AtlasBaker(job, progress).files());
    }
}
