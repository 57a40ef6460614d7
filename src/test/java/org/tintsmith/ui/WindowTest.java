package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.feature.tint.Op;
import org.tintsmith.ui.model.Overlay;

class WindowTest extends EditorWindow {
    /** A texel of the sample sword's blade. */
    private static final int BLADE = 0xffb6bed1;

    @Test
    void tintTuneSaveRestartExportAndBakeToWhatTheCanvasShowed() {
        clickOn("#new-preset");
        enter("#preset-name", "dusk");
        addStep(Op.MULTIPLY);
        enter("#hex", "8060c0");
        clickOn("#new-preset");
        addStep(Op.MIX);
        enter("#field-amount-number", "100");
        clickOn("#grip-tab").clickOn("#more-grip");
        List<Overlay> switched = Stream.of(Overlay.values())
                .filter(overlay -> !overlay.isBasic())
                .toList();
        switched.forEach(overlay -> clickOn("#overlay-" + overlay.name().toLowerCase(Locale.ROOT)));
        drag(onScreen(4.5, 11.5)).moveTo(onScreen(6.1, 9.4)).drop();
        prompts.files.add(folder.resolve("game"));
        shortcut(KeyCode.S);
        waitUntil(model -> !model.document.isModified());

        closeEditor();
        openEditor();

        assertThat(stage.getTitle()).isEqualTo("game – Tintsmith");
        assertModel(model -> model.selection.lead().orElseThrow().gripPoint()).isEqualTo(new Point(6, 9.5));
        List<Preset> kept =
                read(model -> model.presets.all().stream().map(Recipe::lower).toList());
        assertThat(kept)
                .endsWith(
                        Preset.of("dusk", Tint.multiply(0x80, 0x60, 0xc0)),
                        Preset.of("preset", Tint.mix(Rgb.WHITE, 100)));
        assertThat(Overlay.values())
                .allMatch(overlay -> read(model -> model.options.shows(overlay).get()));
        assertThat(text("#figure-handle")).isEqualTo("6, 9.5");

        Path presets = folder.resolve("all.tints.json");
        prompts.files.add(presets);
        clickOn("_File").clickOn("Export presets…");
        waitUntil(model -> Files.exists(presets));
        Outcome.ofTintsmith("bake", folder.resolve("game-art/tools.png"), "--presets", presets, "--out", folder)
                .succeeded();
        interact(() -> Stream.of(Overlay.values())
                .forEach(overlay -> editor.model().options.shows(overlay).set(false)));
        for (String name : List.of("dusk", "preset")) {
            clickOn(name);
            PixelBuffer baked =
                    Pictures.read(folder.resolve("tools_" + name + ".png")).region(new Rect(0, 0, 16, 16));
            PixelBuffer canvas = canvas();
            Viewport view = viewport();
            Rect sprite = view.toPixels(baked.bounds());
            PixelBuffer expected = canvas.map(pixel -> pixel);
            Compositor.draw(expected, baked, view, Recolor.IDENTITY);
            Pictures.assertSame(canvas.region(sprite), expected.region(sprite));
        }
    }

    @Test
    void thePictureFollowsADragWhichIsOneUndoStep() {
        clickOn("#preset-6");
        int before = shownAt(10.5, 5.5);
        drag(lookup("#field-amount").query().lookup(".thumb")).moveBy(-30, 0);
        int during = shownAt(10.5, 5.5);
        moveBy(-30, 0);
        assertThat(List.of(before, during, shownAt(10.5, 5.5))).doesNotHaveDuplicates();
        drop();

        shortcut(KeyCode.Z);
        assertThat(shownAt(10.5, 5.5)).isEqualTo(before);
        assertThat(stage.getTitle()).doesNotContain("*");
    }

