package org.tintsmith.render.solid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.testing.GameTransforms;
import org.tintsmith.testing.Pictures;

/** Each texel is drawn where the game's own chain of transforms, in JOML, puts it. */
class PlayerViewsTest {
    /** Each texel has its own colour. */
    private static final PixelBuffer ART = Pictures.drawn(20, 12, (x, y) -> Argb.pack(255, 12 * x, 20 * y, 0));

    private final Random random = new Random(5);

    @Test
    void inTheThirdPerson() {
        // The game's player has y down, faces -z, and has its right hand towards -x.
        Matrix4f arm = new Matrix4f()
                .rotateX((float) -Math.PI / 10)
                .rotateX((float) -Math.PI / 2)
                .rotateY((float) Math.PI)
                .translate(1, 2, -10);
        Vector3f hand =
                arm.transformPosition(GameTransforms.place(GameTransforms.sword(false), GameTransforms.SWORD_GRIP, 16));
        for (int round = 0; round < 20; round++) {
            HeldItem item = randomItem();
            PixelBuffer frame = new PixelBuffer(400, 400);
            new ThirdPerson(item, modelOf(item)).draw(frame, ART, new Viewport(200, 200, 8), Pose.FRONT, false, false);

            assertThat(texelsInPlace(frame, item, HandView.THIRD_PERSON, at -> {
                        arm.transformPosition(at).sub(hand);
                        return new Vector3f(200 - 8 * at.z, 200 + 8 * at.y, 0);
                    }))
                    .isEqualTo(240);
        }
    }

    @Test
    void theThirdPersonsExtentHoldsTheFigureAndTheItem() {
        for (int round = 0; round < 20; round++) {
            HeldItem item = randomItem();
            ThirdPerson picture = new ThirdPerson(item, modelOf(item));
            PixelBuffer frame = new PixelBuffer(200, 200);
            picture.draw(frame, ART, new Viewport(100, 100, 1), Pose.FRONT, true, false);
            assertThat(picture.extent(true, false)
                            .contains(frame.boundsOfAlpha(1).moved(-100, -100)))
                    .isTrue();
        }
    }

    @Test
    void inTheFirstPerson() {
        Matrix4f eye = new Matrix4f()
                .perspective((float) Math.toRadians(70), 16 / 9f, 0.05f, 100)
                .translate(0.56f, -0.52f, -0.72f)
                .scale(1 / 16f);
        int seen = 0;
        for (int round = 0; round < 20; round++) {
            HeldItem item = randomItem();
            PixelBuffer frame = new PixelBuffer(960, 540);
            new FirstPerson(item, modelOf(item)).draw(frame, ART, new Viewport(480, 270, 30), Pose.SIDE, true, false);

            seen += texelsInPlace(frame, item, HandView.FIRST_PERSON, at -> {
                eye.transformProject(at);
                return new Vector3f(480 + 480 * at.x, 270 - 270 * at.y, 0);
            });
        }
        assertThat(seen).isGreaterThan(500);
    }

    /** In a frame of one column, each pixel's texel is worked out by itself. */
    @Test
    void drawingByRunsEqualsDrawingEachPixel() {
        for (int round = 0; round < 6; round++) {
            HeldItem item = randomItem();
            FirstPerson picture = new FirstPerson(item, modelOf(item));
            Pose pose = Pose.SIDE.swungAt(round * 90L);
            boolean outlined = round % 2 == 0;
            PixelBuffer whole = new PixelBuffer(480, 270);
            PixelBuffer byColumns = new PixelBuffer(480, 270);

            picture.draw(whole, ART, new Viewport(240, 135, 15), pose, true, outlined);
            for (int x = 0; x < byColumns.width(); x++) {
                PixelBuffer column = byColumns.region(new Rect(x, 0, 1, 270));
                picture.draw(column, ART, new Viewport(240 - x, 135, 15), pose, true, outlined);
            }

            Pictures.assertSame(whole, byColumns);
        }
    }

    /** Checks the texels whose middles on the model's front are in the frame, and counts them. */
    private static int texelsInPlace(
            PixelBuffer frame, HeldItem item, HandView view, UnaryOperator<Vector3f> toPixels) {
        Matrix4f held = GameTransforms.of(modelOf(item).inHand(view), false).translate(0, 0, 0.5f);
        int seen = 0;
        for (int y = 0; y < ART.height(); y++) {
            for (int x = 0; x < ART.width(); x++) {
                Vector3f at = toPixels.apply(GameTransforms.place(held, new Point(6.5 + x, 10.5 + y), 32));
                if (at.x >= 0 && at.y >= 0 && at.x < frame.width() && at.y < frame.height()) {
                    int pixel = frame.get((int) at.x, (int) at.y);
                    int wanted = ART.get(x, y);
                    assertThat(pixel)
                            .as("texel %d, %d", x, y)
                            .isIn(item.form().stream()
                                    .limit(2)
                                    .map(quad -> new Face.Skin(ART, ART.bounds(), false)
                                            .colorAt(
                                                    Argb.red(wanted) / 12, Argb.green(wanted) / 20, Face.shadeOf(quad)))
                                    .toList());
                    seen++;
                }
            }
        }
        return seen;
    }

    private static ItemModel modelOf(HeldItem item) {
        return new ItemModel(ART.bounds(), item.grip(), item.angle(), false);
    }

    private HeldItem randomItem() {
        PaddedShape shape = PaddedShape.of(ART);
        return new HeldItem(
                shape,
                shape.formInTexels(),
                ART.bounds(),
                new Point(random.nextInt(20), random.nextInt(12)),
                random.nextInt(360));
    }
}
