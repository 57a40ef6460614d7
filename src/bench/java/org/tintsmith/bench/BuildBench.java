package org.tintsmith.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** Writes a project for each of "split" and "atlas": 1,000 sprites of 32x32 on ten sheets, in 40 combinations. */
public final class BuildBench {
    private static final int SHEETS = 10;
    private static final int SIDE = 320;

    private BuildBench() {}

    public static void main(String[] args) {
        Path folder = Path.of(args[0]).toAbsolutePath();
        PixelBuffer art = BenchArt.of(5 * SIDE, 2 * SIDE);
        List<SheetEntry> sheets = IntStream.range(0, SHEETS)
                .mapToObj(i -> Pictures.write(
                        folder.resolve("sheet" + i + ".png"),
                        art.region(new Rect(i % 5 * SIDE, i / 5 * SIDE, SIDE, SIDE))))
                .map(file -> SheetEntry.of(file).withSlicing(new Slicing.Grid(32, 32, 0, 0)))
                .toList();
        Stream<Recipe> metals = IntStream.range(0, 8)
                .mapToObj(i -> Recipe.of(Preset.of("metal" + i, Tint.multiply(250 - 15 * i, 130 + 15 * i, 200)))
                        .withGroup("metal"));
        Stream<Recipe> glows = IntStream.range(0, 5)
                .mapToObj(i -> Recipe.of(Preset.of("glow" + i, Tint.mix(60 * i, 90, 255, 40)))
                        .withGroup("glow"));
        Project project = Project.EMPTY
                .withSheets(sheets)
                .withRecipes(Recipe.numbered(Stream.concat(metals, glows).toList()));
        for (String target : List.of("split", "atlas")) {
            ExportSettings settings = ExportSettings.DEFAULT
                    .withTarget(target)
                    .withFolder(folder.resolve(target))
                    .withCombine(List.of("metal", "glow"));
            ProjectFile.write(
                    project.withOutputs(List.of(new Output(target, settings))),
                    folder.resolve(target + ProjectFile.ENDING));
        }
    }
}
