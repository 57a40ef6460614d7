package org.tintsmith.export.bake;

import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.atlas.AtlasPlanner;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;

/** Bakes every sprite in every preset into a packed atlas. */
public final class AtlasExporter extends BakeExporter {
    public AtlasExporter() {
        super(
                "atlas",
                "Packed atlas with grips",
                "Packs the sprites onto pages, with their grips and animations, for Phaser, Pixi, libGDX or Godot.",
                Lists.appended(AtlasOptions.ALL, INDEXED));
    }

    @Override
    public ExportOptions suggestedOptions(String outputName) {
        return AtlasOptions.suggested(outputName);
    }

    @Override
    public boolean writesEachPivot(ExportOptions options) {
        return AtlasOptions.writesEachPivot(options);
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        return AtlasPlanner.plan(job, job.options().get(INDEXED), progress);
    }
}
