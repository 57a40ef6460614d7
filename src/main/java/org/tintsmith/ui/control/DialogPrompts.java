package org.tintsmith.ui.control;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.tintsmith.ui.storage.Settings;

/** Asks through the system's file choosers and the window's own dialogs, and remembers the last folder. */
public final class DialogPrompts implements Prompts {
    private static final String LAST_FOLDER = "folder";
    private static final int MAX_PLAIN_LENGTH = 700;

    private final Supplier<Stage> owner;
    private final Settings settings;

    /** {@code owner} gives a window that is showing. */
    public DialogPrompts(Supplier<Stage> owner, Settings settings) {
        this.owner = owner;
        this.settings = settings;
    }

    @Override
    public List<Path> chooseFiles(String title, List<FileKind> kinds) {
        List<File> files = inLastFolder(folder -> chooser(title, kinds, folder).showOpenMultipleDialog(chooserOwner()))
                .orElse(List.of());
        return files.stream().map(this::remembered).toList();
    }

    @Override
    public Optional<Path> chooseSaveFile(String title, FileKind kind, String suggestedName) {
        return inLastFolder(folder -> {
                    FileChooser chooser = chooser(title, List.of(kind), folder);
                    chooser.setInitialFileName(suggestedName);
                    return chooser.showSaveDialog(chooserOwner());
                })
                .map(this::remembered);
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return inLastFolder(folder -> {
                    DirectoryChooser chooser = new DirectoryChooser();
                    chooser.setTitle(title);
                    chooser.setInitialDirectory(folder);
                    return chooser.showDialog(chooserOwner());
                })
                .map(this::remembered);
    }

    @Override
    public void startBeside(Path file) {
        settings.put(LAST_FOLDER, Objects.toString(file.getParent(), ""));
    }

    @Override
    public int choose(String question, String detail, List<String> buttons) {
        Alert alert = alert(question, detail);
        int last = buttons.size() - 1;
        for (int i = 0; i <= last; i++) {
            ButtonBar.ButtonData role = i == 0 ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT;
            alert.getButtonTypes()
                    .add(new ButtonType(buttons.get(i), i == last ? ButtonBar.ButtonData.CANCEL_CLOSE : role));
        }
        return alert.showAndWait().map(alert.getButtonTypes()::indexOf).orElse(last);
    }

    @Override
    public void tell(String heading, String message) {
        Alert alert = alert(heading, message);
        alert.getButtonTypes().add(ButtonType.OK);
        alert.show();
    }

    private Alert alert(String heading, String message) {
        Alert alert = new Alert(Alert.AlertType.NONE);
        Dialogs.setUpModal(alert, owner.get(), "Tintsmith");
        alert.setHeaderText(heading);
        Label text = Widgets.paragraph(message);
        text.setPrefWidth(460);
        if (message.length() > MAX_PLAIN_LENGTH) {
            ScrollPane scroller = Widgets.scrolling(text);
            scroller.setMinHeight(300);
            scroller.setPrefSize(520, 300);
            alert.getDialogPane().setContent(scroller);
        } else {
            alert.getDialogPane().setContent(text);
        }
        return alert;
    }

    /** On Linux, a chooser un-maximises the window that owns it. */
    private @Nullable Window chooserOwner() {
        return owner.get().isMaximized() && System.getProperty("os.name").startsWith("Linux") ? null : owner.get();
    }

    /** A chooser refuses a folder that has gone, and then starts in its own. */
    private <T> Optional<T> inLastFolder(Function<@Nullable File, @Nullable T> show) {
        InputBlock block = new InputBlock(owner.get(), () -> {});
        try {
            return Optional.ofNullable(
                    show.apply(settings.get(LAST_FOLDER, File::new).orElse(null)));
        } catch (IllegalArgumentException gone) {
            return Optional.ofNullable(show.apply(null));
        } finally {
            block.release();
        }
    }

    private static FileChooser chooser(String title, List<FileKind> kinds, @Nullable File folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder);
        for (FileKind kind : kinds) {
            List<String> patterns = kind.endings().stream()
                    .flatMap(ending -> Stream.of("*" + ending, "*" + ending.toUpperCase(Locale.ROOT)))
                    .toList();
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind.label(), patterns));
        }
        return chooser;
    }

    private Path remembered(File chosen) {
        startBeside(chosen.toPath());
        return chosen.toPath();
    }
}
