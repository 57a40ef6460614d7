package org.tintsmith.ui.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.tintsmith.support.Resources;
import org.tintsmith.ui.canvas.CanvasController;
import org.tintsmith.ui.canvas.CanvasModes;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.feature.file.OpenController;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.storage.Settings;

/** Puts the panels on a stage, and handles what concerns the whole window: theme, title, dropping and closing. */
public final class MainWindow {
    private static final KeyCombination REDO_TOO = KeyCombination.valueOf("Shortcut+Y");
    private static final Set<KeyCode> SAVING_KEYS =
            Set.of(KeyCode.S, KeyCode.B, KeyCode.E, KeyCode.N, KeyCode.O, KeyCode.D, KeyCode.T, KeyCode.Q);

    private final Stage stage;
    private final EditorModel model;
    private final Actions actions;
    private final Panels panels;
    private final WindowMemory memory;
    private final Scene scene;

    /** {@code closed} runs once the user has agreed to close, and the window has gone. */
    public MainWindow(Stage stage, EditorModel model, Controllers controllers, Settings settings, Runnable closed) {
        this.stage = stage;
        this.model = model;
        memory = new WindowMemory(settings);
        memory.rememberView(model.options);
        Signal.follow(this::applyTheme, model.options.dark);
        Preview preview = new Preview(
                model.selection, model.presets, model.tinting, model.highlight, model.playback, model.options);
        CanvasView canvas = new CanvasView(model.selection, model.library, model.options, model.playback);
        actions = new Actions(model, controllers, canvas, stage);
        CanvasModes modes = CanvasSetup.install(canvas, preview, model, controllers, actions);
        CanvasController pointer = new CanvasController(model.selection, model.presets, model.options, canvas);
        panels = new Panels(model, controllers, actions, canvas, modes);
        Menus menus = new Menus(controllers, actions, modes, panels, settings, stage);
        VBox top = new VBox(menus, new Tools(model.options, actions, modes, canvas));
        scene = new Scene(new BorderPane(panels, top, null, new StatusLine(model.jobs, pointer.readout()), null));
        // Without a graphics card, clearing to a colour is much quicker than filling the root with it at each frame.
        scene.getRoot().getStyleClass().add("main-window");
        scene.fillProperty()
                .bind(menus.backgroundProperty()
                        .map(background -> background.getFills().get(0).getFill()));
        Signal.follow(
                () -> scene.getStylesheets()
                        .setAll(
                                Resources.url(model.options.dark.get() ? "ui/dark.css" : "ui/light.css"),
                                Resources.url("ui/editor.css")),
                model.options.dark);
        pointer.watchHeldKeys(scene);
        separateGestures();
        acceptDrops(controllers.opener);
        stage.setScene(scene);
        stage.setMinWidth(980);
        stage.setMinHeight(520);
        stage.getIcons()
                .addAll(
                        new Image(Resources.url("ui/icons/tintsmith-32.png")),
                        new Image(Resources.url("ui/icons/tintsmith-128.png")));
        Signal.follow(
                () -> stage.setTitle(
                        (model.document.isModified() ? "*" : "") + controllers.saver.name() + " – Tintsmith"),
                model.document.changed());
        stage.setOnCloseRequest(event -> {
            event.consume();
            commitTyping();
            controllers.confirmQuit(() -> {
                memory.store(stage, panels);
                stage.hide();
                closed.run();
            });
        });
    }

    public void show() {
        memory.show(stage, panels);
        panels.focusSprites();
    }

    private void applyTheme() {
        Application.setUserAgentStylesheet(
                (model.options.dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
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
                commitTyping();
            }
            // A text field keeps undo for itself only while it has typing to undo.
            if (!(scene.getFocusOwner() instanceof TextInputControl text && (text.isUndoable() || text.isRedoable()))) {
                Stream.of(actions.undo, actions.redo)
                        .filter(action -> action.shortcut().orElseThrow().match(event)
                                || (action.equals(actions.redo) && REDO_TOO.match(event)))
                        .forEach(action -> {
                            action.run();
                            event.consume();
                        });
            }
        });
    }

    private void commitTyping() {
        if (scene.getFocusOwner() instanceof Field field) {
            field.commit();
        }
    }

    private void acceptDrops(OpenController opener) {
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
