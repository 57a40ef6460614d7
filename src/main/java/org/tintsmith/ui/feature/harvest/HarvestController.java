package org.tintsmith.ui.feature.harvest;

import java.util.List;
import javafx.stage.Window;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Harvests a folder in the background, and adds what the artist accepts as one undo step. */
final class HarvestController {
    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final ViewOptions options;
    private final Prompts prompts;
    private final Window owner;
    private final Runnable beforeAdding;

    /** {@code beforeAdding} runs only once a harvest has been accepted, and may replace the project. */
    HarvestController(Workbench window, Prompts prompts, Runnable beforeAdding) {
        document = window.model.document;
        jobs = window.model.jobs;
        selection = window.model.selection;
        options = window.model.options;
        this.prompts = prompts;
        owner = window.stage;
        this.beforeAdding = beforeAdding;
    }

    public void chooseAndHarvest() {
        prompts.chooseFolder("Harvest a folder of recoloured copies")
                .ifPresent(folder -> jobs.start(
                        "Harvesting " + FileNames.of(folder),
                        progress -> HarvestPreview.of(folder, progress),
                        found -> HarvestDialog.show(owner, options, found, () -> add(found))));
    }

    private void add(HarvestPreview found) {
        List<SheetEntry> bases =
                found.bases().stream().map(HarvestPreview.Base::entry).toList();
        beforeAdding.run();
        document.afterEdits(() -> {
            Project before = document.project();
            document.edit("Harvest", project -> found.source().addTo(project, bases));
            Project after = document.project();
            after.sheets().stream()
                    .filter(sheet -> sheet.file().equals(bases.get(0).file()))
                    .findFirst()
                    .ifPresent(sheet -> selection.showSheet(sheet.name()));
            jobs.notice()
                    .set("Added "
                            + Words.count(
                                    after.sheets().size() - before.sheets().size(), "sheet") + " and "
                            + Words.count(
                                    after.recipes().size() - before.recipes().size(), "preset")
                            + ". The folder is untouched.");
        });
    }
}