    @Test
    void aHueShiftAndASnapAreSetInThePanel() {
        clickOn("#preset-0");
        assertModel(model -> model.presets.recipe().name()).isEqualTo("original");
        addStep(Op.HUE_SHIFT);
        enter("#field-hue-number", "-90");
        enter("#field-saturation-number", "60");
        assertThat(Rgb.of(shownAt(11.5, 4.5))).isEqualTo(new Tint.Hsl(-90, 60, 0).apply(Rgb.of(BLADE)));
        clickOn("#step-on-0");
        assertThat(shownAt(11.5, 4.5)).isEqualTo(BLADE);
        addStep(Op.SNAP);
        prompts.files.add(Folders.write(folder.resolve("a.hex"), "000000\nc0c0ff\n"));
        clickOn("Palette…");
        waitUntil(model -> model.presets.step().orElseThrow().tint().apply(BLADE) == 0xc0c0ff);
        assertThat(shownAt(11.5, 4.5)).isEqualTo(0xffc0c0ff);
    }

    /** The headless toolkit has no other program to drag from, so the test makes the events of a drop. */
    @Test
    void aFileDroppedOnTheWindowOpens() {
        Path file = Pictures.write(folder.resolve("dropped.png"), Pictures.drawn(8, 8, (x, y) -> -1));
        interact(() -> {
            Dragboard board =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            board.setContent(Map.of(DataFormat.FILES, List.of(file.toFile())));
            Node canvas = lookup("#canvas").query();
            canvas.fireEvent(
                    new DragEvent(DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, canvas, null));
        });
        waitUntil(model -> model.selection.sheetName().equals("dropped"));
        assertThat(shownAt(2.5, 2.5)).isEqualTo(-1);
    }

    @Test
    void theStatusBarAndTheHeldKeyShowTheOriginal() {
        moveTo(onScreen(11.5, 4.5));
        assertThat(text("#readout")).startsWith("11, 4     " + Rgb.of(BLADE) + " → " + Rgb.of(shownAt(11.5, 4.5)));
        press(KeyCode.O);
        assertThat(shownAt(11.5, 4.5)).isEqualTo(BLADE);
        release(KeyCode.O);
        assertThat(shownAt(11.5, 4.5)).isNotEqualTo(BLADE);
    }

    @Test
    void swatchesAndTexelsBuildARampThatLeavesTheGripAlone() {
        clickOn("#preset-0");
        addStep(Op.RAMP);
        clickOn("#scope").clickOn("Only the colours that I pick").moveTo("#swatch-b6bed1");
        assertThat(shownAt(11.5, 4.5)).isEqualTo(0xfffff27a);
        clickOn("#swatch-b6bed1").clickOn("#pick-colours-on-the-canvas").clickOn(onScreen(12.5, 4.5));
        clickOn("Fit")
                .clickOn("#material")
                .clickOn("#material-ruby")
                .type(KeyCode.ESCAPE)
                .moveTo("#filter");

        assertModel(model -> model.presets.step().orElseThrow().step().only())
                .isEqualTo(Set.of(Rgb.of(BLADE), Rgb.of(0x8189a1)));
        assertThat(shownAt(11.5, 4.5)).isEqualTo(0xffffd4cc);
        assertThat(shownAt(12.5, 4.5)).isEqualTo(0xff87274b);
        assertThat(shownAt(5.5, 10.5)).isEqualTo(0xffc48d4c);
    }

    @Test
    void aClickInVariantsSelectsAndTheyCanBeSaved() {
        shortcut(KeyCode.A);
        type(KeyCode.DIGIT2).clickOn(onScreen(3 * 18 + 8, 2 * 18 + 8));
        assertModel(model -> model.selection.lead().orElseThrow().name() + " "
                        + model.presets.recipe().name())
                .isEqualTo("axe ruby");

        prompts.files.add(folder.resolve("all.png"));
        clickOn("#save-the-variants-as-a-picture");
        waitUntil(model -> Files.exists(folder.resolve("all.png")));
        assertThat(Pictures.read(folder.resolve("all.png")).toArray()).contains(BLADE, shownAt(3 * 18 + 11.5, 4.5));
    }

