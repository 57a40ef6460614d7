package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.model.EditorModel;

/** Grips, angles, points and figures, as an artist sets them. */
class GripWindowTest extends EditorWindow {
    @Test
    void theOverlaysAreInSightAtFirstAndOneClickFromAnyView() {
        assertThat(text("#figure-sides") + " " + text("#figure-quads")).isEqualTo("78 58");
        clickOn("#grip-tab");
        int[] withSides = canvas().toArray();
        clickOn("#overlay-sides");
        assertThat(canvas().toArray()).isNotEqualTo(withSides);
        type(KeyCode.DIGIT3).clickOn("#overlay-sides");
        assertThat(canvas().toArray()).isEqualTo(withSides);
    }

    @Test
    void theKnobTurnsTheAngleInOneUndoStep() {
        type(KeyCode.H);
        Point2D grip = onScreen(4.5, 11.5);
        drag(grip.add(40, -40))
                .moveTo(grip.add(20, -60))
                .moveTo(grip.add(-70, 0))
                .drop();
        assertModel(model -> model.selection.lead().orElseThrow().angle()).isEqualTo(180.0);
        shortcut(KeyCode.Z);
        assertThat(stage.getTitle()).doesNotContain("*");
    }

    @Test
    void aReviewGoesThroughTheDoubtfulGripsWithOneKeyEach() {
        for (int sprite = 0; sprite < 2; sprite++) {
            type(KeyCode.N).clickOn("#grip-tab");
            enter("#grip-x", "-3");
        }
        waitUntil(model -> text("#review-status").startsWith("2 grips"));
        type(KeyCode.V);
        waitUntil(model -> text("#doubts").contains("off the art")
                && model.selection.lead().orElseThrow().name().equals("pick"));
        clickOn(onScreen(4.5, 11.5)).type(KeyCode.K);
        assertModel(model -> model.selection.lead().orElseThrow().name()).isEqualTo("axe");
        type(KeyCode.X, KeyCode.K);
        waitUntil(model -> text("#review-status").startsWith("No grip"));
        assertModel(model -> model.selection.lead().orElseThrow().angle() > 180).isEqualTo(true);
    }

    @Test
    void aPointIsPlacedAndFollowedAndACorrectionStays() {
        type(KeyCode.S, KeyCode.J).clickOn(onScreen(6.5, 10.5)).clickOn("#follow");
        waitUntil(model -> hands(model).size() == 4);
        type(KeyCode.N).clickOn(onScreen(12.5, 12.5)).clickOn("#follow");
        waitUntil(model -> hands(model).get(1).origin() == NamedPoint.Origin.PLACED);
        assertModel(model -> hands(model).subList(0, 2))
                .isEqualTo(
                        List.of(NamedPoint.placedAt(new Point(6.5, 10.5)), NamedPoint.placedAt(new Point(12.5, 12.5))));
    }

    @Test
    void anItemIsHeldDraggedAndSteppedThroughAndBakesAsItIsShown() {
        type(KeyCode.DIGIT5).clickOn("#start-figure").clickOn("slime").clickOn("#add-item");
        clickOn((Node node) -> node instanceof Label label && "tools".equals(label.getText()));
        drag(onScreen(12, 12)).moveTo(onScreen(13, 13)).moveTo(onScreen(9, 16)).drop();
        waitUntil(model -> model.figures.art().flatMap(FigureArt::base).orElseThrow().sprites().stream()
                .allMatch(frame -> frame.points().containsKey("hand")));
        assertModel(model ->
                        model.figures.frame().orElseThrow().points().get("hand").at())
                .isEqualTo(new Point(5, 12));
        type(KeyCode.N, KeyCode.N);
        assertThat(text("#layer-1")).isEqualTo("axe in hand");

        Point before = read(model -> model.selection.lead().orElseThrow().gripPoint());
        press(KeyCode.SHORTCUT)
                .drag(onScreen(12, 12))
                .moveTo(onScreen(13, 13))
                .moveTo(onScreen(11, 12))
                .drop()
                .release(KeyCode.SHORTCUT);
        assertModel(model -> model.selection.lead().orElseThrow().gripPoint()).isEqualTo(before.plus(1, 0));

        prompts.files.add(folder.resolve("game"));
        shortcut(KeyCode.S);
        waitUntil(model -> !model.document.isModified());
        Outcome.ofTintsmith(
                        "bake",
                        folder.resolve("game.tintsmith"),
                        "--figure",
                        "slime",
                        "--layout",
                        "split",
                        "--out",
                        folder)
                .succeeded();
        PixelBuffer baked = Pictures.read(folder.resolve("original/rest.png"));
        assertThat(shownAt(16.5, 8.5)).isEqualTo(baked.get(16, 8));
    }

    @Test
    void aFigureSaysWhatItMissesAndKeepsTheRest() {
        type(KeyCode.DIGIT5);
        interact(() -> editor.model()
                .document
                .edit(
                        "Add",
                        project -> project.withFigures(List.of(new Figure(
                                "a",
                                0,
                                List.of(
                                        Figure.Layer.ofFrames("slime").withPreset("gone"),
                                        Figure.Layer.ofFrames("hat"),
                                        new Figure.Layer("tools", "sword", "paw", "")))))));
        assertThat(text("#figure-problems")).contains("\"gone\"", "\"hat\"", "\"paw\"");
        assertThat(shownAt(8.5, 12.5)).isEqualTo((int)
                read(model -> model.figures.frame().orElseThrow().sprite().pixelAt(new Texel(8, 12))));
    }

    private static List<NamedPoint> hands(EditorModel model) {
        return model.selection.sheet().orElseThrow().sprites().stream()
                .flatMap(sprite -> sprite.points().values().stream())
                .toList();
    }
}
