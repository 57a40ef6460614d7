package org.tintsmith.detect.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Page;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class GridGuessTest {
    private static final int[] SIZES = {12, 16, 16, 20, 24, 32, 32, 48};

    @Test
    void guessesNineInTenSheetsOfDrawnBlobs() {
        assertThat(RandomLayouts.shareGuessed(60, (sheet, random) -> blob(SIZES[sheet % SIZES.length], random)))
                .isGreaterThanOrEqualTo(0.9);
    }

    @Test
    @Tag("consumers")
    void guessesNineInTenSheetsOfRealItems() {
        List<PixelBuffer> items = items("/usr/share/games/minetest/games/minetest_game/mods", 16);
        assertThat(RandomLayouts.shareGuessed(200, (sheet, random) -> items.get(random.nextInt(items.size()))))
                .isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void guessesMostSheetsOfSmallThingsInLargeCells() {
        assertThat(RandomLayouts.shareGuessed(60, (sheet, random) -> {
                    int size = SIZES[sheet % SIZES.length];
                    PixelBuffer cell = new PixelBuffer(2 * size, 2 * size);
                    cell.paste(blob(size, random), size / 2, size);
                    return cell;
                }))
                .isGreaterThan(0.88);
    }

    @Test
    void oneItemIsNoGrid() {
        assertThat(GridGuess.of(new Page("sword", blob(32, new Random(1)), false))
                        .grid())
                .isNull();
    }

    private static List<PixelBuffer> items(String folder, int size) {
        return Folders.list(Path.of(folder)).stream()
                .filter(name -> name.endsWith(".png"))
                .map(name -> Pictures.read(Path.of(folder, name)))
                .filter(image -> image.width() == size && image.height() == size)
                .filter(image -> Arrays.stream(image.toArray())
                                .filter(pixel -> Argb.alpha(pixel) == 0)
                                .count()
                        > size * size / 4)
                .toList();
    }

    /** A shaded, leaning oval of any size up to its cell's. */
    private static PixelBuffer blob(int size, Random random) {
        double along = size * random.nextDouble(0.3, 0.62);
        double across = size * random.nextDouble(0.1, 0.4);
        double angle = random.nextDouble(Math.PI);
        int color = random.nextInt() | Argb.ALPHA_MASK;
        return Pictures.drawn(size, size, (column, row) -> {
            double x = column + 0.5 - size / 2.0;
            double y = row + 0.5 - size / 2.0;
            double radius = Math.hypot(
                    (x * Math.cos(angle) + y * Math.sin(angle)) / along,
                    (y * Math.cos(angle) - x * Math.sin(angle)) / across);
            return radius > 1 ? 0 : Argb.over((60 * (int) (radius * 3)) << 24, color);
        });
    }
}
