package org.tintsmith.detect.grip;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.support.Angles;
import org.tintsmith.testing.Pictures;

class GripFinderTest {
    private static FoundGrip find(PixelBuffer pixels) {
        return FoundGrip.of(ItemArt.sprite(pixels));
    }

    private static void assertHeld(LabelledItem item, String how) {
        FoundGrip.Hold hold = find(item.pixels()).hold();
        assertThat(item.isHeldAt(hold.point()))
                .as("%s %s: %s", item.name(), how, hold)
                .isTrue();
        assertThat(!item.hasAngle() || item.pointsAt(hold.angle()))
                .as("%s %s: %s", item.name(), how, hold)
                .isTrue();
    }

    private static void assertBody(PixelBuffer picture, PixelBuffer art) {
        PaddedShape body = find(picture).body();
        Pictures.assertSame(
                Pictures.drawn(art.width(), art.height(), (x, y) -> body.opaque(x, y) ? 1 : 0),
                art.map(pixel -> pixel == 0 ? 0 : 1));
    }

    @Test
    void itemsAreHeldWhicheverWayTheyAreDrawn() {
        for (LabelledItem item : ItemArt.armoury()) {
            IntStream.range(0, 8).forEach(way -> assertHeld(item.turned(way), "turned " + way));
            IntStream.range(0, 12).forEach(step -> assertHeld(item.enlarged(3).rotated(step * 31), "at " + step * 31));
            assertThat(find(item.pixels()).doubt()).as(item.name()).isEmpty();
        }
    }

    @Test
    void sizeShadowsGlowsAndOutlinesDoNotMoveTheHand() {
        for (LabelledItem item : ItemArt.armoury()) {
            DoubleStream.of(0.5, 2, 2.5, 8).forEach(times -> assertHeld(item.enlarged(times), "times " + times));
            assertHeld(item.dressed(art -> ItemArt.shadowed(art, 0x70000000)), "with a soft shadow");
            assertHeld(item.dressed(ItemArt::glowing), "with a glow");
            assertHeld(item.dressed(art -> ItemArt.ringed(art, 0xff000000)), "with an outline");
        }
    }

    @Test
    void aSwordHasItsReasonsAndItsOtherEnd() {
        FoundGrip found = find(ItemArt.sword());
        assertThat(found.butt().distanceTo(new Point(2, 16))).isLessThan(1);
        assertThat(found.neck().distanceTo(new Point(9, 16))).isLessThan(1);
        assertThat(found.tip().distanceTo(new Point(30, 16))).isLessThan(1);
        assertThat(found.hold().angle()).isZero();
        assertThat(found.swapped().angle()).isEqualTo(180);
        assertThat(found.swapped().point().x()).isGreaterThan(24);
    }

    @Test
    void mirroringAndTurningTakeTheGripAlong() {
        for (LabelledItem item : ItemArt.armoury()) {
            double fromTip = find(item.pixels()).hold().point().distanceTo(item.tip());
            IntStream.range(1, 8)
                    .mapToObj(item::turned)
                    .forEach(turned -> assertThat(
                                    find(turned.pixels()).hold().point().distanceTo(turned.tip()))
                            .as(item.name())
                            .isBetween(fromTip - 0.75, fromTip + 0.75));
        }
    }

    @Test
    void aBowHasItsBellyClockwiseOfItsAngle() {
        LabelledItem bow = ItemArt.armoury().get(5);
        assertThat(IntStream.range(0, 8)
                        .mapToObj(way -> find(bow.turned(way).pixels()).hold().angle()))
                .containsExactly(180.0, 270.0, 0.0, 90.0, 180.0, 270.0, 0.0, 90.0);
    }

    @Test
    void aRifleIsHeldByItsPistolGrip() {
        FoundGrip.Hold hold = find(ItemArt.rifle()).hold();
        assertThat(hold.point().distanceTo(new Point(11.5, 19))).isLessThan(2);
        assertThat(Angles.normalized(hold.angle() + 10)).isLessThan(20);
    }

