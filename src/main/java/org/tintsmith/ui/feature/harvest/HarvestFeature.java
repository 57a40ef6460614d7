package org.tintsmith.ui.feature.harvest;

import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.file.FileFeature;

/** Turns a folder of recoloured copies into bases and presets. */
public final class HarvestFeature implements Feature {

    private final Prompts prompts;
    private final FileFeature file;

    public HarvestFeature(Prompts prompts, FileFeature file) {
        this.prompts = prompts;
        this.file = file;
    }

    @Override
    public void install(Workbench window) {
        HarvestController controller = new HarvestController(window, prompts, file.opener::dropUntouchedSample);
        window.menus.add(
                MenuGroup.FILE_EXCHANGE,
                new Action("Harvest a folder of recoloured copies…", controller::chooseAndHarvest));
    }
}
