package org.tintsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Span;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

class CompositorTest {
    @Test
    void everyFastPathEqualsTheReference() {
        RandomPresets random = new RandomPresets(new Random(5));
        for (int round = 0; round < 3000; round++) {
            Preset preset = random.preset("p");
            SheetMode mode = random.mode();
            PixelBuffer art = random.picture(67, 2);
            Pictures.assertSame(Recolor.of(preset, mode).applyTo(art), art.map(pixel -> preset.apply(pixel, mode)));
        }
    }

    @Test
    void everyMultiplyAndEveryBlendEqualsTheReference() {
        PixelBuffer art = Pictures.drawn(256, 256, (level, alpha) -> Argb.pack(alpha, level, 255 - level, level ^ 85));
        for (int level = 0; level < 256; level++) {
            Preset preset = Preset.of("p", Tint.multiply(level, level ^ 170, 255 - level));
            int background = Argb.pack(255, level, level, level);
            PixelBuffer frame = art.map(pixel -> background);
            Pictures.assertSame(Recolor.of(preset, SheetMode.ART).applyTo(art), Pictures.tinted(art, preset));

            Compositor.draw(frame, art, Viewport.ACTUAL_SIZE, Recolor.IDENTITY);
            Pictures.assertSame(frame, art.map(pixel -> Argb.over(pixel, background)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64, 255, 256, 1025, 5000})
    void aReplaceTableOfAnySizeEqualsTheReference(int size) {
        Random random = new Random(size);
        PixelBuffer art = Pictures.noise(random, size, 2);
        Map<Rgb, Rgb> table = new HashMap<>();
        IntStream.range(0, size).forEach(x -> table.put(Rgb.of(art.get(x, 0)), Rgb.of(random.nextInt())));
        Preset preset = Preset.of("p", new Tint.Replace(table));
        Pictures.assertSame(Recolor.of(preset, SheetMode.ART).applyTo(art), Pictures.tinted(art, preset));
    }

    @Test
    void atAnyZoomEachPixelIsItsNearestTexelTintedThenComposited() {
        Random random = new Random(6);
        RandomPresets presets = new RandomPresets(random);
        double[] zooms = {0.125, 1 / 3.0, 0.75, 1, 1.5, 2, 7, 64};
        for (int round = 0; round < 200; round++) {
            // Every tenth is large enough to be shared out among the cores.
            int size = round % 10 == 0 ? 450 : 1 + random.nextInt(60);
            PixelBuffer art = presets.picture(size, size + 3);
            Preset preset = presets.preset("p");
            Viewport view =
                    new Viewport(random.nextInt(60) - 30, random.nextInt(60) - 30, zooms[random.nextInt(zooms.length)]);
            PixelBuffer frame = Pictures.noise(random, size + 9, size).map(pixel -> pixel | Argb.ALPHA_MASK);
            PixelBuffer expected = Pictures.drawn(frame.width(), frame.height(), (x, y) -> {
                Texel at = view.toTexels(new Texel(x, y).center()).texel();
                return art.bounds().contains(at.x(), at.y())
                        ? Argb.over(preset.apply(art.get(at.x(), at.y()), SheetMode.ART), frame.get(x, y))
                        : frame.get(x, y);
            });

            Compositor.draw(frame, art, view, Recolor.of(preset, SheetMode.ART));

            Pictures.assertSame(frame, expected);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 1.5, 7})
    void aRowOfSeveralPiecesHasNoSeam(double zoom) {
        Random random = new Random(9);
        RandomPresets presets = new RandomPresets(random);
        int width = 2 * AreaDrawing.PIECE + 37;
        PixelBuffer art = presets.picture((int) ((width + 20) / zoom), 80);
        Preset preset = presets.preset("p");
        Viewport view = new Viewport(-11, -2, zoom);
        PixelBuffer frame = new PixelBuffer(width, 20);
        Checker checker = new Backdrop(Rgb.BLACK, Rgb.WHITE).on(new Rect(-3, -4, width + 9, 30), 5);
        checker.paint(frame);
        PixelBuffer expected = Pictures.drawn(width, 20, (x, y) -> {
            Texel at = view.toTexels(new Texel(x, y).center()).texel();
            return Argb.over(preset.apply(art.get(at.x(), at.y()), SheetMode.ART), frame.get(x, y));
        });
        PixelBuffer blank = new PixelBuffer(width, 20);

        Compositor.draw(frame, art, view, Recolor.of(preset, SheetMode.ART));
        Compositor.draw(blank, checker, view, new Tinted(art, Recolor.of(preset, SheetMode.ART)));

        Pictures.assertSame(frame, expected);
        Pictures.assertSame(blank, expected);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 3})
    void drawingByShadesEqualsTintingEachTexelByItsPart(double zoom) {
        RandomPresets random = new RandomPresets(new Random(7));
        PartRules rules = new PartRules(List.of(
                Part.named("dull").withRanges(List.of(ColorRange.ALL.with(Channel.SATURATION, new Span(0, 40)))),
                Part.named("unused"),
                Part.named("warm").withRanges(List.of(ColorRange.ALL.with(Channel.HUE, new Span(300, 90))))));
        for (int round = 0; round < 100; round++) {
            PixelBuffer art = random.picture(41, 23);
            SheetMode mode = random.mode();
            Recipe recipe = Recipe.ORIGINAL.withSteps(Stream.of("dull", "warm", Part.NONE)
                    .flatMap(part ->
                            random.preset("p").steps().stream().map(step -> new RecipeStep(step, List.of(part), false)))
                    .toList());
            PixelBuffer tinted = art.map(pixel ->
                    recipe.lower(rules.nameOf(rules.numberOf(pixel, Mark.NONE))).apply(pixel, mode));
            Tinted shaded = new Tinter(recipe, rules, mode).tint(ShadeMap.of(art, Optional.empty()));
            Viewport view = new Viewport(-5, -2, zoom);
            PixelBuffer expected = Pictures.drawn(50, 30, (x, y) -> Argb.pack(255, x, y, 99));
            PixelBuffer frame = expected.map(pixel -> pixel);

            Compositor.draw(expected, tinted, view, Recolor.IDENTITY);
            Compositor.draw(frame, shaded.source(), view, shaded.recolor());

            Pictures.assertSame(frame, expected);
        }
    }

    @Test
    void onlyVisibleTexelsAreTintedAndEachOnce() {
        AtomicInteger tinted = new AtomicInteger();
        Compositor.draw(
                new PixelBuffer(80, 80),
                new PixelBuffer(1000, 1000),
                new Viewport(-800, -800, 8),
                (from, to, count) -> tinted.addAndGet(count));
        assertThat(tinted).hasValue(100);
    }

    @Test
    void anIdentityPresetTakesTheUntintedPath() {
        Preset idle = new Preset(
                "p", List.of(new Step(Tint.multiply(Rgb.WHITE)), new Step(Tint.multiply(Rgb.BLACK), Set.of())));
        assertThat(Recolor.of(idle, SheetMode.mask(Rgb.WHITE))).isSameAs(Recolor.IDENTITY);
    }

    @Test
    void aCheckerStartsAtItsAreaAndStaysInsideIt() {
        PixelBuffer frame = new PixelBuffer(30, 20);
        Rect area = new Rect(-7, 3, 31, 40);
        new Backdrop(Rgb.WHITE, Rgb.BLACK).on(area, 4).paint(frame);
        Pictures.assertSame(
                frame,
                Pictures.drawn(
                        30,
                        20,
                        (x, y) -> area.contains(x, y)
                                ? (((x + 7) / 4 + (y - 3) / 4) % 2 == 0 ? 0xffffffff : 0xff000000)
                                : 0));
    }

    @Test
    void aReductionEqualsTheCompositorInAnyTintAndView() {
        Random random = new Random(8);
        RandomPresets presets = new RandomPresets(random);
        PixelBuffer art = presets.picture(900, 700);
        for (int round = 0; round < 40; round++) {
            Viewport view =
                    new Viewport(random.nextInt(60) - 30, random.nextInt(60) - 30, (3 + random.nextInt(4)) / 7.0);
            Tinted tinted = new Tinted(art, Recolor.of(presets.preset("p"), SheetMode.ART));
            Checker checker = new Backdrop(Rgb.BLACK, Rgb.WHITE).on(view.toPixels(art.bounds()), 4);
            PixelBuffer frame = new PixelBuffer(500 + round % 2, 400);
            PixelBuffer expected = frame.map(pixel -> pixel);

            Compositor.draw(expected, checker, view, tinted);
            Reduction reduction =
                    new Reduction(Reduction.Source.of(art, view, frame.bounds()).orElseThrow());
            reduction.draw(frame, checker, Recolor.IDENTITY);
            reduction.draw(frame, checker, tinted.recolor());

            Pictures.assertSame(frame, expected);
        }
    }

    @Test
    void drawingOverACheckerEqualsPaintingItFirst() {
        Random random = new Random(7);
        RandomPresets presets = new RandomPresets(random);
        for (int round = 0; round < 300; round++) {
            int size = round % 20 == 0 ? 450 : 1 + random.nextInt(60);
            PixelBuffer art = presets.picture(size, size);
            Recolor recolor = Recolor.of(presets.preset("p"), SheetMode.ART);
            Viewport view =
                    new Viewport(random.nextInt(60) - 30, random.nextInt(60) - 30, (1 + random.nextInt(12)) / 3.0);
            Rect area = round % 3 == 0
                    ? view.toPixels(art.bounds())
                    : new Rect(-random.nextInt(40), -random.nextInt(40), 3 * size, 3 * size);
            Checker checker = new Backdrop(Rgb.of(random.nextInt()), Rgb.WHITE).on(area, 1 + random.nextInt(9));
            PixelBuffer frame = Pictures.noise(random, size + 9, size).map(pixel -> pixel | Argb.ALPHA_MASK);
            PixelBuffer expected = frame.map(pixel -> pixel);
            checker.paint(expected);
            Compositor.draw(expected, art, view, recolor);
            Compositor.draw(frame, checker, view, new Tinted(art, recolor));
            Pictures.assertSame(frame, expected);
        }
    }

    @Test
    void aPenBlendsAsTheReferenceDoes() {
        PixelBuffer behind = Pictures.drawn(256, 1, (level, y) -> Argb.pack(255, level, 255 - level, level ^ 85));
        for (int alpha = 0; alpha < 256; alpha++) {
            for (int level = 0; level < 256; level++) {
                int color = Argb.pack(alpha, level, level ^ 170, 255 - level);
                PixelBuffer frame = behind.map(pixel -> pixel);
                new Pen(frame, 1).fill(frame.bounds(), color);
                Pictures.assertSame(frame, behind.map(pixel -> Argb.over(color, pixel)));
            }
        }
    }

    @Test
    void zoomingKeepsTheTexelUnderThePointer() {
        Viewport view = new Viewport(13, -7, 4);
        Point pointer = new Point(211, 95);
        assertThat(view.stepped(true, pointer).toTexels(pointer).distanceTo(view.toTexels(pointer)))
                .isLessThan(0.15);
    }
}