    @Test
    void onlyABowOrAGunHasAnOuterSide() {
        PixelBuffer rifle = ItemArt.rifle();
        PixelBuffer leftward =
                Pictures.drawn(rifle.width(), rifle.height(), (x, y) -> rifle.get(rifle.width() - 1 - x, y));
        assertThat(Stream.of(
                                rifle,
                                leftward,
                                ItemArt.bow(),
                                ItemArt.armoury().get(0).pixels())
                        .map(GripFinderTest::find)
                        .map(found -> found.isOuterSideClockwise(found.hold().angle())))
                .containsExactly(true, false, true, false);
    }

    @Test
    void aPlainStaffIsHeldInTheMiddleWithADoubt() {
        FoundGrip found = find(ItemArt.boxes(ItemArt.WOOD, new Rect(2, 15, 28, 2), 0, Rect.EMPTY));
        assertThat(found.hold().point()).isEqualTo(new Point(16, 16));
        assertThat(found.doubt()).isEqualTo("Both ends look alike.");
    }

    @Test
    void theBodyLeavesOutShadowsAndGlows() {
        PixelBuffer sword = ItemArt.sword();
        assertBody(ItemArt.shadowed(sword, 0x70000000), sword);
        assertBody(ItemArt.glowing(sword), sword);
        PixelBuffer cast = ItemArt.sword();
        cast.region(new Rect(6, 24, 24, 3)).fill(0xff000000);
        assertBody(cast, sword);
    }

    @Test
    void artWithNoShadowIsAllBody() {
        int black = 0xff000000;
        Stream.of(
                        ItemArt.ringed(ItemArt.sword(), black, black),
                        ItemArt.ringed(ItemArt.sword(), 0x66000000),
                        ItemArt.sword().map(pixel -> pixel & black),
                        ItemArt.sword().map(pixel -> pixel == ItemArt.WOOD ? black : pixel),
                        ItemArt.sword().map(pixel -> pixel == ItemArt.STEEL ? black : pixel),
                        ItemArt.sword().map(pixel -> pixel == ItemArt.STEEL ? 0x9080c0ff : pixel),
                        ItemArt.sword().map(pixel -> pixel & 0x60ffffff),
                        ItemArt.bow().map(pixel -> pixel == -1 ? black : pixel),
                        ItemArt.boxes(ItemArt.WOOD, new Rect(2, 15, 27, 2), black, new Rect(22, 7, 6, 8)))
                .forEach(art -> assertBody(art, art));
    }

    @Test
    void anyPictureGetsGripsOnItsBodyAndWholeAngles() {
        Random random = new Random(12);
        for (int i = 0; i < 400; i++) {
            int longest = i % 4 == 0 ? 150 : 10;
            double filled = random.nextDouble();
            int[] colors = {random.nextInt(), random.nextInt() | 0xff000000, 0xff000000};
            FoundGrip found = find(Pictures.drawn(
                    1 + random.nextInt(longest),
                    1 + random.nextInt(longest),
                    (x, y) -> random.nextDouble() < filled ? colors[random.nextInt(3)] : 0));
            for (FoundGrip.Hold hold : List.of(found.hold(), found.swapped())) {
                Texel texel = hold.point().texel();
                assertThat(found.body().isEmpty() || found.body().opaque(texel.x(), texel.y()))
                        .as("picture " + i)
                        .isTrue();
                assertThat(List.of(hold.point().x() % 0.5, hold.point().y() % 0.5, hold.angle() % 1))
                        .containsOnly(0.0);
                assertThat(hold.angle()).isBetween(0.0, 359.0);
            }
        }
    }

    @Test
    void whatIsNoItemIsDoubted() {
        assertThat(find(new PixelBuffer(8, 8)).doubt()).isEqualTo("There is too little here to hold.");
        assertThat(find(Pictures.drawn(1, 1, (x, y) -> -1)).sure()).isFalse();
        assertThat(find(Pictures.drawn(16, 16, (x, y) -> ItemArt.WOOD)).sure()).isFalse();
        assertThat(find(Pictures.drawn(16_384, 40, (x, y) -> ItemArt.WOOD)).sure())
                .isFalse();
    }
}
