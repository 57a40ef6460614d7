package org.tintsmith.detect.grip;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

class SoftShadowTest {
    private static final int WOOD = 0xff906030;
    private static final Rect ITEM = new Rect(10, 6, 5, 20);

    @Test
    void aBlurredShadowGoesWithItsOpaqueHeart() {
        assertLeaves(
                (x, y) -> Argb.pack(
                        (int) Math.max(0, Math.min(255, 330 - 60 * Math.hypot(x - 19, (y - 22) / 1.5))), 0, 0, 0),
                (x, y) -> 0);
    }

    @Test
    void aBlackShadowGoesIfItsEdgeAloneIsSoft() {
        assertLeaves(
                (x, y) -> new Rect(18, 18, 9, 5).contains(x, y)
                        ? Argb.ALPHA_MASK
                        : new Rect(17, 17, 11, 7).contains(x, y) ? 0x60000000 : 0,
                (x, y) -> 0);
    }

    @Test
    void aFlatDropShadowGoes() {
        assertLeaves((x, y) -> ITEM.contains(x - 1, y - 1) ? 0x80000000 : 0, (x, y) -> 0);
        assertLeaves((x, y) -> ITEM.contains(x - 4, y - 3) ? 0x60101828 : 0, (x, y) -> 0);
    }

    @Test
    void aSmoothedEdgeStaysEvenBesideAShadow() {
        IntBinaryOperator edge = (x, y) -> new Rect(9, 5, 7, 22).contains(x, y) ? 0x70000000 : 0;
        assertLeaves(edge, edge);
        assertLeaves((x, y) -> new Rect(19, 16, 8, 8).contains(x, y) ? 0x60000000 : edge.applyAsInt(x, y), edge);
    }

    @Test
    void glassGlowsAndFaintLinesStay() {
        List<IntBinaryOperator> kept = List.of(
                (x, y) -> new Rect(15, 8, 9, 9).contains(x, y) ? 0x60a0d0ff : 0,
                (x, y) -> new Rect(5, 1, 15, 30).contains(x, y) ? 0x40400060 : 0,
                (x, y) -> new Rect(15, 8, 8, 8).contains(x, y)
                        ? 0x90101010
                        : new Rect(15, 7, 9, 10).contains(x, y) ? WOOD : 0,
                (x, y) -> x > 14 && (x == y || x == y + 1) ? 0x80000000 : 0);
        kept.forEach(art -> assertLeaves(art, art));
    }

    @Test
    void aSmokyBladeStays() {
        PixelBuffer sword = Pictures.drawn(32, 32, (x, y) -> x < 10 || x > 14 ? 0 : y > 23 ? WOOD : 0xa0101010);

        assertThat(SoftShadow.of(Sprite.of(sword)).isEmpty()).isTrue();
    }

    private static void assertLeaves(IntBinaryOperator around, IntBinaryOperator left) {
        PixelBuffer art = withItem(around);
        Pictures.assertSame(SoftShadow.of(Sprite.of(art)).clearedFrom(art, art.bounds()), withItem(left));
    }

    private static PixelBuffer withItem(IntBinaryOperator around) {
        return Pictures.drawn(32, 32, (x, y) -> ITEM.contains(x, y) ? WOOD : around.applyAsInt(x, y));
    }
}
