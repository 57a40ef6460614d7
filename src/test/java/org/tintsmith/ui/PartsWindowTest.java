package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.SheetScope;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.model.EditorModel;

/** Parts, paint, groups and combinations, as an artist makes them. */
class PartsWindowTest extends EditorWindow {
    private static final int BLADE = 0xffb6bed1;
    private static final int HAFT = 0xffc48d4c;

    @BeforeEach
    void pickTheBlade() {
        clickOn("#preset-0");
        type(KeyCode.M).clickOn(onScreen(11.5, 4.5));
        waitUntil(model -> model.parts.current().isPresent());
    }

    @Test
    void oneClickMakesAPartThatDimsTheRestAndIsOneUndoStep() {
        assertThat(shownAt(11.5, 4.5)).isEqualTo(BLADE);
        assertThat(shownAt(5.5, 10.5)).isNotEqualTo(HAFT);
        enter("#part-name", "steel");
        moveTo(onScreen(12.5, 4.5));
        assertThat(text("#readout")).endsWith("steel");
        assertThat(text("#share-0")).matches("[1-6]\\d%");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(stage.getTitle()).doesNotContain("*");
    }

    @Test
    void clicksAddAndTakeAwayAndASliderNarrows() {
        clickOn(onScreen(5.5, 10.5));
        waitUntil(model -> !partAt(model, 5, 10).isEmpty());
        press(KeyCode.ALT).clickOn(onScreen(5.5, 10.5)).release(KeyCode.ALT);
        waitUntil(model -> partAt(model, 5, 10).isEmpty());
        assertModel(model -> partAt(model, 11, 4).isEmpty()).isEqualTo(false);
        clickOn("#more-parts");
        int ranges = read(model -> model.parts.current().orElseThrow().ranges().size());
        for (int range = 1; range <= ranges; range++) {
            clickOn("#range-" + range);
            enter("#luma-first", "200");
        }
        assertModel(model -> partAt(model, 12, 4)).isEqualTo("");
    }

    @Test
    void aStrokeIsOneUndoStepAndCanBeErasedAndCopied() {
        type(KeyCode.D).drag(onScreen(5.5, 10.5)).moveTo(onScreen(3.5, 12.5)).drop();
        assertModel(model ->
                        Stream.of(partAt(model, 5, 10), partAt(model, 4, 11)).noneMatch(String::isEmpty))
                .isEqualTo(true);
        Paint stroke =
                read(model -> model.selection.lead().orElseThrow().settings().paint());
        clickOn("#erase-paint").clickOn(onScreen(5.5, 10.5));
        assertModel(model -> partAt(model, 5, 10)).isEqualTo("");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.A);
        clickOn("P_art").clickOn("Copy paint to the selected sprites");
        assertModel(model ->
                        model.selection.entry().orElseThrow().settingsOf("2,1").paint())
                .isEqualTo(stroke);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertModel(model -> model.selection.lead().orElseThrow().settings().paint())
                .isEqualTo(Paint.NONE);
    }

    @Test
    void twoGroupsCombineOnTheCanvasAsTheyDoInABake() {
        clickOn("#add-variants")
                .clickOn("#material-copper")
                .clickOn("#material-ice")
                .type(KeyCode.ESCAPE);
        clickOn("#new-part").clickOn(onScreen(5.5, 10.5));
        waitUntil(model -> model.parts.all().size() == 2);
        clickOn("#add-variants").clickOn("#material-ebony").type(KeyCode.ESCAPE).clickOn("#tint-tab");
        assertModel(model -> model.presets.shown().name()).isEqualTo("ice+ebony");
        prompts.files.add(folder.resolve("game"));
        shortcut(KeyCode.S);
        waitUntil(model -> !model.document.isModified());
        Outcome.ofTintsmith("bake", folder.resolve("game.tintsmith"), "--preset", "ice+ebony", "--out", folder)
                .succeeded();
        PixelBuffer baked = Pictures.read(folder.resolve("tools_ice+ebony.png"));
        assertThat(shownAt(11.5, 4.5)).isEqualTo(baked.get(11, 4)).isNotEqualTo(BLADE);
        assertThat(shownAt(5.5, 10.5)).isEqualTo(baked.get(5, 10)).isNotEqualTo(HAFT);

        type(KeyCode.DIGIT2).clickOn("Shuffle").clickOn(onScreen(8, 8));
        assertModel(model ->
                        model.presets.all().get(model.presets.all().size() - 1).name())
                .asString()
                .matches("(ice|copper)\\+ebony");
    }

    @Test
    void aSheetShowsThePresetsThatChangeItFirst() {
        type(KeyCode.S);
        waitUntil(model -> model.selection.sheetName().equals("slime"));
        assertModel(model -> model.order.ordered().stream().map(Recipe::name).toList())
                .isEqualTo(List.of("original", "night", "frozen", "hit", "gold", "emerald", "ruby"));
    }

    private static String partAt(EditorModel model, int x, int y) {
        return model.tinting.partAt(model.selection.lead().orElseThrow(), new Texel(x, y));
    }

    @Test
    void anEmptyStripOffersEffectsAndOneTickSharesAPreset() {
        interact(() -> editor.model().document.edit("Clear", project -> project.withRecipes(List.of())));
        clickOn("Tint").clickOn("#offer-hit").clickOn("#preset-sheets").clickOn("slime");
        assertModel(model -> model.presets.recipe().sheets()).isEqualTo(SheetScope.of("slime", "tools"));

        clickOn("#offer-original");
        assertModel(model -> model.presets.shown()).isEqualTo(Recipe.ORIGINAL);
        assertModel(model -> lookup("#first-preset").query().isVisible()).isEqualTo(true);
    }
}
