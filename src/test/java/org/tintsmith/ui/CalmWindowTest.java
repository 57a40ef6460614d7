package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.render.Backdrop;
import org.tintsmith.testing.Outputs;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.model.Overlay;

/** The window shows what the work in hand needs, and no more. */
class CalmWindowTest extends EditorWindow {
    private static final int HAFT = 0xffc48d4c;

    @Test
    void overlaysHaveTheirOwnTicksForGripsAndForColoursAndBothAreRemembered() {
        assertThat(ticked()).containsExactly(Overlay.HANDLE);
        int[] clean = canvas().toArray();
        clickOn("#overlay-quads");
        assertThat(canvas().toArray()).isNotEqualTo(clean);
        clickOn("#grip-tab");
        assertThat(ticked()).containsExactly(Overlay.SIDES, Overlay.QUADS, Overlay.CENTROID, Overlay.HANDLE);
        clickOn("#overlay-quads");

        closeEditor();
        openEditor();

        assertThat(ticked()).containsExactly(Overlay.SIDES, Overlay.CENTROID, Overlay.HANDLE);
        clickOn("#tint-tab");
        assertThat(ticked()).containsExactly(Overlay.QUADS, Overlay.HANDLE);
    }

    @Test
    void theThumbOfAVeryLongListCanStillBeGrabbed() {
        interact(() -> {
            ScrollBar bar = new ScrollBar();
            bar.setOrientation(Orientation.VERTICAL);
            bar.setVisibleAmount(0.001);
            StackPane root = (StackPane) stage.getScene().getRoot();
            root.getChildren().add(bar);
            root.applyCss();
            root.layout();
            assertThat(bar.lookup(".thumb").getLayoutBounds().getHeight()).isGreaterThanOrEqualTo(20);
            assertThat(bar.getWidth()).isEqualTo(8);
        });
    }

    @Test
    void thePlayBarShowsOnlyWhereSomethingPlays() {
        assertThat(inSight())
                .doesNotContain("play-the-animation", "animation", "scrubber", "pin-frames-at-their-grips");
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(inSight()).contains("play-the-animation", "animation", "scrubber");
        clickOn("#animation");
        enter("#animation-name", "swing");
        type(KeyCode.ESCAPE).clickOn("sword");
        assertThat(text("#animation")).isEqualTo("swing");
        clickOn("spear");
        assertThat(inSight()).contains("animation").doesNotContain("scrubber");
        clickOn("#contents").clickOn("Characters");
        assertThat(inSight()).contains("scrubber");
    }

    @Test
    void aViewThatIsFirstOpenedOnACharacterHasItsPlayBar() {
        clickOn("#contents").clickOn("Characters").clickOn("#canvas");
        for (KeyCode view : List.of(KeyCode.DIGIT2, KeyCode.DIGIT3)) {
            type(view);
            awaitPicture();
            assertThat(inSight()).as(view.getName()).contains("play-the-animation", "animation", "scrubber");
        }
    }

    @Test
    void aChipShowsOnTheCanvasAndTheWordsAboveItNameEveryAppliedPreset() {
        assertThat(text("#applied")).isEqualTo("Showing gold");
        type(KeyCode.M).clickOn(onScreen(11.5, 4.5));
        waitUntil(model -> model.parts.current().isPresent());
        enter("#part-name", "blade");
        assertThat(text("#applied")).isEqualTo("Showing the part blade");
        int plain = shownAt(11.5, 4.5);

        clickOn("#add-variants").clickOn("#material-copper").type(KeyCode.ESCAPE);
        assertThat(shownAt(11.5, 4.5)).isNotEqualTo(plain);
        assertThat(shownAt(5.5, 10.5)).isEqualTo(HAFT);

        clickOn("#new-part").clickOn(onScreen(5.5, 10.5));
        waitUntil(model -> model.parts.all().size() == 2);
        enter("#part-name", "haft");
        assertThat(text("#applied")).isEqualTo("Showing the part haft");
        clickOn("#add-variants").clickOn("#material-ebony").type(KeyCode.ESCAPE);
        assertThat(text("#applied")).isEqualTo("Showing copper blade + ebony haft");
        type(KeyCode.DIGIT2).clickOn("#axes").clickOn("Sprites × haft");
        assertThat(text("#applied")).isEqualTo("Showing each haft + copper blade");
    }

    @Test
    void variantsAreNotDimmedWhilePartsIsOpen() {
        type(KeyCode.M).clickOn(onScreen(11.5, 4.5));
        waitUntil(model -> model.parts.current().isPresent());
        type(KeyCode.DIGIT2);
        assertThat(shownAt(5.5, 10.5)).isEqualTo(HAFT);
    }

