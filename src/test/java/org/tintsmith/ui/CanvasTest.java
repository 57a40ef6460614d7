package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.feature.tint.Op;
import org.tintsmith.ui.model.EditorModel;

/** What the canvas shows beyond one still sprite. */
class CanvasTest extends EditorWindow {
    @Test
    void theGridFollowsTheSlicingFormAndRefusesATileThatIsTooLarge() {
        shortcut(KeyCode.K);
        enter("#tile-width", "32");
        waitUntil(model -> model.filter.shown().size() == 4);
        assertThat(text("#banner")).contains("no longer has “axe”", "and 1 more");

        enter("#tile-height", "99");
        assertThat(text("#slicing-remark")).contains("tools.png", "larger than the 64x32 sheet");
        clickOn("#keyed").clickOn("Shapes");
        waitUntil(model -> model.selection.sheet().orElseThrow().sheet().slicing() == Slicing.By.ISLANDS);
    }

    @Test
    void aMaskTakesItsForegroundAndAnIdleStepSaysWhy() {
        type(KeyCode.S, 3).clickOn("#new-preset");
        OpenSprite heart = read(model -> model.selection.lead().orElseThrow());
        assertThat(shownAt(8.5, 6.5))
                .isEqualTo(Preset.ORIGINAL.apply(
                        heart.sprite().pixelAt(new Texel(8, 6)), SheetMode.mask(Rgb.of(0xff5a6e))));
        addStep(Op.MULTIPLY);
        enter("#hex", "fff");
        assertThat(text("#tint-hint")).contains("Multiplying by white changes nothing");
    }

    @Test
    void drawingOnlyWhatChangedGivesWhatDrawingEverythingDoes() {
        clickOn("#preset-6");
        int amount = 20;
        for (KeyCode view : List.of(KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.DIGIT3, KeyCode.DIGIT4)) {
            clickOn("#presets #preset-6").type(view).clickOn("#tint-tab");
            PixelBuffer before = canvas();
            enter("#field-amount-number", String.valueOf(amount += 50));
            PixelBuffer partly = canvas();
            interact(() -> lookup(".canvas-view").<CanvasView>query().repaint());
            Pictures.assertSame(partly, canvas());
            assertThat(partly.toArray()).isNotEqualTo(before.toArray());
        }
    }

    @Test
    void aFoldedTableOfVariantsIsRedrawnInEachOfItsStrips() {
        showTwoPresets(0);
        type(KeyCode.DIGIT2);
        PixelBuffer before = canvas();
        showTwoPresets(255);
        PixelBuffer partly = canvas();
        interact(() -> lookup(".canvas-view").<CanvasView>query().repaint());
        Pictures.assertSame(partly, canvas());
        assertThat(partly.toArray()).isNotEqualTo(before.toArray());
    }

    @Test
    void theCurrentRowOfVariantsStaysInSightWhenTheWindowShrinks() {
        type(KeyCode.DIGIT2);
        CanvasView view = lookup(".canvas-view").query();
        interact(() -> view.moveView(now -> now.zoomed(12, new Point(0, 0))));
        Sprite last = read(model -> Iterables.getLast(model.filter.shown()));
        interact(() -> editor.model().selection.select(List.of(last), last));
        double before =
                read(model -> view.viewport().orElseThrow().y() - view.canvas().getHeight());
        double height = read(model -> view.canvas().getHeight());

        interact(() -> stage.setHeight(stage.getHeight() - 60));
        waitUntil(model -> view.canvas().getHeight() < height);

        double after =
                read(model -> view.viewport().orElseThrow().y() - view.canvas().getHeight());
        assertThat(after).isEqualTo(before);
    }

    private void showTwoPresets(int green) {
        List<Recipe> two = Recipe.numbered(List.of(
                Recipe.of(Preset.of("one", Tint.multiply(255, green, 0))),
                Recipe.of(Preset.of("two", Tint.multiply(0, 0, 255)))));
        interact(() -> editor.model().document.edit("Two presets", project -> project.withRecipes(two)));
    }

    @Test
    void aFlashPassesThroughThePresetAndTheOriginal() {
        int tinted = shownAt(11.5, 4.5);
        type(KeyCode.F);
        waitForPicture(() -> shownAt(11.5, 4.5) == 0xffb6bed1);
        waitForPicture(() -> shownAt(11.5, 4.5) != 0xffb6bed1);
        type(KeyCode.F);
        assertThat(shownAt(11.5, 4.5)).isEqualTo(tinted);
    }

