package org.tintsmith.render;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tintsmith.bench.BenchArt;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Span;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.Swatches;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Tinting and compositing one 1920x1080 frame at zoom 1. The warm-up lasts until the system has mapped the young heap. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class FrameBench {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;

    private final PixelBuffer art = BenchArt.of(WIDTH, HEIGHT);
    private final PixelBuffer frame = art.map(pixel -> 0xff2060a0);
    private final Recolor multiply = Recolor.of(Preset.of("p", Tint.multiply(200, 150, 90)), SheetMode.ART);
    private final BufferedImage source = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final BufferedImage tinted = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final BufferedImage target = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final RescaleOp rescale =
            new RescaleOp(new float[] {200 / 255f, 150 / 255f, 90 / 255f, 1}, new float[4], null);

    /** The presets that are measured against the single multiply. */
    @State(Scope.Benchmark)
    public static class Steps {
        @Param({"multiply", "stack", "ramp", "replace"})
        public String preset;

        Recolor recolor;

        @Setup
        public void compile(FrameBench bench) {
            Rgb warm = new Rgb(200, 150, 90);
            Rgb dim = new Rgb(20, 30, 40);
            recolor = Recolor.of(
                    switch (preset) {
                        case "stack" ->
                            Preset.of(
                                    "p",
                                    Tint.multiply(warm),
                                    Tint.mix(dim, 40),
                                    new Tint.Add(dim),
                                    new Tint.Screen(dim),
                                    Tint.multiply(warm));
                        case "ramp" ->
                            Preset.of(
                                    "p",
                                    new Tint.Ramp(List.of(new Tint.Ramp.Stop(0, dim), new Tint.Ramp.Stop(255, warm))));
                        case "replace" ->
                            Preset.of(
                                    "p",
                                    new Tint.Replace(Swatches.of(List.of(bench.art), 64).stream()
                                            .collect(Collectors.toMap(
                                                    color -> color, color -> Rgb.of(~color.packed())))));
                        default -> Preset.of("p", Tint.multiply(warm));
                    },
                    SheetMode.ART);
        }
    }

    /** A ramp on one part and a hue shift on another, once the art's shades are known. */
    @State(Scope.Benchmark)
    public static class Parts {
        Tinter tinter;
        ShadeMap map;

        @Setup
        public void judge(FrameBench bench) {
            Part metal =
                    Part.named("metal").withRanges(List.of(ColorRange.ALL.with(Channel.SATURATION, new Span(0, 20))));
            Part gem = Part.named("gem").withRanges(List.of(ColorRange.ALL.with(Channel.HUE, new Span(340, 20))));
            Tint gold = new Tint.Ramp(
                    List.of(new Tint.Ramp.Stop(0, Rgb.of(0x3a1d00)), new Tint.Ramp.Stop(255, Rgb.of(0xfff2a8))));
            tinter = new Tinter(
                    Recipe.ORIGINAL.withSteps(List.of(
                            new RecipeStep(new Step(gold), List.of("metal"), false),
                            new RecipeStep(new Step(new Tint.Hsl(150, 0, 0)), List.of("gem"), false))),
                    new PartRules(List.of(metal, gem)),
                    SheetMode.ART);
            map = ShadeMap.of(bench.art, Optional.empty());
        }
    }

    @Setup
    public void fillSource() {
        source.setRGB(0, 0, WIDTH, HEIGHT, art.toArray(), 0, WIDTH);
    }

    @Benchmark
    public void oneThread(Steps steps) {
        draw(new Tinted(art, steps.recolor));
    }

    /** The shades are tinted anew for each frame, as during a drag. */
    @Benchmark
    public void oneThreadWithParts(Parts parts) {
        draw(parts.tinter.tint(parts.map));
    }

    @Benchmark
    public void allCores() {
        Compositor.draw(frame, art, Viewport.ACTUAL_SIZE, multiply);
    }

    @Benchmark
    public void java2d() {
        Graphics2D pen = target.createGraphics();
        pen.drawImage(rescale.filter(source, tinted), 0, 0, null);
        pen.dispose();
    }

    @Benchmark
    public void plainCopy() {
        frame.paste(art, 0, 0);
    }

    private void draw(Tinted image) {
        new AreaDrawing(frame, null, frame.bounds(), Viewport.ACTUAL_SIZE, image).draw();
    }
}
