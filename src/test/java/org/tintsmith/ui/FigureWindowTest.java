package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.model.EditorModel;

/** Fingers, turns and the review of a followed point, in the Figure view. */
class FigureWindowTest extends EditorWindow {
    private static final int PAD = 4;

    @Test
    void aStrokeCorrectsTheFingersInOneUndoStep() {
        showFigure(frame -> NamedPoint.Origin.PLACED);
        Fingers found = read(FigureWindowTest::fingers);
        Texel erased = new Texel(8, 12);
        assertThat(found.contains(erased)).isTrue();
        clickOn("#paint-the-fingers-that-go-over-the-item");
        int skin = shownAt(PAD + 8.5, PAD + 12.5);

        clickOn(onScreen(PAD + 8.5, PAD + 12.5));

        assertModel(FigureWindowTest::fingers).isEqualTo(found.with(List.of(erased), false));
        assertThat(shownAt(PAD + 8.5, PAD + 12.5)).isNotEqualTo(skin);
        shortcut(KeyCode.Z);
        assertModel(model -> hand(model).fingers()).isNull();
    }

    @Test
    void moreSwitchesTheFingersAndTheCleanTurn() {
        showFigure(frame -> NamedPoint.Origin.PLACED);

        clickOn("#figure-more").clickOn("#figure-fingers").clickOn("#figure-clean-turns");

        assertModel(model -> model.figures.figure().orElseThrow().cleanTurns()).isEqualTo(false);
        assertModel(model -> model.figures.itemLayer().orElseThrow().fingers()).isEqualTo(false);
    }

    @Test
    void aPointWithNoAngleHasItsKnobWhereTheItemPoints() {
        showFigure(frame -> NamedPoint.Origin.PLACED);
        Point2D hand = onScreen(PAD + 8.5, PAD + 12.5);

        drag(hand.add(40, -40))
                .moveTo(hand.add(20, -60))
                .moveTo(hand.add(-70, 0))
                .drop();

        assertModel(model -> hand(model).angle()).isEqualTo(180.0);
    }

    @Test
    void aReviewLeadsThroughTheUnsureFramesWithOneKeyEach() {
        showFigure(frame -> frame < 2 ? NamedPoint.Origin.PLACED : NamedPoint.Origin.GUESSED);
        assertThat(text("#unsure-frames")).startsWith("2 frames");

        clickOn("#review-the-unsure-frames");
        assertModel(model -> model.figures.frame().orElseThrow().sprite().index())
                .isEqualTo(2);
        type(KeyCode.K, KeyCode.K);

        waitUntil(model -> model.jobs.notice().get().startsWith("No frame is left"));
        assertModel(model -> model.figures
                        .art()
                        .flatMap(FigureArt::base)
                        .orElseThrow()
                        .sprites()
                        .get(2)
                        .points()
                        .get("hand")
                        .origin())
                .isEqualTo(NamedPoint.Origin.PLACED);
    }

    private void showFigure(IntFunction<NamedPoint.Origin> origins) {
        type(KeyCode.DIGIT5);
        List<String> keys = read(model -> model.library.open("slime").orElseThrow().sheet().sprites().stream()
                .map(Sprite::key)
                .toList());
        NamedPoint hand = NamedPoint.placedAt(new Point(8.5, 12.5));
        Figure figure = new Figure(
                "a", PAD, List.of(Figure.Layer.ofFrames("slime"), new Figure.Layer("tools", "sword", "hand", "")));
        interact(() -> editor.model()
                .document
                .edit(
                        "Add",
                        project -> project.withFigures(List.of(figure))
                                .changeSheet(
                                        "slime",
                                        sheet -> sheet.changeSprites(
                                                keys,
                                                (key, settings) -> settings.withPoint(
                                                        "hand", hand.withOrigin(origins.apply(keys.indexOf(key))))))));
    }

    private static NamedPoint hand(EditorModel model) {
        return model.figures.frame().orElseThrow().points().get("hand");
    }

    private static Fingers fingers(EditorModel model) {
        return model.figures.frame().orElseThrow().fingers("hand");
    }
}
