package org.tintsmith.detect.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;

/** Lays items out on sheets at random, to try the grid guess on sheets that it was not tuned to. */
final class RandomLayouts {
    private RandomLayouts() {}

    /** The share of sheets whose grid and key colour are guessed. {@code items} draws one item, given its sheet's seed. */
    static double shareGuessed(int sheets, BiFunction<Integer, Random, PixelBuffer> items) {
        List<String> misses = new ArrayList<>();
        for (int seed = 0; seed < sheets; seed++) {
            Random random = new Random(seed * 7919L + 1);
            PixelBuffer first = items.apply(seed, random);
            boolean gaps = random.nextInt(3) == 0;
            Slicing.Grid grid = new Slicing.Grid(
                    first.width(), first.height(), gaps ? random.nextInt(3) : 0, gaps ? 1 + random.nextInt(2) : 0);
            int columns = 3 + random.nextInt(12);
            int rows = 2 + random.nextInt(9);
            Rect last = grid.cell(columns - 1, rows - 1);
            PixelBuffer image = new PixelBuffer(
                    last.right() + grid.margin().x(),
                    last.bottom() + grid.margin().y());
            int count = columns * rows - random.nextInt(columns);
            for (int i = 0; i < count; i++) {
                Rect cell = grid.cell(i % columns, i / columns);
                image.paste(items.apply(seed, random), cell.x(), cell.y());
            }
            Rgb key = random.nextInt(5) == 0 ? new Rgb(255, 0, 255) : null;
            GridGuess guess = GridGuess.of(
                    new Page(
                            "items",
                            key == null
                                    ? image
                                    : image.map(
                                            pixel -> Argb.alpha(pixel) < 128 ? 0xffff00ff : pixel | Argb.ALPHA_MASK),
                            false),
                    Progress.NONE);
            if (!grid.equals(guess.grid()) || !Objects.equals(key, guess.key())) {
                misses.add(columns + "x" + rows + " of " + grid.describe() + " as " + guess.describe());
            }
        }
        System.out.println("Guessed " + (sheets - misses.size()) + " of " + sheets + " sheets. Missed:\n"
                + String.join("\n", misses));
        return 1 - (double) misses.size() / sheets;
    }
}
