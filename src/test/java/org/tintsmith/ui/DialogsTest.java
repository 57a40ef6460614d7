package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Project;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.storage.Settings;

/** Escape, Enter, the cancel button and the title bar's close button, on every dialog. */
class DialogsTest extends EditorWindow {
    private static final Preset RUST = Preset.of("rust", Tint.multiply(200, 90, 40));

    @Test
    void theOutputsCloseEachWayAndOpenAgain() {
        assertCancels(() -> shortcut(KeyCode.E), "Close");
        Project before = project();
        open(() -> shortcut(KeyCode.E));
        type(KeyCode.ENTER);
        assertThat(dialogs()).hasSize(1);
        assertThat(project()).isEqualTo(before);
        clickOn("#export-target").type(KeyCode.ESCAPE);
        assertThat(dialogs()).as("Escape closes only the drop-down").hasSize(1);
        type(KeyCode.ESCAPE);
        awaitClosed();
    }

    @Test
    void theChangesCloseEachWay() {
        assertCancels(() -> clickOn("_File").clickOn("What a build would change…"), "Close");
    }

    @Test
    void escapeDropsTypingAndClosingKeepsIt() {
        open(() -> shortcut(KeyCode.E));
        Project before = project();
        clickOn("#export-folder").write("x").type(KeyCode.ESCAPE);
        assertThat(dialogs()).hasSize(1);
        assertThat(project()).isEqualTo(before);
        clickOn("#export-folder").type(KeyCode.END).write("x");
        pressCloseButton();
        awaitClosed();
        assertThat(project().outputs().get(0).settings().folder().toString()).endsWith("x");
    }

    @Test
    void theHelpDialogsCloseEachWay() {
        assertCancels(() -> type(KeyCode.F1), "Close");
        open(() -> type(KeyCode.F1));
        type(KeyCode.ENTER);
        assertThat(dialogs())
                .as("Enter in the search leaves its results in view")
                .hasSize(1);
        type(KeyCode.ESCAPE);
        awaitClosed();

        Runnable about = () -> clickOn("_Help").clickOn("About Tintsmith");
        assertCancels(about, "Close");
        accept(about);
    }

    @Test
    void aHarvestIsAddedOnlyByEnter() {
        Path pair = writePair();
        Runnable harvest = () -> {
            prompts.files.add(pair);
            clickOn("_File").clickOn("Harvest a folder of recoloured copies…");
            waitUntil(model -> dialogs().size() == 1);
            clickOn(".harvest .list-view");
        };
        Project before = project();
        assertCancels(harvest, "Cancel");
        assertThat(project()).isEqualTo(before);
        accept(harvest);
        waitUntil(model -> model.selection.sheetName().equals("base"));
    }

    @Test
    void aLearnedPresetIsAddedOnlyByEnter() {
        prompts.files.add(writePair());
        shortcut(KeyCode.O);
        waitUntil(model -> model.selection.sheetName().equals("pair"));
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        Project before = project();
        assertCancels(() -> shortcut(KeyCode.L), "Cancel");
        assertThat(project()).isEqualTo(before);
        accept(() -> shortcut(KeyCode.L));
        assertThat(project().recipes()).hasSize(before.recipes().size() + 1);
    }

    @Test
    void aQuestionIsAnsweredOnlyByEnterAndAMessageClosesEachWay() {
        DialogPrompts real = new DialogPrompts(() -> stage, new Settings(home()));
        List<Integer> answers = new CopyOnWriteArrayList<>();
        Runnable ask = () ->
                Platform.runLater(() -> answers.add(real.choose("Save?", "", List.of("Save", "Discard", "Cancel"))));
        assertCancels(ask, "Cancel");
        accept(ask);
        waitUntil(model -> answers.size() == 4);
        assertThat(answers).containsExactly(2, 2, 2, 0);

        Runnable tell = () -> interact(() -> real.tell("Done", "It is done."));
        assertCancels(tell, "OK");
        accept(tell);
    }

    /** Each opening after the first also shows that the window takes input again. */
    private void assertCancels(Runnable opener, String button) {
        for (Runnable cancel :
                List.<Runnable>of(() -> type(KeyCode.ESCAPE), () -> clickButton(button), this::pressCloseButton)) {
            open(opener);
            cancel.run();
            awaitClosed();
        }
    }

    private void accept(Runnable opener) {
        open(opener);
        type(KeyCode.ENTER);
        awaitClosed();
    }

    private void open(Runnable opener) {
        opener.run();
        waitUntil(model -> dialogs().size() == 1);
        targetWindow(dialogs().get(0));
    }

    private void clickButton(String text) {
        clickOn(from(dialogs().get(0).getScene().getRoot())
                .lookup((Node node) -> node instanceof Button button
                        && text.equals(button.getText())
                        && button.getParent().getParent().isVisible())
                .queryButton());
    }

    private void pressCloseButton() {
        Window dialog = dialogs().get(0);
        interact(() -> dialog.fireEvent(new WindowEvent(dialog, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private void awaitClosed() {
        waitUntil(model -> dialogs().isEmpty());
        interact(stage::requestFocus);
        targetWindow(stage);
    }

    private List<Window> dialogs() {
        return read(model -> Window.getWindows().stream()
                .filter(window -> window instanceof Stage other && stage.equals(other.getOwner()))
                .toList());
    }

    private Project project() {
        return read(model -> model.document.project());
    }

    private Path writePair() {
        PixelBuffer base = Pictures.drawn(
                32, 32, (x, y) -> Math.hypot(x - 15.5, y - 15.5) < 12 ? 0xff404040 + 0x181410 * (x / 4) : 0);
        Pictures.write(folder.resolve("pair/base.png"), base);
        Pictures.write(folder.resolve("pair/base_rust.png"), Pictures.tinted(base, RUST));
        return folder.resolve("pair");
    }
}
