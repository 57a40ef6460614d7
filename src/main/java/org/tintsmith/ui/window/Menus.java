package org.tintsmith.ui.window;

import java.util.List;
import java.util.Locale;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.tintsmith.support.Lists;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.feature.browser.SpriteActions;
import org.tintsmith.ui.feature.export.ExportActions;
import org.tintsmith.ui.feature.file.FileActions;
import org.tintsmith.ui.feature.grip.GripActions;
import org.tintsmith.ui.feature.tint.PresetActions;
import org.tintsmith.ui.storage.Settings;

/** The menu bar, which also holds every shortcut. */
final class Menus extends MenuBar {
    Menus(Controllers controllers, Actions actions, CanvasModes modes, Panels panels, Settings settings, Stage stage) {
        FileActions file = actions.file;
        ViewActions view = actions.view;
        PresetActions preset = actions.preset;
        SpriteActions sprite = actions.sprite;
        GripActions grip = actions.grip;
        ExportActions export = actions.export;
        stage.addEventFilter(KeyEvent.ANY, this::openByLetter);
        Menu recent = new Menu("Open recent");
        Menu fileMenu = menu(
                "_File",
                items(file.newProject, file.open, file.openSample),
                List.of(recent),
                items(file.save, file.saveAs),
                items(file.addSheet, file.addFolder, file.reload, file.locate, file.locateFolder, file.removeSheet),
                items(actions.harvest, file.importPresets, export.exportPresets),
                items(export.outputs, export.build, export.watch, export.contactSheet),
                items(actions.quit));
        fileMenu.setOnShowing(event -> {
            recent.getItems()
                    .setAll(items(settings.recentProjects().stream()
                            .map(path -> new Action(path.toString(), () -> controllers.opener.open(List.of(path))))
                            .toList()));
            recent.setDisable(recent.getItems().isEmpty());
        });

        getMenus()
                .addAll(
                        fileMenu,
                        menu(
                                "_Edit",
                                items(actions.undo, actions.redo),
                                items(grip.copy, grip.paste),
                                items(modes.tools),
                                items(sprite.selectAll, panels.find)),
                        menu(
                                "_View",
                                items(modes.modes),
                                items(view.zoomIn, view.zoomOut, view.fit, view.actualSize),
                                items(view.texelGrid, view.checker, view.onionSkin, view.gripsOnThumbnails),
                                List.of(
                                        menu("Overlays", items(view.overlays)),
                                        menu("Colour vision", items(view.visions)),
                                        menu(
                                                "Held",
                                                items(view.poses),
                                                items(view.swing, view.fist, view.quadOutlines))),
                                items(view.flash, view.play, view.pin),
                                items(panels.switchTab, panels.cycleFocus, view.dark)),
                        menu(
                                "_Preset",
                                items(
                                        preset.add,
                                        preset.duplicate,
                                        panels.renamePreset,
                                        preset.moveLeft,
                                        preset.moveRight,
                                        preset.delete),
                                items(preset.next, preset.previous, preset.nextStep, preset.previousStep),
                                Lists.inserted(
                                        items(
                                                preset.duplicateStep,
                                                preset.moveStepUp,
                                                preset.moveStepDown,
                                                preset.deleteStep),
                                        0,
                                        menu("Add step", items(preset.addStep))),
                                items(preset.loadPalette, preset.learn)),
                        menu(
                                "P_art",
                                items(
                                        actions.part.add,
                                        actions.part.find,
                                        actions.part.fromLayers,
                                        actions.part.delete),
                                items(actions.part.copyPaint, actions.part.clearPaint)),
                        menu(
                                "_Sprite",
                                items(sprite.next, sprite.previous, sprite.nextSheet, panels.renameSprite),
                                List.of(
                                        menu("Set grip", items(grip.rules)),
                                        menu("Nudge grip", items(grip.nudges)),
                                        grip.swap.menuItem(),
                                        grip.reset.menuItem()),
                                items(grip.review, grip.accept),
                                items(sprite.slice, sprite.dropOrphans)),
                        menu(
                                "_Help",
                                items(
                                        new Action("Shortcuts", () -> HelpDialogs.showShortcuts(stage, getMenus()))
                                                .key("F1"),
                                        new Action("About Tintsmith", () -> HelpDialogs.showAbout(stage)))));
    }

    /**
     * JavaFX closes a menu again when Alt is let go, and gives the bar the keys after an Alt+click on the canvas. So Alt
     * is kept from it, and the letters are handled here.
     */
    private void openByLetter(KeyEvent event) {
        if (event.getCode() == KeyCode.ALT) {
            event.consume();
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED
                && event.isAltDown()
                && !event.isShortcutDown()
                && !System.getProperty("os.name").startsWith("Mac")) {
            getMenus().stream()
                    .filter(menu -> menu.getText()
                            .toUpperCase(Locale.ROOT)
                            .contains("_" + event.getCode().getChar()))
                    .findFirst()
                    .ifPresent(menu -> {
                        menu.show();
                        event.consume();
                    });
        }
    }

    private static List<MenuItem> items(Action... actions) {
        return items(List.of(actions));
    }

    private static List<MenuItem> items(List<Action> actions) {
        return actions.stream().map(Action::menuItem).toList();
    }

    /** The groups, with a line between each two. */
    @SafeVarargs
    private static Menu menu(String title, List<? extends MenuItem>... groups) {
        Menu menu = new Menu(title);
        for (List<? extends MenuItem> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(group);
        }
        return menu;
    }
}
