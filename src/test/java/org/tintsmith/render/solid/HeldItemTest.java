package org.tintsmith.render.solid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.support.Limits;
import org.tintsmith.testing.Pictures;

class HeldItemTest {
    private static final int BACKGROUND = 0x00ff00ff;

    @Test
    void fromTheFrontItIsTheShadedSprite() {
        Random random = new Random(7);
        for (int round = 0; round < 20; round++) {
            PixelBuffer sprite = Pictures.noise(random, 1 + random.nextInt(30), 1 + random.nextInt(30));
            PixelBuffer frame = draw(sprite, Point.ZERO, Pose.FRONT, new Viewport(0, 0, 3), 90, false);

            Pictures.assertSame(frame, Pictures.drawn(90, 90, (x, y) -> {
                int pixel = sprite.bounds().contains(x / 3, y / 3) ? sprite.get(x / 3, y / 3) : 0;
                IntUnaryOperator shade = level -> (level * 95 + 50) / 100;
                return Argb.alpha(pixel) < 26
                        ? BACKGROUND
                        : Argb.pack(
                                255,
                                shade.applyAsInt(Argb.red(pixel)),
                                shade.applyAsInt(Argb.green(pixel)),
                                shade.applyAsInt(Argb.blue(pixel)));
            }));
        }
    }

    /** A solid sprite is a box, whose outline is convex: a crack would be a gap in some row or column. */
    @Test
    void noBackgroundShowsInsideASolidSpriteAtAnyAngle() {
        Random random = new Random(8);
        PixelBuffer sprite = Pictures.drawn(16, 16, (x, y) -> Pictures.STEEL);
        for (int round = 0; round < 200; round++) {
            Pose pose = round < 48
                    ? new Pose(round % 8 * 45, Math.floorDiv(round, 8) * 45 - 90, 0)
                    : new Pose(random.nextDouble(360), random.nextDouble(-90, 90), 0);
            PixelBuffer frame = draw(sprite, new Point(8, 8), pose, new Viewport(80.5, 80.5, 6), 160, false);

            assertThat(frame.boundsOfAlpha(255).isEmpty()).isFalse();
            for (int line = 0; line < 160; line++) {
                for (Rect strip : List.of(new Rect(0, line, 160, 1), new Rect(line, 0, 1, 160))) {
                    PixelBuffer pixels = frame.region(strip);
                    assertThat(pixels.region(pixels.boundsOfAlpha(255)).toArray())
                            .as("%s", pose)
                            .doesNotContain(BACKGROUND);
                }
            }
        }
    }

    @Test
    void aRaggedSpriteHasNoPinholes() {
        Random random = new Random(9);
        PixelBuffer sprite =
                Pictures.drawn(16, 16, (x, y) -> Math.abs(x - 8) + Math.abs(y - 8) < 7 ? Pictures.STEEL : 0);
        for (int round = 0; round < 100; round++) {
            Pose pose = new Pose(random.nextDouble(-60, 60), random.nextDouble(-60, 60), 0);
            PixelBuffer frame = draw(sprite, new Point(8.5, 8.5), pose, new Viewport(80, 80, 9), 160, false);
            long holes = IntStream.range(160, 159 * 160)
                    .filter(at -> {
                        int x = 1 + at % 158;
                        int y = at / 160;
                        return frame.get(x, y) == BACKGROUND
                                && IntStream.range(0, 9)
                                                .filter(near ->
                                                        frame.get(x + near % 3 - 1, y + near / 3 - 1) == BACKGROUND)
                                                .count()
                                        == 1;
                    })
                    .count();
            assertThat(holes).as("%s", pose).isZero();
        }
    }

    @Test
    void theFistCoversTheGripWhereverItIs() {
        PixelBuffer frame = draw(
                Pictures.ofRows(List.of("#")),
                new Point(-5, 9),
                Pose.THREE_QUARTER,
                new Viewport(50, 50, 4),
                100,
                true);
        assertThat(frame.get(50, 50)).isNotEqualTo(BACKGROUND);
    }

    @Test
    void aSolidSpriteHasSixQuadsAndACheckerPassesTheLimit() {
        assertThat(PaddedShape.of(Pictures.drawn(256, 256, (x, y) -> -1)).formInTexels())
                .hasSize(6);
        PaddedShape checker = PaddedShape.of(Pictures.drawn(256, 256, (x, y) -> -((x + y) % 2)));
        assertThat(Limits.formRefusal(checker.quadCount())).get().asString().contains("131,074 quads", "100,000");
    }

    private static PixelBuffer draw(
            PixelBuffer sprite, Point grip, Pose pose, Viewport view, int size, boolean withFist) {
        PixelBuffer frame = Pictures.drawn(size, size, (x, y) -> BACKGROUND);
        PaddedShape shape = PaddedShape.of(sprite);
        new HeldItem(shape, shape.formInTexels(), sprite.bounds(), grip, 90)
                .draw(frame, sprite, view, pose, withFist, false);
        return frame;
    }
}
