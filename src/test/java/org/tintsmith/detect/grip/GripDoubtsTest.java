package org.tintsmith.detect.grip;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

class GripDoubtsTest {
    private static List<String> about(Grip grip, PixelBuffer pixels) {
        Sprite sprite = ItemArt.sprite(pixels);
        Point point = grip == Grip.Rule.AUTO ? FoundGrip.of(sprite).hold().point() : grip.locate(sprite.shape(), null);
        return GripDoubts.about(grip, point, sprite);
    }

    @Test
    void aClearGripHasNoDoubt() {
        assertThat(about(Grip.Rule.AUTO, ItemArt.sword())).isEmpty();
        assertThat(about(Grip.parse("5,17"), ItemArt.sword())).isEmpty();
    }

    @Test
    void aGripOffTheArtIsDoubtedUnlessItIsMeantToBe() {
        assertThat(about(Grip.parse("3,3"), ItemArt.sword())).containsExactly("The grip lies off the art.");
        assertThat(about(Grip.Rule.BOTTOM, ItemArt.sword())).isEmpty();
        assertThat(about(Grip.Rule.NONE, ItemArt.bow())).isEmpty();
        assertThat(about(Grip.Rule.AUTO, new PixelBuffer(8, 8))).isEmpty();
    }

    @Test
    void aGripInAShadowOrAGlowIsDoubted() {
        for (PixelBuffer art :
                List.of(ItemArt.shadowed(ItemArt.sword(), 0x70000000), ItemArt.glowing(ItemArt.sword()))) {
            assertThat(about(Grip.parse("20.5,19.5"), art)).containsExactly("The grip lies in a shadow or a glow.");
        }
    }

    @Test
    void onlyTheAutoGripPassesOnItsOwnDoubt() {
        PixelBuffer bar = ItemArt.boxes(0xff808080, new Rect(2, 15, 28, 3), 0xffb0b0b0, new Rect(16, 15, 14, 3));
        assertThat(about(Grip.Rule.AUTO, bar)).containsExactly("The grip may be on the blade.");
        assertThat(about(Grip.Rule.CENTROID, bar)).isEmpty();
        assertThat(about(Grip.Rule.AUTO, ItemArt.rifle()))
                .containsExactly("This looks like a gun, but what hangs below may be a blade.");
        assertThat(about(
                        Grip.Rule.AUTO,
                        ItemArt.boxes(ItemArt.WOOD, new Rect(4, 4, 24, 12), ItemArt.STEEL, new Rect(4, 16, 24, 12))))
                .containsExactly("Nothing here is slim enough to be a handle.");
    }

    @Test
    void theHandleRuleDoubtsWhatIsNoToolFromItsCorner() {
        assertThat(about(Grip.Rule.HANDLE, Pictures.drawn(16, 16, (x, y) -> -1)))
                .contains("The item is too thick here to be held.");
        assertThat(about(Grip.Rule.HANDLE, Pictures.drawn(16, 16, (x, y) -> x == y ? -1 : 0)))
                .contains("The item leans the other way, so it may be drawn from another corner.");
        assertThat(about(Grip.Rule.HANDLE, Pictures.drawn(16, 16, (x, y) -> x + y == 15 && (x < 2 || x > 9) ? -1 : 0)))
                .contains("The haft seems to break off here.");
    }

    @Test
    void anEndThatOnlyItsShapeChoosesIsDoubted() {
        PixelBuffer musket = ItemArt.boxes(0xff909090, new Rect(2, 15, 28, 2), 0xff989898, new Rect(21, 12, 9, 8));
        assertThat(FoundGrip.of(ItemArt.sprite(musket)).hold().point().x()).isLessThan(10);
        assertThat(about(Grip.Rule.AUTO, musket)).containsExactly("The other end may be the handle.");
    }

    @Test
    void aBowThatBarelyArchesIsDoubted() {
        PixelBuffer sabre = Pictures.drawn(
                64, 16, (x, y) -> Math.abs(y + 0.5 - 4 - (x - 31.5) * (x - 31.5) / 315) < 1.5 ? ItemArt.STEEL : 0);
        assertThat(about(Grip.Rule.AUTO, sabre)).containsExactly("This looks like a bow, but may be a curved blade.");
    }
}
