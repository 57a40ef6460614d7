package org.tintsmith.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.Point;
import org.tintsmith.project.History;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Preset;

/** The model's share of one move of a grip drag, on a sheet of 16x16 sprites that all have a grip set. */
public final class EditBench {
    private static final int MOVES = 100;

    private EditBench() {}

    public static void main(String[] args) {
        Path file = Path.of(args[0]);
        Sheet sheet = SheetFormat.read(file, Progress.NONE).cut(new Slicing.Grid(16, 16, 0, 0), null, 0);
        List<String> keys = sheet.sprites().stream().map(Sprite::key).toList();
        Project saved = SheetEdits.add(
                Project.of(List.of(), Lists.inserted(StockPresets.EFFECTS, 0, Preset.ORIGINAL)),
                moved(SheetEntry.of(file), keys, -1));
        History history = new History(saved);
        long[] nanos = new long[MOVES];
        for (int move = 0; move < MOVES; move++) {
            long start = System.nanoTime();
            SheetEntry entry = moved(history.current().sheets().get(0), keys.subList(0, 1), move);
            history.recordInGesture("Move", saved.withSheets(List.of(entry)));
            if (history.current().equals(saved)
                    || !new OpenSheet(entry, sheet).orphanedKeys().isEmpty()) {
                throw new IllegalStateException("The move went wrong.");
            }
            nanos[move] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.printf(
                "%d grips: median %.3f ms, slowest %.1f ms%n",
                keys.size(), nanos[MOVES / 2] / 1e6, nanos[MOVES - 1] / 1e6);
    }

    private static SheetEntry moved(SheetEntry entry, List<String> keys, int x) {
        return entry.changeSprites(keys, (key, settings) -> settings.withGrip(new Grip.At(new Point(x, 0))));
    }
}