    @Test
    void blackAndWhiteBothStandOutOnTheCheckerInBothThemes() {
        for (boolean dark : new boolean[] {true, false}) {
            interact(() -> editor.model().options.dark.set(dark));
            Backdrop checker = read(model -> model.options.backdrop());
            for (Rgb grey : List.of(checker.even(), checker.odd())) {
                // The contrast ratio of the web's accessibility guidelines, which ask 3 of graphics.
                double light = Math.pow((grey.green() / 255.0 + 0.055) / 1.055, 2.4) + 0.05;
                assertThat(Math.min(light / 0.05, 1.05 / light)).isGreaterThan(3);
            }
        }
    }

    @Test
    void moreShowsWhatFewNeedAndIsRemembered() {
        assertThat(inSight()).doesNotContain("rgb-0", "preset-group");
        clickOn("#more-tint");
        closeEditor();
        openEditor();
        assertThat(inSight()).contains("rgb-0", "preset-group");
    }

    @Test
    void theCommandSearchRunsMenuItemsSubmenuItemsAndButtons() {
        command("mult add");
        assertModel(model -> model.presets.step().orElseThrow().tint().op()).isEqualTo("multiply");
        command("held");
        command("swing");
        assertModel(model -> model.options.swinging.get()).isEqualTo(true);
        assertModel(model -> model.selection.sheetName())
                .as("typing is no shortcut")
                .isEqualTo("tools");

        for (String nothing : List.of("zzz", "redo")) {
            command(nothing);
            assertThat(inSight()).contains("command");
            type(KeyCode.ESCAPE);
        }
        type(KeyCode.S);
        assertModel(model -> model.selection.sheetName()).isEqualTo("slime");
    }

    @Test
    void slicingOffersEachGridOnceAndEndsInTheSpriteView() {
        type(KeyCode.DIGIT4);
        shortcut(KeyCode.K);
        clickOn("Guess");
        waitUntil(model -> !lookup("#other-guesses .button").queryAll().isEmpty());
        assertThat(lookup("#other-guesses .button").<Button>queryAll())
                .extracting(Button::getText)
                .doesNotHaveDuplicates();
        clickOn("Done");
        assertModel(model -> model.options.isInFirstView()).isEqualTo(true);
    }

    @Test
    void theThumbnailsStayWhereTheyAreWhenAFileGoesAndReturns() throws IOException {
        IntConsumer write = number -> Pictures.write(
                folder.resolve("set/item" + (100 + number) + "x.png"),
                Pictures.drawn(8, 8, (x, y) -> 0xff000000 + number));
        IntStream.range(0, 90).forEach(write);
        prompts.files.add(folder.resolve("set"));
        shortcut(KeyCode.O);
        waitUntil(model -> model.filter.shown().size() == 90);
        VirtualFlow<?> flow = lookup("#sprites .virtual-flow").query();
        interact(() -> flow.scrollToTop(15));

        Files.delete(folder.resolve("set/item189x.png"));
        waitUntil(model -> model.filter.shown().size() == 89);
        write.accept(89);
        waitUntil(model -> model.filter.shown().size() == 90);

        assertModel(model -> flow.getFirstVisibleCell().getIndex()).isEqualTo(15);
    }

    @Test
    void aBuildsNotesCanBeReadWholeFromTheStatusLine() {
        interact(() -> editor.model()
                .document
                .edit(
                        "Output",
                        project -> project.withOutputs(Outputs.only(
                                ExportSettings.DEFAULT.withTarget("same").withFolder(folder.resolve("out"))))));
        shortcut(KeyCode.B);
        waitUntil(model -> lookup("#build-notes").query().isVisible());
        clickOn("#build-notes");

        VBox notes = lookup("#build-note-list").query();
        assertThat(from(notes).lookup(".text").queryText().getText()).contains("Nothing changed");
        assertModel(model -> notes.getHeight()
                        <= notes.getParent().getParent().getLayoutBounds().getHeight())
                .isEqualTo(true);
        assertThat(prompts.heard).isEmpty();
        type(KeyCode.ESCAPE);
    }

    private void command(String typed) {
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P).write(typed).type(KeyCode.ENTER);
    }

    private List<Overlay> ticked() {
        return read(model -> Stream.of(Overlay.values())
                .filter(overlay -> model.options.shows(overlay).get())
                .toList());
    }

    private List<String> inSight() {
        awaitPicture();
        return read(model ->
                VisibleControls.of(stage.getScene()).stream().map(Node::getId).toList());
    }
}
