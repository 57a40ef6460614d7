package org.tintsmith.detect.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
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
        assertThat(GridGuess.of(new Page("sword", blob(32, new Random(1)), false), Progress.NONE)
                        .grid())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aClearGridIsSureAtAnyEnlargement(int scale) {
        PixelBuffer art = sheetOfBlobs();
        GridGuess guess = guess(
                Pictures.drawn(art.width() * scale, art.height() * scale, (x, y) -> art.get(x / scale, y / scale)));
        assertThat(guess.grid()).isEqualTo(new Slicing.Grid(16 * scale, 16 * scale, 0, 0));
        assertThat(guess.confidence()).isEqualTo(GridGuess.Confidence.SURE);
        assertThat(guess.alternatives()).isNotEmpty().doesNotContain(guess.grid());
    }

    @Test
    void aLeftoverStripIsNeverSure() {
        PixelBuffer padded = new PixelBuffer(8 * 16 + 5, 6 * 16 + 5);
        padded.paste(sheetOfBlobs(), 0, 0);
        GridGuess guess = guess(padded);
        assertThat(guess.grid()).isEqualTo(new Slicing.Grid(16, 16, 0, 0));
        assertThat(guess.confidence()).isNotEqualTo(GridGuess.Confidence.SURE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void anOpaqueBackgroundGivesTheKeyAndItsNoiseTheTolerance(int noise) {
        Random random = new Random(3);
        GridGuess guess =
                guess(sheetOfBlobs().map(pixel -> pixel != 0 ? pixel : 0xff408080 + random.nextInt(-noise, noise + 1)));
        assertThat(guess.key()).isEqualTo(Rgb.of(0x408080));
        assertThat(guess.keyTolerance()).isEqualTo(noise);
        assertThat(guess.grid()).isEqualTo(new Slicing.Grid(16, 16, 0, 0));
    }

    @Test
    void opaqueTilesAreFoundByTheirSeamsWithOrWithoutRepeatedEdges() {
        Random random = new Random(4);
        PixelBuffer colors = Pictures.drawn(8, 6, (x, y) -> (random.nextInt() & 0xc0c0c0) | Argb.ALPHA_MASK);
        PixelBuffer tiles =
                Pictures.drawn(8 * 16, 6 * 16, (x, y) -> colors.get(x / 16, y / 16) + random.nextInt(24) * 0x010101);
        IntUnaryOperator source = at -> at / 18 * 16 + Math.max(0, Math.min(15, at % 18 - 1));
        PixelBuffer extruded =
                Pictures.drawn(8 * 18, 6 * 18, (x, y) -> tiles.get(source.applyAsInt(x), source.applyAsInt(y)));
        assertThat(guess(tiles).grid()).isEqualTo(new Slicing.Grid(16, 16, 0, 0));
        assertThat(guess(extruded).grid()).isEqualTo(new Slicing.Grid(16, 16, 1, 2));
    }

    private static GridGuess guess(PixelBuffer image) {
        return GridGuess.of(new Page("sheet", image, false), Progress.NONE);
    }

    /** Eight by six cells of 16x16. */
    private static PixelBuffer sheetOfBlobs() {
        Random random = new Random(2);
        PixelBuffer sheet = new PixelBuffer(8 * 16, 6 * 16);
        for (int cell = 0; cell < 8 * 6; cell++) {
            sheet.paste(blob(16, random), cell % 8 * 16, cell / 8 * 16);
        }
        return sheet;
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

    @Test
    void aCancelledGuessStopsWhereverItIs() {
        Page page = new Page("sword", blob(32, new Random(1)), false);
        AtomicInteger checks = new AtomicInteger();
        GridGuess.of(page, (done, total) -> checks.incrementAndGet());
        assertThat(checks.get()).isGreaterThan(100);

        for (int stop : new int[] {1, 3, checks.get() / 2, checks.get()}) {
            AtomicInteger left = new AtomicInteger(stop);
            assertThatThrownBy(() -> GridGuess.of(page, (done, total) -> {
                        if (left.decrementAndGet() <= 0) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(left).hasValue(0);
        }
    }
}
