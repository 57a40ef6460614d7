package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.ExampleArt.GOLD;
import static org.tintsmith.testing.ExampleArt.STEEL;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.testing.ExampleArt;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Tint;

class ExampleWindowTest extends EditorWindow {
    private static final int MIDDLE_STEEL = STEEL.get('2');

    @Test
    void aFileFindsItsSpriteAndTheSetIsShownBeforeAnythingIsKept() {
        openSet();
        Project before = read(model -> model.document.project());
        shortcut(KeyCode.L);
        choose(Pictures.write(folder.resolve("shield_gold.png"), ExampleArt.shield(GOLD)));
        assertThat(lookup("#example-set .tile").queryAllAs(Label.class).stream()
                        .sorted((one, other) -> Double.compare(top(one), top(other)))
                        .map(Label::getText))
                .containsExactly("gem", "axe", "shield");
        assertModel(model -> model.document.project().recipes()).isEqualTo(before.recipes());

        enter("#example-reach-number", "70");
        clickOn("Add preset");
        assertModel(model -> model.presets.recipe().name()).isEqualTo("gold");
        assertModel(model -> model.presets.recipe().sheets().listed())
                .asString()
                .isEqualTo("[set]");
        assertThat(((Tint.Example) step().tint()).reach()).isEqualTo(70);
        assertThat(step().links()).hasSize(1);
        interact(() -> editor.model().document.undo());
        assertModel(model -> model.document.project().recipes()).isEqualTo(before.recipes());
    }

    @Test
    void aSavedCopyIsFollowedInTheDialogAndAfterItAndMoreExamplesTeachTheStep() {
        openSet();
        shortcut(KeyCode.L);
        Path copy = Pictures.write(folder.resolve("copy.png"), ExampleArt.shield(STEEL));
        choose(copy);
        assertThat(text("#learned")).contains("the same colours");
        Pictures.write(copy, ExampleArt.shield(GOLD));
        waitUntil(model -> text("#learned").startsWith("Exact on 7 colours"));
        clickOn("Add preset");

        Pictures.write(
                copy,
                ExampleArt.shield(GOLD).map(pixel -> Rgb.of(pixel).packed() == GOLD.get('2') ? 0xffc06030 : pixel));
        waitUntil(model -> step().tint().apply(MIDDLE_STEEL) == 0xc06030);
        assertModel(model -> model.document.undoLabel().orElseThrow()).isEqualTo("Recolour from an example");

        clickOn("#add-an-example");
        choose(Pictures.write(folder.resolve("jade.png"), gem().map(pixel -> pixel == 0 ? 0 : 0xff20c080)));
        clickOn("Teach the step");
        assertThat(step().tint().apply(STEEL.get('r'))).isEqualTo(0x20c080);
        assertThat(step().tint().apply(MIDDLE_STEEL)).isEqualTo(0xc06030);
        clickOn("#stop-following-this-file");
        assertThat(step().links()).hasSize(1);
    }

    @Test
    void anotherDrawingIsNamedAndTheDialogStaysOpen() {
        openSet();
        shortcut(KeyCode.L);
        choose(Pictures.write(folder.resolve("wall.png"), Pictures.drawn(40, 40, (x, y) -> 0xff808080)));
        assertThat(text("#example-problem")).contains("wall.png", "is not a recoloured copy of any sprite");
        assertThat(lookup("Add preset").query().isDisabled()).isTrue();
        clickOn("Cancel");
    }

    private void openSet() {
        Pictures.write(folder.resolve("set/shield.png"), ExampleArt.shield(STEEL));
        Pictures.write(folder.resolve("set/gem.png"), gem());
        Pictures.write(folder.resolve("set/axe.png"), Pictures.drawn(2, 9, (x, y) -> x == 0 ? 0xff9498a4 : 0xff704020));
        prompts.files.add(folder.resolve("set"));
        shortcut(KeyCode.O);
        waitUntil(model -> model.selection.sheetName().equals("set")
                && model.selection.lead().isPresent());
    }

    private static PixelBuffer gem() {
        return ExampleArt.drawn(STEEL, ".r.", "rrr", ".r.");
    }

    private void choose(Path file) {
        waitUntil(model -> lookup("#choose-a-recoloured-copy").tryQuery().isPresent());
        prompts.files.add(file);
        clickOn("#choose-a-recoloured-copy");
        waitUntil(model -> prompts.files.isEmpty());
    }

    private static double top(Node node) {
        return node.localToScene(0, 0).getY();
    }

    private RecipeStep step() {
        return read(model -> model.presets.step().orElseThrow());
    }
}