    @Test
    void oneKeyNudgesEverySelectedGripInOneUndoStep() {
        shortcut(KeyCode.A);
        Supplier<List<Point>> grips = () -> read(model -> model.selection.sheet().orElseThrow().sprites().stream()
                .map(OpenSprite::gripPoint)
                .toList());
        List<Point> before = grips.get();
        type(KeyCode.F6, KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(grips.get())
                .isEqualTo(before.stream().map(point -> point.plus(1, 0)).toList());
        shortcut(KeyCode.Z);
        assertThat(grips.get()).isEqualTo(before);
    }

    @Test
    void aCopyIsNamedAtOnceAndThenKeysAreShortcutsAgain() {
        shortcut(KeyCode.D);
        write("brass").type(KeyCode.ENTER);
        assertModel(model -> model.presets.recipe().name()).isEqualTo("brass");
        type(KeyCode.S);
        assertModel(model -> model.selection.sheetName()).isEqualTo("slime");
    }

    @Test
    void thumbnailsKeepFollowingAfterARename() {
        type(KeyCode.F2).write("y").type(KeyCode.ENTER);
        int[] sword = picture("#preset-0").toArray();
        type(KeyCode.N);
        assertThat(picture("#preset-0").toArray()).isNotEqualTo(sword);

        int[] coloured = picture("#sprites").toArray();
        clickOn("#vision").clickOn("Greyscale");
        assertThat(picture("#sprites").toArray()).isNotEqualTo(coloured);
    }

    @Test
    void f6GoesRoundThePanels() {
        clickOn(".grid-cell");
        for (String next : List.of(".canvas-view", "#presets", "#preset-name", "#sprites")) {
            type(KeyCode.F6);
            assertThat(stage.getScene().getFocusOwner()).isSameAs(lookup(next).query());
        }
    }

    @Test
    void arrowsMoveOneStopAndKeysReachEveryStep() {
        clickOn("#stop-1").type(KeyCode.RIGHT, 3);
        assertModel(model -> ((Tint.Ramp) model.presets.step().orElseThrow().tint())
                        .stops().stream().map(Tint.Ramp.Stop::at).toList())
                .isEqualTo(List.of(47, 116, 178, 244));
        clickOn("#preset-5").type(KeyCode.E);
        assertModel(model -> model.presets.step().orElseThrow().tint().op()).isEqualTo("screen");
    }

    @Test
    void aSheetKeepsItsSelectionAndUndoShowsTheSpriteThatItChanged() {
        type(KeyCode.N, KeyCode.RIGHT);
        shortcut(KeyCode.RIGHT);
        shortcut(KeyCode.A);
        type(KeyCode.S, 4);
        assertModel(model -> model.selection.sprites().size()).isEqualTo(8);
        type(KeyCode.S);
        shortcut(KeyCode.Z);
        assertThat(text("#notice")).isEqualTo("Undone: Nudge grip");
        assertModel(model -> model.selection.lead().orElseThrow().name()).isEqualTo("axe");
    }

    @Test
    void aRightClickKeepsTheSelectionAndSeveralSpritesAreRenamedAtOnce() {
        push(KeyCode.SHIFT, KeyCode.RIGHT).rightClickOn("pick");
        // The headless toolkit does not turn a right click into a request for a menu.
        Node cell = lookup("pick").query();
        interact(() -> cell.fireEvent(
                new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 400, 400, false, null)));
        clickOn("Rename sprites").write("blade #").type(KeyCode.ENTER);
        assertModel(model -> model.selection.sheet().orElseThrow().sprites().stream()
                        .limit(3)
                        .map(OpenSprite::name)
                        .toList())
                .isEqualTo(List.of("blade 0", "blade 1", "axe"));
    }

    @Test
    void altWithItsLetterOpensAMenu() {
        push(KeyCode.ALT, KeyCode.V).clickOn("Pixel grid");
        assertModel(model -> model.options.texelGrid.get()).isEqualTo(true);
    }

