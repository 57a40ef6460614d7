package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.desktop.QuitResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import org.assertj.core.api.ObjectAssert;
import org.junit.jupiter.api.Test;
import org.tintsmith.tint.Tint;

/** What macOS sends to the window, as far as another system can send it. */
class MacTest extends EditorWindow {
    @Test
    void aLogOutGoesOnWhenNothingIsUnsaved() {
        assertLogOutGoesOn().isEqualTo(true);
    }

    @Test
    void aLogOutIsCalledOffOnlyByTheUserAndWaitsForASave() {
        type(KeyCode.H).clickOn(onScreen(8, 8));
        prompts.answers.add("Cancel");
        assertLogOutGoesOn().isEqualTo(false);

        prompts.answers.add("Save");
        prompts.files.add(folder.resolve("game"));
        assertLogOutGoesOn().isEqualTo(true);
        assertThat(folder.resolve("game.tintsmith")).exists();
    }

    @Test
    void theDeleteKeyRemovesARampStopAndNotItsStep() {
        clickOn("#stop-1").type(KeyCode.BACK_SPACE, KeyCode.DELETE);
        assertModel(model -> ((Tint.Ramp) model.presets.step().orElseThrow().tint())
                        .stops()
                        .size())
                .isEqualTo(2);
    }

    private ObjectAssert<Boolean> assertLogOutGoesOn() {
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        FinderEvents finder = new FinderEvents();
        finder.deliverTo(editor);
        finder.quit(new QuitResponse() {
            @Override
            public void performQuit() {
                answer.complete(editor.ended().isDone());
            }

            @Override
            public void cancelQuit() {
                answer.complete(false);
            }
        });
        return assertThat(answer).succeedsWithin(Duration.ofSeconds(30));
    }
}
