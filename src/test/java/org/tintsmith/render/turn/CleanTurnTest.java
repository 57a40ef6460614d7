package org.tintsmith.render.turn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.ItemPlacement;
import org.tintsmith.testing.Pictures;

class CleanTurnTest {
    private static final int INK = 0xff101010;
    private static final int STEEL = 0xffc0c8d0;
    private static final int GOLD = 0xffe0b030;
    private static final Point GRIP = new Point(5.5, 18.5);

    /** A sword that points up and to the right, with an outline. */
    private static final PixelBuffer SWORD = Pictures.drawn(
            24,
            24,
            (x, y) -> fill(x, y) != 0
                    ? fill(x, y)
                    : (fill(x - 1, y) | fill(x + 1, y) | fill(x, y - 1) | fill(x, y + 1)) != 0 ? INK : 0);

    @Test
    void atEveryAngleTheOutlineIsWholeAndTheGripIsOnThePoint() {
        CleanTurn turn = new CleanTurn(SWORD);
        for (int degrees = 1; degrees < 360; degrees += 7) {
            PixelBuffer turned = draw(SWORD, turn, GRIP, degrees, degrees % 2 == 0);

            assertThat(turned.toArray()).containsOnly(0, INK, STEEL, GOLD);
            assertThat(turned.get(32, 32)).as("the grip at %d", degrees).isEqualTo(GOLD);
            assertThat(pieces(turned.map(pixel -> pixel == INK ? 0 : pixel)))
                    .as("pieces at %d", degrees)
                    .isOne();
            for (int i = 64; i < 63 * 64; i++) {
                int x = i % 64;
                int y = i / 64;
                if (turned.get(x, y) != 0 && turned.get(x, y) != INK) {
                    assertThat(List.of(
                                    turned.get(x - 1, y),
                                    turned.get(x + 1, y),
                                    turned.get(x, y - 1),
                                    turned.get(x, y + 1)))
                            .as("around %d, %d at %d", x, y, degrees)
                            .doesNotContain(0);
                }
            }
        }
    }

    @Test
    void stoodUprightTheBladeAndTheGuardAreStraight() {
        PixelBuffer turned = draw(SWORD, new CleanTurn(SWORD), GRIP, 45, false);
        Rect blade = turned.map(pixel -> pixel == STEEL ? pixel : 0).boundsOfAlpha(1);

        assertThat(IntStream.range(blade.y() + 3, blade.bottom() - 1)
                        .mapToObj(y -> turned.region(new Rect(0, y, 64, 1)).boundsOfAlpha(1))
                        .distinct())
                .hasSize(1);
        assertThat(turned.region(new Rect(0, 0, 30, 64))
                        .map(pixel -> pixel == GOLD ? pixel : 0)
                        .boundsOfAlpha(1)
                        .height())
                .isBetween(1, 2);
    }

    @Test
    void aThinLineStaysInOnePiece() {
        PixelBuffer string = Pictures.drawn(20, 20, (x, y) -> x == y || (y == 19 && x > 5) ? INK : 0);
        CleanTurn turn = new CleanTurn(string);
        for (int degrees = 3; degrees < 180; degrees += 6) {
            assertThat(pieces(draw(string, turn, new Point(10, 10), degrees, false)))
                    .as("at %d", degrees)
                    .isOne();
        }
    }

    @Test
    void anyPictureKeepsToItsOwnColours() {
        Random random = new Random(5);
        for (int trial = 0; trial < 60; trial++) {
            PixelBuffer art = Pictures.noise(random, 1 + random.nextInt(12), 1 + random.nextInt(12))
                    .map(pixel -> random.nextInt(4) == 0 ? 0 : pixel | Argb.ALPHA_MASK);
            Point grip = new Point(random.nextInt(-9, 30) / 2.0, random.nextInt(-9, 30) / 2.0);

            assertThat(IntStream.of(draw(art, new CleanTurn(art), grip, 360 * random.nextDouble(), random.nextBoolean())
                                    .toArray())
                            .filter(pixel -> pixel != 0)
                            .boxed())
                    .isSubsetOf(IntStream.of(art.toArray()).boxed().toList());
        }
    }

    private static int fill(int x, int y) {
        int along = x - y;
        int across = Math.abs(x + y - 23);
        if (along > -7 && along < 18 && across <= 1) {
            return STEEL;
        }
        return (along >= -8 && along <= -7 && across <= 6) || (along > -19 && along < -8 && across <= 1) ? GOLD : 0;
    }

    private static PixelBuffer draw(PixelBuffer art, CleanTurn turn, Point grip, double degrees, boolean mirror) {
        PixelBuffer frame = new PixelBuffer(64, 64);
        new ItemPlacement(new Point(32.5, 32.5), grip, art.width(), mirror, degrees)
                .drawCleanly(frame, art, art.bounds(), turn);
        return frame;
    }

    /** How many groups of texels there are that touch by a side or a corner. */
    private static long pieces(PixelBuffer picture) {
        PixelBuffer left = picture.map(pixel -> pixel);
        return IntStream.range(0, 64 * 64)
                .filter(i -> erase(left, i % 64, i / 64))
                .count();
    }

    private static boolean erase(PixelBuffer picture, int x, int y) {
        if (!picture.bounds().contains(x, y) || picture.get(x, y) == 0) {
            return false;
        }
        picture.set(x, y, 0);
        IntStream.range(0, 9).forEach(i -> erase(picture, x + i % 3 - 1, y + i / 3 - 1));
        return true;
    }
}