    @Test
    void deleteAndEscapeDoTheUsualThings() {
        clickOn("#preset-5").clickOn("#step-0 .sample").type(KeyCode.DELETE);
        assertModel(model -> model.presets.recipe().steps().size()).isEqualTo(1);
        clickOn("#preset-2").type(KeyCode.DELETE);
        assertModel(model -> model.presets.all().size()).isEqualTo(6);
        clickOn("#filter").write("sp").type(KeyCode.ESCAPE);
        waitUntil(model -> model.filter.shown().size() == 8);
    }

    @Test
    void theShortcutsCanBeSearchedAndTheWindowWaitsForTheirDialog() {
        type(KeyCode.F1).clickOn("#shortcut-search").write("swap");
        assertThat(lookup(".shortcut-group .row").queryAll()).hasSize(1);
        interact(() -> stage.getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.S, false, false, false, false)));
        assertModel(model -> model.selection.sheetName()).isEqualTo("tools");
        clickOn("Close").clickOn("#canvas").type(KeyCode.S);
        assertModel(model -> model.selection.sheetName()).isEqualTo("slime");
    }

    @Test
    void typingInAFieldTriggersNoShortcut() {
        enter("#filter", "sp");
        waitUntil(model -> model.filter.shown().size() == 1);
        assertModel(model -> model.selection.sheetName() + " "
                        + model.presets.recipe().name())
                .isEqualTo("tools gold");
        clickOn("#filter").type(KeyCode.S, KeyCode.P, KeyCode.DIGIT4);
        assertModel(model -> model.selection.sheetName() + " "
                        + model.presets.recipe().name() + " " + model.options.mode.get())
                .isEqualTo("tools gold ");
    }

    @Test
    void aPresetIsLearnedFromTwoSprites() {
        PixelBuffer base = Pictures.speckles(new Random(3), 8, 8);
        Pictures.write(folder.resolve("pair/base.png"), base);
        Pictures.write(
                folder.resolve("pair/copy.png"), Pictures.tinted(base, Preset.of("p", Tint.multiply(200, 90, 40))));
        prompts.files.add(folder.resolve("pair"));
        shortcut(KeyCode.O);
        waitUntil(model -> model.selection.sheetName().equals("pair"));
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        shortcut(KeyCode.L);
        waitUntil(model ->
                lookup("#learned").tryQuery().isPresent() && text("#learned").startsWith("One multiply"));
        clickOn("Add preset");
        assertModel(model -> model.presets.recipe().lower()).isEqualTo(Preset.of("copy", Tint.multiply(200, 90, 40)));
    }

    @Test
    void newArtAppearsByItselfAndKeepsTheZoom() {
        moveTo("#canvas").scroll(2, VerticalDirection.DOWN);
        Viewport zoomed = viewport();
        Pictures.write(folder.resolve("home/sample-3/tools.png"), Pictures.drawn(64, 32, (x, y) -> 0xff123456));
        waitUntil(
                model -> model.selection.lead().orElseThrow().sprite().pixels().get(0, 0) == 0xff123456);
        assertThat(viewport()).isEqualTo(zoomed);
        assertThat(shownAt(8.5, 6.5)).isEqualTo(0xff123456);
    }

    @Test
    void aFormPastTheLimitIsExplainedInTheHeldView() {
        prompts.files.add(Pictures.write(
                        folder.resolve("noise/a.png"), Pictures.drawn(256, 256, (x, y) -> -((x + y) % 2)))
                .getParent());
        shortcut(KeyCode.O);
        type(KeyCode.DIGIT4);
        waitUntil(model -> text(".canvas-view .empty-text").contains("past the limit of 100,000"));
    }

    @Test
    void everyButtonWithOnlyAnIconHasAccessibleText() {
        for (KeyCode key : List.of(KeyCode.DIGIT1, KeyCode.DIGIT4, KeyCode.T)) {
            type(key);
            assertThat(lookup(".tool").<Node>queryAll())
                    .isNotEmpty()
                    .allSatisfy(button -> assertThat(button.getAccessibleText()).isNotBlank());
        }
    }
}
