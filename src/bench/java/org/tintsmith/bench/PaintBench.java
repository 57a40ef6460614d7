package org.tintsmith.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.project.History;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;

/** The file's size, and the model's share of a stroke and its undo, with 12 runs of paint on each of 10,000 sprites. */
public final class PaintBench {
    private static final int STROKES = 101;

    private PaintBench() {}

    public static void main(String[] args) {
        List<String> keys = IntStream.range(0, 10_000)
                .mapToObj(i -> i % 100 + "," + i / 100)
                .toList();
        SheetEntry sheet = SheetEntry.of(Path.of("art.png").toAbsolutePath())
                .changeSprites(
                        keys,
                        (key, settings) -> settings.withPaint(new Paint(IntStream.range(0, 12)
                                .mapToObj(y -> new Paint.Run(12 - y, y, 3, y < 9 ? "metal" : "gem"))
                                .toList())));
        Project saved = SheetEdits.add(
                Project.of(List.of(), Lists.inserted(StockPresets.EFFECTS, 0, Preset.ORIGINAL))
                        .withParts(List.of(Part.named("metal"), Part.named("gem"))),
                sheet);
        History history = new History(saved);
        long[] strokes = new long[STROKES];
        long[] undos = new long[STROKES];
        for (int i = 0; i < STROKES; i++) {
            List<String> painted = keys.subList(i, i + 1);
            long start = System.nanoTime();
            history.record(
                    "Paint",
                    saved.changeSheet(
                            sheet.name(),
                            entry -> entry.changeSprites(
                                    painted,
                                    (key, settings) -> settings.withPaint(
                                            settings.paint().with(List.of(new Texel(0, 0)), "gem")))));
            strokes[i] = System.nanoTime() - start;
            history.undo();
            if (!history.current().equals(saved)) {
                throw new IllegalStateException("The undo went wrong.");
            }
            undos[i] = System.nanoTime() - start - strokes[i];
        }
        Arrays.sort(strokes);
        Arrays.sort(undos);
        System.out.printf(
                "paint on %d sprites: %d kB, median stroke %.3f ms, median undo %.3f ms%n",
                keys.size(),
                ProjectFile.text(saved, Path.of("a.tintsmith")).length() / 1000,
                strokes[STROKES / 2] / 1e6,
                undos[STROKES / 2] / 1e6);
    }
}
