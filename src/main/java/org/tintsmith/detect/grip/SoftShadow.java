package org.tintsmith.detect.grip;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.Facing;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;

/**
 * The soft shadow that an item casts: translucent grey or black that lies open beside it. Coloured glass and glows,
 * dark glass in a frame, and a smoothed edge are no shadow.
 */
public final class SoftShadow {
    public static final SoftShadow NONE =
            new SoftShadow(Sprite.of(new PixelBuffer(0, 0)), new Mask(0, 0, (x, y) -> false));

    /** No channel of a shadow is above this. */
    private static final int DARK = 80;

    /** A shadow's channels differ by no more than this. */
    private static final int GREY = 40;

    /** No channel of a shadow's opaque heart is above this. */
    private static final int BLACK = 16;

    /** How far a shadow's middle may lie from the item's, in the item's lengths. A smoky blade lies further from its hilt. */
    private static final double BESIDE = 0.65;

    private final Rect area;
    private final Mask mask;
    private final PaddedShape shapeWithout;

    private SoftShadow(Sprite sprite, Mask mask) {
        this.mask = mask;
        area = sprite.content();
        shapeWithout = PaddedShape.ofTrimmed(
                clearedFrom(sprite.pixels(), area), area.x(), area.y(), sprite.width(), sprite.height());
    }

    /** The result is cached on the sprite. */
    public static SoftShadow of(Sprite sprite) {
        return sprite.measure(
                SoftShadow.class,
                SoftShadow.class,
                () -> find(sprite.pixels())
                        .map(mask -> new SoftShadow(sprite, mask))
                        .orElse(NONE));
    }

    public static boolean isKnown(Sprite sprite) {
        return sprite.isMeasured(SoftShadow.class);
    }

    public boolean isEmpty() {
        return area.isEmpty();
    }

    /** The shape of the sprite that casts it. */
    public PaddedShape shapeWithout() {
        return shapeWithout;
    }

    /** Whether a texel of the untrimmed sprite is shadow. */
    public boolean covers(int x, int y) {
        return mask.has(x - area.x(), y - area.y());
    }

