package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class CombineDialogTest extends EditorWindow {
    @Test
    void tickedGroupsAreCountedAndExported() {
        interact(() -> editor.model()
                .document
                .edit(
                        "Group",
                        project -> project.withRecipes(Recipe.numbered(Stream.of("a1", "a2", "b1", "b2", "b3")
                                .map(name -> Recipe.of(Preset.of(name, Tint.mix(Rgb.of(0xff00ff), 99)))
                                        .withGroup(name.substring(0, 1)))
                                .toList()))));
        shortcut(KeyCode.E);
        clickOn("#export-combine-1").clickOn("#export-combine-0");
        assertThat(text("#export-combinations")).isEqualTo("6 combinations");
        Path out = folder.resolve("out");
        interact(() -> lookup("#export-folder").queryTextInputControl().setText(out.toString()));
        clickOn("#export-confirm");
        waitUntil(model -> Files.exists(out));
        assertModel(model -> model.document.project().export().combine()).isEqualTo(List.of("b", "a"));
        assertThat(out.toFile().list()).anyMatch(name -> name.endsWith("_b3+a2.png"));
    }
}
