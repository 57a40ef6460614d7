package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.PageLayout;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Angles;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.model.EditorModel;

/** Tuning the grips of several sprites at once, in the Sprite view and in the Sheet view. */
class ManyGripsTest extends EditorWindow {
    @Test
    void aDragAndTheKnobMoveEverySelectedGripInOneStepEach() {
        type(KeyCode.H);
        selectFirst(3);
        List<Point> points = each(OpenSprite::gripPoint);

        drag(onScreen(4.5, 11.5))
                .moveTo(onScreen(8, 8))
                .moveTo(onScreen(5.5, 9.5))
                .drop();
        List<Double> angles = each(OpenSprite::angle);
        Point2D grip = onScreen(5.5, 9.5);
        drag(grip.add(40, -40))
                .moveTo(grip.add(20, -60))
                .moveTo(grip.add(0, -70))
                .drop();
        for (int i = 0; i < points.size(); i++) {
            assertThat(each(OpenSprite::gripPoint).get(i))
                    .isEqualTo(i < 3 ? points.get(i).plus(1, -2) : points.get(i));
            assertThat(each(OpenSprite::angle).get(i))
                    .isEqualTo(Angles.normalized(angles.get(i) + (i < 3 ? 90 - angles.get(0) : 0)));
        }

        shortcut(KeyCode.Z);
        assertThat(each(OpenSprite::angle)).isEqualTo(angles);
        shortcut(KeyCode.Z);
        assertThat(stage.getTitle()).doesNotContain("*");
    }

    @Test
    void theSheetViewMarksEveryGripAndAnyMarkCanBeDragged() {
        type(KeyCode.DIGIT3, KeyCode.H);
        List<Point> points = each(OpenSprite::gripPoint);
        Point third = onSheet(2, points.get(2));
        awaitMarks();

        // A click on a sprite only selects it.
        clickOn(onScreen(third.x() + 4, third.y() - 4));
        assertModel(model -> model.selection.lead().orElseThrow().sprite().index())
                .isEqualTo(2);
        assertThat(stage.getTitle()).doesNotContain("*");

        selectFirst(3);
        drag(onScreen(third.x(), third.y()))
                .moveTo(onScreen(third.x() + 3, third.y()))
                .moveTo(onScreen(third.x() + 1, third.y() - 1))
                .drop();
        assertThat(each(OpenSprite::gripPoint))
                .isEqualTo(IntStream.range(0, points.size())
                        .mapToObj(i -> i < 3 ? points.get(i).plus(1, -1) : points.get(i))
                        .toList());
        assertThat(markOf(1)).isIn(Inks.MANUAL_GRIP, Inks.WARNING);

        // A second click places the grip, here off the art.
        selectFirst(1);
        clickOn(onScreen(14, 14));
        assertThat(each(OpenSprite::gripPoint).get(0)).isEqualTo(new Point(14, 14));
        awaitMarks();
        assertThat(markOf(0)).isEqualTo(Inks.WARNING);
    }

    private void awaitMarks() {
        assertThatCode(() -> WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, this::hasMarks))
                .doesNotThrowAnyException();
    }

    private boolean hasMarks() {
        List<Boolean> doubted = each(sprite -> !sprite.doubts().isEmpty());
        Point at = onSheet(2, each(OpenSprite::gripPoint).get(2));
        Texel pixel = viewport().toPixels(at).texel();
        return (!doubted.get(0) || markOf(0) == Inks.WARNING)
                && Arrays.stream(canvas().region(new Rect(pixel.x() - 7, pixel.y(), 8, 1))
                                .toArray())
                        .anyMatch(shown -> shown == Inks.GRIP || shown == Inks.MANUAL_GRIP || shown == Inks.WARNING);
    }

    private int markOf(int sprite) {
        Point at = onSheet(sprite, each(OpenSprite::gripPoint).get(sprite));
        return shownAt(at.x(), at.y());
    }

    private Point onSheet(int sprite, Point own) {
        Sheet sheet = read(model -> model.selection.sheet().orElseThrow().sheet());
        return PageLayout.of(sheet.pages()).onSheet(sheet.sprites().get(sprite), own);
    }

    private void selectFirst(int count) {
        interact(() -> {
            EditorModel model = editor.model();
            model.selection.select(
                    model.filter.shown().subList(0, count), model.filter.shown().get(0));
        });
    }

    private <T> List<T> each(Function<OpenSprite, T> question) {
        return read(model -> model.selection.sheet().orElseThrow().sprites().stream()
                .map(question)
                .toList());
    }
}
