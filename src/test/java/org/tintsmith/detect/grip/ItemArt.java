package org.tintsmith.detect.grip;

import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

/** Items for tests to hold. */
final class ItemArt {
    static final int STEEL = 0xffc0c8d0;
    static final int WOOD = 0xff80501c;
    static final int BRASS = 0xffd0a030;

    private ItemArt() {}

    /** Each item but the bow points right, and is labelled by the stretch that a hand may hold. */
    static List<LabelledItem> armoury() {
        return List.of(
                item("sword", sword(), 2, 7),
                item("axe", boxes(WOOD, new Rect(2, 15, 27, 2), STEEL, new Rect(22, 9, 6, 6)), 2, 14),
                item("pick", boxes(WOOD, new Rect(2, 15, 25, 2), STEEL, new Rect(26, 6, 2, 20)), 2, 14),
                item("spear", boxes(WOOD, new Rect(1, 15, 24, 2), STEEL, new Rect(25, 14, 6, 4)), 1, 16),
                item("staff", boxes(WOOD, new Rect(1, 15, 24, 2), 0xff40c0ff, new Rect(24, 13, 6, 6)), 1, 16),
                new LabelledItem(
                        "drawn", "bow", "bow", bow(), new Point(16, 10), new Point(17, 10), new Point(30, 18), 2.5));
    }

    static PixelBuffer sword() {
        PixelBuffer sword = boxes(WOOD, new Rect(2, 15, 6, 2), STEEL, new Rect(10, 14, 20, 4));
        sword.region(new Rect(8, 11, 2, 10)).fill(BRASS);
        return sword;
    }

    /** Its belly is up, and its string below. */
    static PixelBuffer bow() {
        return Pictures.drawn(32, 32, (x, y) -> {
            double limb = 10 + (x - 15.5) * (x - 15.5) / 24;
            return x < 2 || x > 29 ? 0 : Math.abs(y + 0.5 - limb) < 1.3 ? WOOD : y == 18 ? -1 : 0;
        });
    }

    /** Its stock is on the left, and its pistol grip hangs at x = 11. */
    static PixelBuffer rifle() {
        PixelBuffer rifle = boxes(0xff606060, new Rect(2, 14, 28, 2), 0xff787878, new Rect(2, 16, 19, 2));
        rifle.region(new Rect(10, 18, 3, 4)).fill(0xff686868);
        return rifle;
    }

    static PixelBuffer boxes(int color, Rect box, int otherColor, Rect otherBox) {
        return Pictures.drawn(32, 32, (x, y) -> otherBox.contains(x, y) ? otherColor : box.contains(x, y) ? color : 0);
    }

    private static LabelledItem item(String kind, PixelBuffer pixels, int from, int to) {
        return new LabelledItem(
                "drawn", kind, kind, pixels, new Point(from, 16), new Point(to, 16), new Point(30, 16), 2);
    }

    static Sheet sheet(PixelBuffer pixels, int width, int height) {
        return Pictures.artwork(pixels).cut(new Slicing.Grid(width, height, 0, 0), null, 0);
    }

    static Sprite sprite(PixelBuffer pixels) {
        return sheet(pixels, pixels.width(), pixels.height()).sprites().get(0);
    }

    /** Clear outside the picture. */
    static int at(PixelBuffer pixels, int x, int y) {
        return pixels.bounds().contains(x, y) ? pixels.get(x, y) : 0;
    }

    /** With a copy in one colour behind it, three texels right and two down. */
    static PixelBuffer shadowed(PixelBuffer art, int color) {
        return Pictures.drawn(
                art.width(),
                art.height(),
                (x, y) -> Argb.alpha(art.get(x, y)) > 0
                        ? art.get(x, y)
                        : Argb.alpha(at(art, x - 3, y - 2)) > 200 ? color : 0);
    }

    /** With a ring of each colour around it, from the inside out. */
    static PixelBuffer ringed(PixelBuffer art, int... colors) {
        PixelBuffer result = art;
        for (int color : colors) {
            PixelBuffer inner = result;
            Mask near = Mask.of(inner, pixel -> Argb.alpha(pixel) > 0).grown();
            result = Pictures.drawn(
                    art.width(),
                    art.height(),
                    (x, y) -> Argb.alpha(inner.get(x, y)) > 0 ? inner.get(x, y) : near.has(x, y) ? color : 0);
        }
        return result;
    }

    static PixelBuffer glowing(PixelBuffer art) {
        return ringed(art, 0xb060e0ff, 0x7060e0ff, 0x3060e0ff);
    }
}
