package org.tintsmith.ui.feature.file;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.slicing.SlicingFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;

/** Opens, saves and closes projects, and adds their sheets. */
public final class FileFeature implements Feature {

    public final SheetController sheets;
    public final SaveController saver;
    public final OpenController opener;
    public final Action addSheet;
    public final Action removeSheet;
    public final Action locate;
    public final Action reload;
    private final EditorModel model;
    private final Prompts prompts;
    private final Settings settings;

    public FileFeature(
            EditorModel model, Prompts prompts, Settings settings, SampleProject sample, SlicingFeature slicing) {
        this.model = model;
        this.prompts = prompts;
        this.settings = settings;
        sheets = new SheetController(
                model.document,
                model.jobs,
                model.library,
                model.selection,
                model.filter,
                model.options,
                prompts,
                slicing.controller);
        saver = new SaveController(model.document, model.jobs, model.library, prompts, sample);
        opener =
                new OpenController(model.document, model.jobs, model.presets, prompts, saver, sheets, settings, sample);
        new PlaceMemory(model.document, model.selection, model.presets, model.options, settings).start();

        addSheet = new Action("Add sheets…", sheets::chooseAndAdd)
                .icon(Icon.ADD_SHEET)
                .key("Shortcut+Shift+O");
        removeSheet =
                onSheet("Remove the sheet from the project", sheets::remove).icon(Icon.CLOSE);
        locate = onSheet("Locate the sheet's file…", () -> sheets.locate(false));
        reload = onSheet("Reload the sheet", sheets::reload).key("F5");
    }

    @Override
    public void install(Workbench window) {
        Stage stage = window.stage;
        Action open = new Action("Open…", opener::chooseAndOpen).icon(Icon.OPEN).key("Shortcut+O");
        Action save =
                new Action("Save", () -> saver.save(() -> {})).icon(Icon.SAVE).key("Shortcut+S");
        window.menus.add(
                MenuGroup.FILE_OPEN,
                new Action("New project", opener::newProject).key("Shortcut+N"),
                open,
                new Action("Open the sample", opener::openSample));
        window.menus.addChangingSubmenu(
                MenuGroup.FILE_RECENT,
                "Open recent",
                () -> settings.recentProjects().stream()
                        .map(path -> new Action(path.toString(), () -> opener.open(List.of(path))))
                        .toList());
        window.menus.add(
                MenuGroup.FILE_SAVE,
                save,
                new Action("Save as…", () -> saver.saveAs(() -> {})).key("Shortcut+Shift+S"));
        window.menus.add(
                MenuGroup.FILE_SHEETS,
                addSheet,
                new Action("Add a folder of images…", sheets::chooseAndAddFolder),
                reload,
                locate,
                onSheet("Locate the sheet's folder…", () -> sheets.locate(true)),
                removeSheet);
        window.menus.add(
                MenuGroup.FILE_QUIT,
                new Action("Quit", () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                        .key("Shortcut+Q"));
        window.add(Workbench.Area.TOOL_BAR_START, open.iconButton(), save.iconButton());
        Signal.follow(
                () -> stage.setTitle((model.document.isModified() ? "*" : "") + saver.name() + " – Tintsmith"),
                model.document.changed());
        acceptDrops(stage.getScene());
    }

    /** Runs {@code quit} unless the user would rather keep an export going, or keep unsaved work. */
    public void confirmQuit(Runnable quit) {
        if (!model.jobs.isWriting()
                || prompts.confirm(
                        "Quit during the build?",
                        "It is cancelled, and the files of the last build stay as they are.",
                        "Quit",
                        "Keep building")) {
            saver.confirmUnsavedChanges(quit);
        }
    }

    private Action onSheet(String label, Runnable effect) {
        return new Action(label, effect)
                .enabledWhen(() -> model.selection.entry().isPresent(), model.selection.changed());
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(!files.isEmpty());
            opener.open(files);
        });
    }
}
