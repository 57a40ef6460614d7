package org.tintsmith.detect.hand;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.Facing;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.Sprite;

/** Finds the texels of the hand at a point: the skin or glove that hangs together there, and its outline. */
public final class HandFinder {
    /** The radius of a fist without its outline, as a share of the side of a square with the character's area. */
    private static final double RADIUS = 0.105;

    private static final double LEAST_RADIUS = 1.5;

    /** A texel with less than this share of the skin's luma is outline. */
    private static final double DARK = 0.55;

    /** A texel whose shares of red, green and blue differ from the skin's by more than this is a sleeve. */
    private static final double OTHER_HUE = 0.3;

    private static final int SOLID_ALPHA = 128;

    private final Sprite frame;
    private final double radius;

    private HandFinder(Sprite frame) {
        this.frame = frame;
        radius = radiusOn(frame);
    }

    /** A point that is off the art has no fingers. */
    public static Fingers find(Sprite frame, Point at) {
        return Fingers.NONE.with(new HandFinder(frame).handAt(at), true);
    }

    /** About how far a fist of this character reaches from its middle, in texels. */
    public static double radiusOn(Sprite frame) {
        return frame.measure(HandFinder.class, Double.class, () -> {
            long area = Arrays.stream(frame.pixels().toArray())
                    .filter(HandFinder::isSolid)
                    .count();
            return Math.max(LEAST_RADIUS, RADIUS * Math.sqrt((double) area));
        });
    }

    private Set<Texel> handAt(Point at) {
        List<Texel> near = solidWithin(at, Math.max(1, radius / 2));
        if (near.isEmpty()) {
            return Set.of();
        }
        // A fairly light texel stands for the skin, since the point may be on a crease or on the outline.
        int skin = near.stream()
                .map(frame::pixelAt)
                .sorted(Comparator.comparingInt(Argb::luma))
                .toList()
                .get(near.size() * 2 / 3);
        Predicate<Texel> isDark = texel -> Argb.luma(frame.pixelAt(texel)) < DARK * Argb.luma(skin);
        Predicate<Texel> isSkin = isDark.negate().and(texel -> hueDistance(frame.pixelAt(texel), skin) <= OTHER_HUE);
        Texel seed = near.stream()
                .filter(isSkin)
                .min(Comparator.comparingDouble(texel -> texel.center().distanceTo(at)))
                .orElseThrow();
        // The point is seldom the very middle of the hand, so the search is made again around what it first found.
        Point middle = middleOf(spread(Set.of(seed), at, radius, isSkin, Integer.MAX_VALUE));
        Set<Texel> palm = spread(Set.of(seed), middle, radius, isSkin, Integer.MAX_VALUE);
        int outline = (int) Math.max(2, radius / 3);
        return spread(palm, middle, radius + outline / 2.0 + 0.5, isDark, outline);
    }

    /** Grows a set by so many steps, through solid texels that pass a test and lie in a disc. */
    private Set<Texel> spread(Set<Texel> start, Point middle, double reach, Predicate<Texel> passes, int steps) {
        Set<Texel> found = new HashSet<>(start);
        List<Texel> front = List.copyOf(start);
        for (int step = 0; step < steps && !front.isEmpty(); step++) {
            front = front.stream()
                    .flatMap(from -> Arrays.stream(Facing.values())
                            .map(way -> new Texel(from.x() + way.dx(), from.y() + way.dy())))
                    .filter(next -> isSolidWithin(next, middle, reach) && passes.test(next) && !found.contains(next))
                    .distinct()
                    .toList();
            found.addAll(front);
        }
        return found;
    }

    private List<Texel> solidWithin(Point middle, double reach) {
        int cells = (int) Math.ceil(reach);
        return IntStream.rangeClosed(-cells, cells)
                .boxed()
                .flatMap(dy -> IntStream.rangeClosed(-cells, cells)
                        .mapToObj(dx -> middle.plus(dx, dy).texel()))
                .filter(texel -> isSolidWithin(texel, middle, reach))
                .toList();
    }

    private boolean isSolidWithin(Texel texel, Point middle, double reach) {
        return isSolid(frame.pixelAt(texel)) && texel.center().distanceTo(middle) <= reach;
    }

    private static boolean isSolid(int pixel) {
        return Argb.alpha(pixel) >= SOLID_ALPHA;
    }

    private static Point middleOf(Set<Texel> texels) {
        return new Point(
                texels.stream().mapToInt(Texel::x).average().orElseThrow() + 0.5,
                texels.stream().mapToInt(Texel::y).average().orElseThrow() + 0.5);
    }

    private static double hueDistance(int one, int other) {
        double first = Argb.red(one) + Argb.green(one) + Argb.blue(one) + 1;
        double second = Argb.red(other) + Argb.green(other) + Argb.blue(other) + 1;
        return Math.abs(Argb.red(one) / first - Argb.red(other) / second)
                + Math.abs(Argb.green(one) / first - Argb.green(other) / second)
                + Math.abs(Argb.blue(one) / first - Argb.blue(other) / second);
    }
}
