package org.tintsmith.testing;

import java.util.List;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;

/** Projects for tests. */
public final class Projects {
    private Projects() {}

    /** No sheets, and "original" and the stock effects for every sheet. */
    public static Project withEffects() {
        return Project.of(List.of(), Lists.inserted(StockPresets.EFFECTS, 0, Preset.ORIGINAL));
    }
}