    @Test
    void anAnimationPlaysUntilAnotherSheetIsShown() {
        type(KeyCode.S);
        int[] still = canvas().toArray();
        type(KeyCode.A);
        waitForPicture(() -> !Arrays.equals(canvas().toArray(), still));
        type(KeyCode.S);
        assertModel(model -> model.options.playing.get()).isEqualTo(false);
    }

    @Test
    void theOnionSkinShowsTheOtherSelectedSprites() {
        shortcut(KeyCode.A);
        int behind = shownAt(7.5, 1.5);
        type(KeyCode.L);
        assertThat(shownAt(7.5, 1.5)).isNotEqualTo(behind);
    }

    @Test
    void pointingAtAQuadDescribesIt() {
        clickOn("#overlay-quads").moveTo(onScreen(1.5, 16.05));
        assertThat(text("#readout")).endsWith("Quad facing down, 3 texels long, shade 0.55");
    }

    @Test
    void aDragTurnsTheHeldItemAndIsNoEdit() {
        type(KeyCode.DIGIT4);
        int[] before = canvas().toArray();
        drag("#canvas").dropBy(80, 20);
        assertThat(Arrays.equals(canvas().toArray(), before)).isFalse();
        assertThat(stage.getTitle()).doesNotContain("*");
    }

    @Test
    void aTurnedItemLeavesNoTrailWhereOnlyItsOwnAreaIsDrawn() {
        type(KeyCode.DIGIT4);
        drag("#canvas").dropBy(120, 60);
        drag("#canvas").dropBy(-200, -90);
        int[] drawnInParts = canvas().toArray();
        interact(() -> lookup(".canvas-view").queryAs(CanvasView.class).repaint());
        assertThat(canvas().toArray()).isEqualTo(drawnInParts);
    }

    @Test
    void aPaletteBecomesTheRampWhoseStopsCanBeDragged() {
        prompts.files.add(Folders.write(folder.resolve("a.hex"), "ffffff\n000080\n"));
        clickOn("#take-the-colours-of-a-palette-or-a-picture");
        waitUntil(model -> stops(model).size() == 2);
        drag("#stop-0").dropBy(-400, 0);
        assertModel(CanvasTest::stops)
                .isEqualTo(List.of(new Tint.Ramp.Stop(0, Rgb.of(0x80)), new Tint.Ramp.Stop(244, Rgb.WHITE)));
    }

    private static List<Tint.Ramp.Stop> stops(EditorModel model) {
        return ((Tint.Ramp) model.presets.step().orElseThrow().tint()).stops();
    }

    private static void waitForPicture(Callable<Boolean> seen) {
        assertThatCode(() -> WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, seen))
                .doesNotThrowAnyException();
    }

    @Test
    void theSlicingFormOffersTheNextBestGuessesAndTakesAGapForEachAxis() {
        shortcut(KeyCode.K);
        clickOn("Guess");
        waitUntil(model -> !lookup("#other-guesses .button").queryAll().isEmpty());
        Button offer = lookup("#other-guesses .button").queryButton();
        clickOn(offer);
        assertModel(model -> "Cut "
                        + ((Slicing.Grid) model.selection.entry().orElseThrow().slicing()).describe())
                .isEqualTo(offer.getAccessibleText());
        enter("#spacing", "0x1");
        assertModel(model ->
                        ((Slicing.Grid) model.selection.entry().orElseThrow().slicing()).spacing())
                .isEqualTo(new Gap(0, 1));
    }

    @Test
    void atFractionalScalesEveryPictureLiesOnWholePixelsAndThePointerFindsEach() {
        for (double scale : new double[] {1.25, 1.5}) {
            interact(() -> {
                stage.setRenderScaleX(scale);
                stage.setRenderScaleY(scale);
            });
            awaitPicture();
            interact(() -> {
                Set<PixelCanvas> canvases =
                        lookup((Node node) -> node instanceof PixelCanvas).queryAll();
                assertThat(canvases).hasSizeGreaterThan(5).allSatisfy(canvas -> {
                    Point2D corner =
                            canvas.lookup(".image-view").localToScene(0, 0).multiply(scale);
                    Point2D whole = new Point2D(Math.rint(corner.getX()), Math.rint(corner.getY()));
                    assertThat(corner.distance(whole)).isLessThan(0.001);
                    for (int i = 0; i < 50; i++) {
                        assertThat(canvas.pixelAt((whole.getX() + i) / scale, (whole.getY() + i) / scale)
                                        .texel())
                                .isEqualTo(new Texel(i, i));
                    }
                });
            });
        }
    }
}
