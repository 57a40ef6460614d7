package org.tintsmith.ui.feature.file;

import java.util.function.UnaryOperator;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.SpriteSelection;

/** The commands for projects and their sheets. */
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

    public FileActions(SpriteSelection selection, OpenController opener, SaveController saver, SheetController sheets) {
        UnaryOperator<Action> onSheet =
                action -> action.enabledWhen(() -> selection.entry().isPresent(), selection.changed());
        newProject = new Action("New project", opener::newProject).key("Shortcut+N");
        open = new Action("Open…", opener::chooseAndOpen).icon(Icon.OPEN).key("Shortcut+O");
        openSample = new Action("Open the sample", opener::openSample);
        save = new Action("Save", () -> saver.save(() -> {})).icon(Icon.SAVE).key("Shortcut+S");
        saveAs = new Action("Save as…", () -> saver.saveAs(() -> {})).key("Shortcut+Shift+S");
        addSheet = new Action("Add sheets…", sheets::chooseAndAdd)
                .icon(Icon.ADD_SHEET)
                .key("Shortcut+Shift+O");
        addFolder = new Action("Add a folder of images…", sheets::chooseAndAddFolder);
        removeSheet = onSheet.apply(new Action("Remove the sheet from the project", sheets::remove).icon(Icon.CLOSE));
        locate = onSheet.apply(new Action("Locate the sheet's file…", () -> sheets.locate(false)));
        locateFolder = onSheet.apply(new Action("Locate the sheet's folder…", () -> sheets.locate(true)));
        reload = onSheet.apply(new Action("Reload the sheet", sheets::reload).key("F5"));
        importPresets = new Action("Import presets…", opener::chooseAndImportPresets);
    }
}
