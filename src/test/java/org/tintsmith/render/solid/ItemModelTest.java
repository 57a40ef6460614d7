package org.tintsmith.render.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tintsmith.testing.GameTransforms.SWORD_GRIP;
import static org.tintsmith.testing.GameTransforms.place;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Angles;
import org.tintsmith.testing.GameTransforms;

class ItemModelTest {
    private final Random random = new Random(22);

    @Test
    void inEachHandTheGripAndTheBladeLieAsTheVanillaSwordsDo() {
        int shrunk = 0;
        for (int round = 0; round < 2000; round++) {
            ItemModel model = randomModel();
            Rect square = model.square();
            Point grip = model.grip().plus(-square.x(), -square.y());
            shrunk += model.fit() < 1 ? 1 : 0;
            for (HandView view : HandView.values()) {
                Matrix4f sword = GameTransforms.sword(view == HandView.FIRST_PERSON);
                for (boolean left : List.of(false, true)) {
                    Matrix4f item =
                            GameTransforms.of(left ? model.inHand(view).forLeftHand() : model.inHand(view), left);
                    for (double along : List.of(0, 10)) {
                        Vector3f wanted = place(sword, Angles.along(SWORD_GRIP, 45, along * model.fit()), 16);
                        assertThat(place(item, Angles.along(grip, model.angle(), along), square.width())
                                        .distance(wanted.mul(left ? -1 : 1, 1, 1)))
                                .as("%s in %s", model, view)
                                .isLessThan(0.001f);
                    }
                }
            }
        }
        assertThat(shrunk).isBetween(200, 1800);
    }

    @Test
    void anItemIsShrunkNoMoreThanTheClampDemands() {
        for (int round = 0; round < 500; round++) {
            ItemModel model = randomModel();
            double nearest = 0;
            for (HandView view : HandView.values()) {
                DisplayTransform entry = model.inHand(view);
                double reach = Math.max(
                        Math.abs(entry.translation().y()),
                        Math.abs(entry.translation().z()));
                nearest = Math.max(nearest, Math.max(entry.scale().x() / 4, reach / 80));
            }
            assertThat(model.fit() == 1 || nearest > 0.9999).as("%s", model).isTrue();
        }
    }

    @Test
    void aSwordDrawnAsVanillasGetsVanillasNumbers() {
        ItemModel model = new ItemModel(new Rect(0, 0, 16, 16), SWORD_GRIP, 45, false);
        for (HandView view : HandView.values()) {
            assertThat(model.inHand(view)).isEqualTo(view.sword());
        }
    }

    @Test
    void aTransformReadsBackToItsGripAndAngle() {
        for (int round = 0; round < 500; round++) {
            ItemModel model = randomModel();
            Rect square = model.square();
            for (HandView view : HandView.values()) {
                assertThat(view.graspOf(model.inHand(view), square.width(), square.height()))
                        .contains(new HandView.Grasp(model.grip().plus(-square.x(), -square.y()), model.angle()));
            }
        }
    }

    @Test
    void anyTransformIsAppliedAsTheGameDoesAndItsGripIsNearestTheHand() {
        Vector3f hand = place(GameTransforms.sword(false), SWORD_GRIP, 16);
        for (int round = 0; round < 500; round++) {
            DisplayTransform entry = new DisplayTransform(
                    Vector.ONE.map(one -> random.nextDouble(-360, 360)),
                    Vector.ONE.map(one -> random.nextDouble(-100, 100)),
                    Vector.ONE.map(one -> random.nextDouble(0.5, 5) * (random.nextBoolean() ? 1 : -1)));
            Matrix4f game = GameTransforms.of(entry, false);
            Point grip =
                    HandView.THIRD_PERSON.graspOf(entry, 16, 16).orElseThrow().grip();
            Vector3f miss = place(game, grip, 16).sub(hand);

            assertThat(miss.dot(game.transformDirection(new Vector3f(1, 0, 0)).normalize()))
                    .isCloseTo(0, within(0.01f));
            assertThat(miss.dot(game.transformDirection(new Vector3f(0, 1, 0)).normalize()))
                    .isCloseTo(0, within(0.01f));
        }
    }

    @Test
    void onlyASpriteThatWouldBeShrunkLosesItsMargin() {
        Rect drawn = new Rect(20, 20, 30, 10);
        assertThat(ItemModel.of(new Rect(0, 0, 64, 40), () -> drawn, Point.ZERO, 0, false)
                        .square())
                .isEqualTo(new Rect(0, -12, 64, 64));
        assertThat(ItemModel.of(new Rect(0, 0, 128, 128), () -> drawn, Point.ZERO, 0, false)
                        .square())
                .isEqualTo(new Rect(19, 9, 32, 32));
    }

    private ItemModel randomModel() {
        return new ItemModel(
                new Rect(random.nextInt(9), random.nextInt(9), 1 + random.nextInt(90), 1 + random.nextInt(90)),
                new Point(random.nextInt(-100, 300) / 2.0, random.nextInt(-100, 300) / 2.0),
                random.nextInt(720) / 2.0,
                random.nextBoolean());
    }
}
