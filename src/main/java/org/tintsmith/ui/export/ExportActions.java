package org.tintsmith.ui.export;

import java.util.Set;
import javafx.stage.Window;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.SpriteSelection;

/** The commands that export. */
public final class ExportActions {
    public final Action export;
    public final Action exportAgain;
    public final Action exportPresets;
    public final Action contactSheet;

    public ExportActions(
            Document document, SpriteSelection selection, ExportController exporter, Prompts prompts, Window owner) {
        export = new Action(
                        "Export…",
                        () -> new ExportDialog(document, selection, prompts, owner, Set.of(), exporter::export).show())
                .icon(Icon.EXPORT)
                .key("Shortcut+E");
        exportAgain = new Action("Export again", () -> {
                    if (document.project().export().folder() == null) {
                        export.run();
                    } else {
                        exporter.exportAgain();
                    }
                })
                .key("Shortcut+Shift+E");
        exportPresets = new Action("Export presets…", exporter::exportPresets);
        contactSheet = new Action("Save a contact sheet…", exporter::saveContactSheet)
                .enabledWhen(
                        () -> selection.sheet().isPresent()
                                && !document.project().recipes().isEmpty(),
                        selection.changed(),
                        document.changed());
    }
}
