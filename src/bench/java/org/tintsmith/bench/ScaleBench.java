package org.tintsmith.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Writes a project for each thing that can grow. The arguments are the folder, and 1 or 10 for how much of each. */
public final class ScaleBench {
    private static final int SIDE = 32;
    private static final int COLUMNS = 100;

    private final Path folder;

    private ScaleBench(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) {
        ScaleBench bench = new ScaleBench(Path.of(args[0]).toAbsolutePath());
        int times = Integer.parseInt(args[1]);
        bench.write("sprites", 10 * times, 2, 1, 0);
        bench.write("few-colours", 10 * times, 2, 1, 24);
        bench.write("frames", times, 2, 1, 0);
        bench.write("presets", 1, 40 * times, 1, 0);
        bench.write("combinations", 1, 4 * times, 10, 0);
        bench.write("paint", 10, 2, 1, 24 * times);
        PixelBuffer art = BenchArt.of(COLUMNS * SIDE, SIDE);
        for (int i = 0; i < 200 * times; i++) {
            int shade = 255 - i / COLUMNS;
            Pictures.write(
                    bench.folder.resolve("files/item" + i % COLUMNS + "/colour" + shade + ".png"),
                    art.region(new Rect(i % COLUMNS * SIDE, 0, SIDE, SIDE)).map(pixel -> pixel ^ shade));
        }
    }

    /** Rows of 100 sprites, each with this many runs of paint, under presets in the groups "metal" and "glow". */
    private void write(String name, int rows, int metals, int glows, int runs) {
        Paint paint = new Paint(IntStream.range(0, runs)
                .mapToObj(run -> new Paint.Run(run % 8 * 4, run / 8, 2, "metal"))
                .toList());
        List<String> keys = IntStream.range(0, rows * COLUMNS)
                .mapToObj(i -> i % COLUMNS + "," + i / COLUMNS)
                .toList();
        // A palette has a limit on its colours, which the art is cut down to fit.
        PixelBuffer art = BenchArt.of(COLUMNS * SIDE, rows * SIDE)
                .map(pixel -> name.equals("few-colours") ? pixel & 0xc0e0e0e0 : pixel);
        SheetEntry sheet = SheetEntry.of(Pictures.write(folder.resolve(name + ".png"), art))
                .withSlicing(new Slicing.Grid(SIDE, SIDE, 0, 0))
                .withAnimations(List.of(new NamedRun("all", keys, 100)))
                .changeSprites(
                        keys,
                        (key, old) -> old.withPaint(paint).withPoint("hand", NamedPoint.placedAt(new Point(8, 20))));
        List<Recipe> recipes = IntStream.range(0, metals + glows)
                .mapToObj(i -> new Recipe(
                        i,
                        "p" + i,
                        i < metals ? "metal" : "glow",
                        List.of(new RecipeStep(
                                new Step(Tint.mix(i % 256, 100 + i / 256, 90, 99)),
                                i < metals && runs > 0 ? List.of("metal") : null,
                                false))))
                .toList();
        ExportSettings atlas = ExportSettings.DEFAULT
                .withTarget("atlas")
                .withFolder(folder.resolve("out"))
                .withCombine(List.of("metal", "glow"));
        ProjectFile.write(
                SheetEdits.add(Project.EMPTY.withParts(List.of(Part.named("metal"))), sheet)
                        .withRecipes(recipes)
                        .withOutputs(List.of(new Output("atlas", atlas)))
                        .withFigures(List.of(new Figure(
                                "hero",
                                8,
                                List.of(Figure.Layer.ofFrames(name), new Figure.Layer(name, "3,0", "hand", "p0"))))),
                folder.resolve(name + ProjectFile.ENDING));
    }
}
