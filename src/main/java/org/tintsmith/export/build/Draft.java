package org.tintsmith.export.build;

import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;

/** The planned files of an output, before they are compared with its record. */
record Draft(ExportJob job, ExportPlan plan, FileSources sources, Extent extent) {
    /** What was planned. The last build's other files are still right, unless someone has altered them. */
    enum Extent {
        ALL,
        /** See {@link ChangedSprites}. The job has all the art. */
        CHANGED_SPRITES,
        /** See {@link RepaintedImages}. The job has those images alone. */
        REPAINTED_IMAGES
    }

    boolean isWhole() {
        return extent == Extent.ALL;
    }
}
