package org.tintsmith.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;
import org.tintsmith.project.edit.FigureEdits;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** What a file may not hold cannot be made in memory either. */
class InvariantsTest {
    private static final SheetEntry SHEET = SheetEntry.of(Path.of("a.png"));
    private static final Output OUTPUT = new Output("a", ExportSettings.DEFAULT);
    private static final Figure FIGURE = new Figure("a", 0, List.of(Figure.Layer.ofFrames("a")));
    private static final NamedRun RUN = new NamedRun("a", List.of("0"), 100);
    private static final Part PART = Part.named("a");
    private static final Project EMPTY = Project.EMPTY;

    static Stream<Arguments> refusals() {
        RecipeStep onPart = new RecipeStep(new Step(Tint.NONE), List.of("a"), true);
        ColorRange tooWide = ColorRange.ALL.with(Channel.HUE, new Span(0, 360));
        NamedPoint point = NamedPoint.placedAt(Point.ZERO);
        return Stream.of(
                refusal("Two sheets", () -> EMPTY.withSheets(List.of(SHEET, SHEET))),
                refusal("Two parts", () -> EMPTY.withParts(List.of(PART, PART))),
                refusal("Two presets", () -> EMPTY.withRecipes(List.of(Recipe.ORIGINAL, Recipe.ORIGINAL.withId(1)))),
                refusal("Two figures", () -> EMPTY.withFigures(List.of(FIGURE, FIGURE))),
                refusal("Two outputs", () -> EMPTY.withOutputs(List.of(OUTPUT, OUTPUT))),
                refusal("Two animations", () -> with(SHEET.withAnimations(List.of(RUN, RUN)))),
                refusal("part needs a name", () -> EMPTY.withParts(List.of(Part.named(" ")))),
                refusal("preset needs a name", () -> EMPTY.withRecipes(List.of(Recipe.ORIGINAL.withName("")))),
                refusal("figure needs a name", () -> FIGURE.withName("")),
                refusal("output needs a name", () -> OUTPUT.withName(" ")),
                refusal("animation needs a name", () -> new NamedRun("", List.of(), 1)),
                refusal("point needs a name", () -> SpriteSettings.NONE.withPoint("", point)),
                refusal(
                        "255 parts",
                        () -> EMPTY.withParts(IntStream.range(0, 256)
                                .mapToObj(i -> Part.named("p" + i))
                                .toList())),
                refusal("names the part", () -> EMPTY.withRecipes(List.of(Recipe.ORIGINAL.withSteps(List.of(onPart))))),
                refusal("Paint on the sheet", () -> with(painted(SHEET, "0", "a"))),
                refusal("0 to 359", () -> EMPTY.withParts(List.of(PART.withRanges(List.of(tooWide))))),
                refusal("sheet of frames", () -> FIGURE.withLayers(List.of())),
                refusal("sheet of frames", () -> FIGURE.changeLayers(layer -> layer.withItem("a", "0"))),
                refusal("padding", () -> FIGURE.withPad(-1)),
                refusal("milliseconds", () -> new NamedRun("a", List.of(), 0)),
                refusal("tolerance", () -> with(SHEET.withKeyTolerance(256))),
                refusal("alpha threshold", () -> with(SHEET.withAlphaThreshold(0))),
                refusal("angle", () -> SpriteSettings.NONE.withAngle(Double.NaN)),
                refusal("angle", () -> SpriteSettings.NONE.withPoint("a", point.withAngle(Double.POSITIVE_INFINITY))),
                refusal("point's x", () -> SpriteSettings.NONE.withPoint("a", point.withAt(new Point(2e9, 0)))),
                refusal(
                        "run of paint",
                        () -> SpriteSettings.NONE.withPaint(new Paint(List.of(new Paint.Run(0, 0, 0, "a"))))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void isRefused(String message, ThrowingCallable making) {
        assertThatThrownBy(making).isInstanceOf(Failure.class).hasMessageContaining(message);
    }

    @Test
    void aSheetMayHaveABlankNameAndAFigureMayMissItsSheet() {
        Project project = FigureEdits.add(with(SHEET.withName("")), "", 0);
        assertThat(SheetEdits.remove(project, "").figures())
                .extracting(Figure::name)
                .containsExactly("figure");
    }

    @Test
    void thePaintedPartsFollowEachChange() {
        SheetEntry both = painted(painted(SHEET, "0", "a"), "1", "a");
        assertThat(painted(both, "0", "b").paintedParts()).containsExactlyInAnyOrder("a", "b");
        assertThat(painted(painted(both, "0", null), "1", null).paintedParts()).isEmpty();
    }

    private static SheetEntry painted(SheetEntry sheet, String sprite, String part) {
        return sheet.changeSprites(
                List.of(sprite),
                (key, settings) -> settings.withPaint(settings.paint().with(List.of(new Texel(0, 0)), part)));
    }

    private static Project with(SheetEntry sheet) {
        return EMPTY.withSheets(List.of(sheet));
    }

    private static Arguments refusal(String message, ThrowingCallable making) {
        return arguments(message, making);
    }
}