    /** A picture of the sprite with the shadow cleared. {@code shown} is the part of the untrimmed sprite that it covers. */
    public PixelBuffer clearedFrom(PixelBuffer picture, Rect shown) {
        if (isEmpty()) {
            return picture;
        }
        PixelBuffer cleared = new PixelBuffer(picture.width(), picture.height());
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                cleared.set(x, y, covers(shown.x() + x, shown.y() + y) ? 0 : picture.get(x, y));
            }
        }
        return cleared;
    }

    private static Optional<Mask> find(PixelBuffer pixels) {
        IntPredicate isSoft = pixel -> Argb.alpha(pixel) > 0 && Argb.alpha(pixel) < 255 && isDarkGrey(pixel);
        Mask soft = Mask.of(pixels, isSoft);
        if (soft.count() == 0) {
            return Optional.empty();
        }
        Mask firm = Mask.of(pixels, pixel -> Argb.alpha(pixel) >= 128 && !isSoft.test(pixel));
        Mask colored = firm.where((x, y) -> Body.brightest(pixels.get(x, y)) > BLACK);
        // Larger art has thicker outlines, and softer edges.
        int edge = 1 + Math.min(3, Math.max(pixels.width(), pixels.height()) / 96);
        Mask black = firm.without(grown(colored, edge));
        boolean fades =
                black.count() > 0 && colored.count() > black.count() && HardShadow.fadesOut(pixels, firm, black);
        boolean mayBeHeart = fades || black.count() < soft.count();
        Mask heart = black.where((x, y) -> mayBeHeart);
        Mask near = grown(firm.without(heart), edge);
        Mask open = reached(
                soft, heart, Mask.of(pixels, pixel -> Argb.alpha(pixel) > 0).rim(), pixels.bounds());
        Mask loose = open.where(soft::has);
        Mask away = loose.without(near);
        Optional<Mask> shadow = (fades && open.where(heart::has).count() > 0) || isThick(away, soft)
                ? Optional.of(withHeart(withoutEdge(loose, grown(away, edge + 1), firm), heart, open))
                : Optional.of(loose).filter(thin -> isFlatOnOneSide(thin, firm, pixels));
        return shadow.filter(found -> liesBeside(found, firm.without(found)));
    }

    private static boolean isDarkGrey(int pixel) {
        int darkest = Math.min(Argb.red(pixel), Math.min(Argb.green(pixel), Argb.blue(pixel)));
        return Body.brightest(pixel) <= DARK && Body.brightest(pixel) - darkest <= GREY;
    }

    private static Mask grown(Mask mask, int times) {
        return times == 0 ? mask : grown(mask.grown(), times - 1);
    }

    /** The soft and black texels that can be reached from a soft one on the rim, which leaves out glass in a frame. */
    private static Mask reached(Mask soft, Mask black, Mask rim, Rect bounds) {
        BitSet seen = new BitSet();
        Deque<Texel> waiting = new ArrayDeque<>(rim.where(soft::has).texels());
        while (!waiting.isEmpty()) {
            Texel at = waiting.pop();
            if ((soft.has(at.x(), at.y()) || black.has(at.x(), at.y()))
                    && !seen.get(at.y() * bounds.width() + at.x())) {
                seen.set(at.y() * bounds.width() + at.x());
                Arrays.stream(Facing.values())
                        .forEach(way -> waiting.push(new Texel(at.x() + way.dx(), at.y() + way.dy())));
            }
        }
        return new Mask(bounds.width(), bounds.height(), (x, y) -> seen.get(y * bounds.width() + x));
    }

    /** A smoothed edge or line has no soft texel with others all around it. */
    private static boolean isThick(Mask away, Mask soft) {
        Mask deep = away.without(soft.rim());
        return deep.count() >= Math.max(2, soft.count() / 20);
    }

    /** The soft texels that are not {@code cast} are the item's smoothed edge, unless they are too few to be one. */
    private static Mask withoutEdge(Mask soft, Mask cast, Mask item) {
        return soft.without(cast).count() < item.rim().count() / 4 ? soft : soft.where(cast::has);
    }

    /** Adds the opaque black that the shadow encloses. Black with a hard edge is the item's. */
    private static Mask withHeart(Mask shadow, Mask black, Mask open) {
        Mask heart = black.where(open::has);
        Mask around = heart.grown().without(heart);
        boolean enclosed = 2 * around.where(shadow::has).count() > around.count();
        return open.where((x, y) -> shadow.has(x, y) || (enclosed && heart.has(x, y)));
    }

    /** A drop shadow of one texel differs from a smoothed edge in having one colour, and lying on one side. */
    private static boolean isFlatOnOneSide(Mask shadow, Mask item, PixelBuffer pixels) {
        double across = 0;
        double down = 0;
        int contacts = 0;
        for (Texel at : shadow.texels()) {
            for (Facing way : Facing.values()) {
                if (item.has(at.x() - way.dx(), at.y() - way.dy())) {
                    across += way.dx();
                    down += way.dy();
                    contacts++;
                }
            }
        }
        return contacts > Math.max(3, item.rim().count() / 5)
                && Math.hypot(across, down) > contacts / 2.0
                && Arrays.stream(shadow.pixelsOf(pixels)).distinct().count() == 1;
    }

    private static boolean liesBeside(Mask shadow, Mask item) {
        Rect box = boxOf(item);
        return !box.isEmpty()
                && middleOf(boxOf(shadow)).distanceTo(middleOf(box)) <= BESIDE * Math.max(box.width(), box.height());
    }

    private static Rect boxOf(Mask mask) {
        return mask.rim().texels().stream()
                .map(at -> new Rect(at.x(), at.y(), 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    private static Point middleOf(Rect box) {
        return new Point(box.x() + box.width() / 2.0, box.y() + box.height() / 2.0);
    }
}
