package org.tintsmith.ui.action;

import java.util.function.UnaryOperator;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.export.ExportDialog;
import org.tintsmith.ui.model.EditorModel;

/** Projects, sheets and exports. */
public final class FileActions {
    public final Action newProject;
    public final Action open;
    public final Action openSample;
    public final Action save;
    public final Action saveAs;
    public final Action addSheet;
    public final Action addFolder;
    public final Action removeSheet;
    public final Action locate;
    public final Action locateFolder;
    public final Action reload;
    public final Action importPresets;
    public final Action exportPresets;
    public final Action export;
    public final Action exportAgain;
    public final Action contactSheet;
    public final Action quit;

    FileActions(EditorModel model, Controllers controllers, Stage stage) {
        UnaryOperator<Action> onSheet =
                action -> action.enabledWhen(() -> model.sprites.entry().isPresent(), model.sprites.changed());
        newProject = new Action("New project", controllers.opener::newProject).key("Shortcut+N");
        open = new Action("Open…", controllers.opener::chooseAndOpen)
                .icon(Icon.OPEN)
                .key("Shortcut+O");
        openSample = new Action("Open the sample", controllers.opener::openSample);
        save = new Action("Save", () -> controllers.saver.save(() -> {}))
                .icon(Icon.SAVE)
                .key("Shortcut+S");
        saveAs = new Action("Save as…", () -> controllers.saver.saveAs(() -> {})).key("Shortcut+Shift+S");
        addSheet = new Action("Add sheets…", controllers.sheets::chooseAndAdd)
                .icon(Icon.ADD_SHEET)
                .key("Shortcut+Shift+O");
        addFolder = new Action("Add a folder of images…", controllers.sheets::chooseAndAddFolder);
        removeSheet = onSheet.apply(
                new Action("Remove the sheet from the project", controllers.sheets::remove).icon(Icon.CLOSE));
        locate = onSheet.apply(new Action("Locate the sheet's file…", () -> controllers.sheets.locate(false)));
        locateFolder = onSheet.apply(new Action("Locate the sheet's folder…", () -> controllers.sheets.locate(true)));
        reload = onSheet.apply(
                new Action("Reload the sheet", () -> model.library.reload(model.sprites.sheetName())).key("F5"));
        importPresets = new Action("Import presets…", controllers.opener::chooseAndImportPresets);
        exportPresets = new Action("Export presets…", controllers.exporter::exportPresets);
        export = new Action(
                        "Export…",
                        () -> new ExportDialog(
                                        model.document,
                                        model.sprites,
                                        controllers.prompts,
                                        stage,
                                        controllers.exporter::export)
                                .show())
                .icon(Icon.EXPORT)
                .key("Shortcut+E");
        exportAgain = new Action("Export again", () -> {
                    if (model.document.project().export().folder() == null) {
                        export.run();
                    } else {
                        controllers.exporter.exportAgain();
                    }
                })
                .key("Shortcut+Shift+E");
        contactSheet = new Action("Save a contact sheet…", controllers.exporter::saveContactSheet)
                .enabledWhen(
                        () -> model.sprites.sheet().isPresent() && model.presets.index() >= 0,
                        model.sprites.changed(),
                        model.presets.changed());
        quit = new Action("Quit", () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                .key("Shortcut+Q");
    }
}
