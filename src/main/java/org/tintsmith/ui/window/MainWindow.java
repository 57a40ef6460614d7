package org.tintsmith.ui.window;

import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Resources;
import org.tintsmith.ui.canvas.CanvasController;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Menus;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.storage.Settings;

/** Lays out what the features add, and handles what concerns the whole window: its theme, its focus and its closing. */
public final class MainWindow {
    private static final Set<KeyCode> SAVING_KEYS =
            Set.of(KeyCode.S, KeyCode.B, KeyCode.E, KeyCode.N, KeyCode.O, KeyCode.D, KeyCode.T, KeyCode.Q);

    private final Stage stage;
    private final EditorModel model;

    private final Panels panels;
    private final WindowMemory memory;
    private final Scene scene;

    /** {@code closed} runs once the user has agreed to close, and the window has gone. */
    public MainWindow(Stage stage, EditorModel model, Features features, Settings settings, Runnable closed) {
        this.stage = stage;
        this.model = model;
        StackPane root = new StackPane();
        memory = new WindowMemory(settings);
        // A scene without a size would first be laid out at the one that it prefers.
        scene = new Scene(root, memory.size().x(), memory.size().y());
        stage.setScene(scene);
        memory.rememberTheme(model.options);
        Signal.follow(() -> Theme.apply(scene, model.options.dark.get()), model.options.dark);
        Workbench window = new Workbench(model, stage);
        addViewActions(window.menus, window.viewActions);
        features.install(window);

        memory.rememberView(model.options, window.inspectors());
        window.canvas.start();
        CanvasModes modes = new CanvasModes(model.options, window.canvas, window.inspectors());
        CanvasController pointer = new CanvasController(model.selection, model.presets, model.options, window.canvas);
        panels = new Panels(window, modes);
        addWindowActions(window.menus, modes);
        MainMenuBar menus = new MainMenuBar(window.menus, stage);
        BorderPane frame = new BorderPane(panels);
        frame.setTop(new VBox(menus, new Tools(window, modes)));
        frame.setBottom(new StatusLine(window, pointer.readout()));
        frame.setMinSize(0, 0);
        root.getChildren().add(frame);
        root.getChildren().addAll(window.nodes(Workbench.Area.OVER_ALL));
        // Without a graphics card, clearing to a colour is much quicker than filling the root with it at each frame.
        root.getStyleClass().add("main-window");
        scene.fillProperty()
                .bind(menus.backgroundProperty()
                        .map(background -> background.getFills().get(0).getFill()));
        pointer.watchHeldKeys(scene);
        separateGestures();

        stage.setMinWidth(980);
        stage.setMinHeight(520);
        stage.getIcons()
                .addAll(
                        new Image(Resources.url("ui/icons/tintsmith-32.png")),
                        new Image(Resources.url("ui/icons/tintsmith-128.png")));
        stage.setOnCloseRequest(event -> {
            event.consume();
            Field.commitFocused(scene);
            features.get(FileFeature.class).confirmQuit(() -> {
                memory.store(stage, panels);
                stage.hide();
                closed.run();
            });
        });
    }

    public void show() {
        Fonts.await();
        memory.show(stage, panels);
        panels.focusFirst();
    }

    private static void addViewActions(Menus menus, ViewActions view) {
        menus.add(MenuGroup.VIEW_ZOOM, view.zoomIn, view.zoomOut, view.fit, view.actualSize);
        menus.add(MenuGroup.VIEW_SWITCHES, view.texelGrid, view.checker, view.onionSkin, view.gripsOnThumbnails);
        menus.addSubmenu(MenuGroup.VIEW_SUBMENUS, "Overlays", List.of(view.overlays));
        menus.addSubmenu(MenuGroup.VIEW_SUBMENUS, "Colour vision", List.of(view.visions));
    }

    private void addWindowActions(Menus menus, CanvasModes modes) {
        ObjectProperty<Inspector> front = model.options.inspector;
        menus.add(MenuGroup.EDIT_TOOLS, modes.tools);
        menus.add(MenuGroup.VIEW_MODES, modes.modes);
        menus.add(
                MenuGroup.VIEW_WINDOW,
                new Action("Next panel on the right", () -> front.set(Lists.after(modes.inspectors(), front.get())))
                        .key("T"),
                new Action("Go to the next panel", panels::focusNext).key("F6"),
                Action.toggle("Dark theme", model.options.dark));
    }

    /** Each press or change of focus starts a new undo step, after what was being typed has been taken. */
    private void separateGestures() {
        Signal.onChange(model.document::endGesture, scene.focusOwnerProperty());
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (scene.getFocusOwner() instanceof Field field && !field.isHover()) {
                field.commit();
            }
            model.document.endGesture();
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && SAVING_KEYS.contains(event.getCode())) {
                Field.commitFocused(scene);
            }
        });
    }
}
