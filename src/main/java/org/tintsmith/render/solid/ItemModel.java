package org.tintsmith.render.solid;

import java.util.Arrays;
import java.util.function.Supplier;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Angles;

/**
 * A sprite as a Minecraft item: its square texture, and the transforms that put it in the hand. The pack and the Held view
 * both use it.
 *
 * <p>The grip lies where the vanilla sword's does, at (3.5, 12.5) of its texture. A bow or a gun is turned over if need
 * be, so that its belly or its underside faces away from the arm.
 *
 * @param art the sprite's texels that go on the texture
 * @param grip in the sprite's texels
 * @param angle the way that the item points as it is drawn
 * @param turnedOver whether it is turned half round its length. If not, its anticlockwise side faces away from the arm, as the
 *     vanilla axe's edge does
 */
public record ItemModel(Rect art, Point grip, double angle, boolean turnedOver) {
    /** A model's width. One texture whose side is no multiple of it costs the game's whole atlas its mipmaps. */
    private static final int UNIT = 16;

    /** The largest texture that can be held at the vanilla texel size. */
    private static final int FULL_SIZE_SIDE = 64;

    private static final double PRECISION = 1e6;

    /** A sprite that is too large for the vanilla texel size loses its clear margin, which may be enough. */
    public static ItemModel of(Rect bounds, Supplier<Rect> drawn, Point grip, double angle, boolean turnedOver) {
        return new ItemModel(longerSide(bounds) <= FULL_SIZE_SIDE ? bounds : drawn.get(), grip, angle, turnedOver);
    }

    /** The texture, in the sprite's texels. The art lies in its middle. */
    public Rect square() {
        int side = (longerSide(art) + UNIT - 1) / UNIT * UNIT;
        return new Rect(art.x() - (side - art.width()) / 2, art.y() - (side - art.height()) / 2, side, side);
    }

    /** The size in the hand as a share of the vanilla texel size. It is 1 unless the game would clamp a transform. */
    public double fit() {
        return Arrays.stream(HandView.values()).mapToDouble(this::fit).min().orElseThrow();
    }

    /** For the right hand. The item stays as thick as the vanilla sword. */
    public DisplayTransform inHand(HandView view) {
        double scale = Math.floor(fullScale(view) * fit() * PRECISION + 1e-3) / PRECISION;
        return rounded(
                        rotation(view),
                        view.hand().minus(turnedGrip(view).times(scale)),
                        new Vector(scale, scale, view.sword().scale().z()))
                .clamped();
    }

    /** How much to enlarge the item outside the hand, so that its padding takes no room. Small art keeps whole texels. */
    public double iconZoom() {
        double zoom = (double) square().width() / longerSide(art);
        return Math.min(DisplayTransform.MAX_SCALE, longerSide(art) < UNIT ? Math.floor(zoom) : zoom);
    }

    /** A vanilla transform for a place such as the inventory, enlarged by {@link #iconZoom} about the art's middle. */
    public DisplayTransform asIcon(DisplayTransform vanilla) {
        Vector scale = new Vector(
                vanilla.scale().x() * iconZoom(),
                vanilla.scale().y() * iconZoom(),
                vanilla.scale().z());
        Vector middle = new DisplayTransform(vanilla.rotation(), Vector.ZERO, scale)
                .transform()
                .apply(inModel(new Point(art.x() + art.width() / 2.0, art.y() + art.height() / 2.0)));
        return rounded(vanilla.rotation(), vanilla.translation().minus(middle), scale);
    }

    /** From a form in the sprite's texels, which is {@code thickness} deep, to the hand's space. */
    Transform toHand(HandView view, double thickness) {
        double perTexel = (double) UNIT / square().width();
        return Transform.scale(new Vector(perTexel, -perTexel, 1 / thickness))
                .then(Transform.move(inModel(Point.ZERO)))
                .then(inHand(view).transform());
    }

    private double fit(HandView view) {
        Vector hand = view.hand();
        Vector reach = turnedGrip(view);
        double largest = Math.min(
                DisplayTransform.MAX_SCALE,
                Math.min(largestScale(hand.y(), reach.y()), largestScale(hand.z(), reach.z())));
        return Math.min(1, largest / fullScale(view));
    }

    /** The scale at which {@code hand - scale * reach} meets the limit of a translation. */
    private static double largestScale(double hand, double reach) {
        return (DisplayTransform.MAX_TRANSLATION + Math.signum(reach) * hand) / Math.abs(reach);
    }

    private double fullScale(HandView view) {
        return view.sword().scale().x() * square().width() / UNIT;
    }

    private Vector rotation(HandView view) {
        double blade = view.sword().rotation().z() + HandView.SWORD_ANGLE;
        double roll = (turnedOver ? 180 - blade : blade) - angle;
        return new Vector(0, turnedOver ? 90 : -90, Angles.normalized(roll + 180) - 180);
    }

    private Vector turnedGrip(HandView view) {
        return new DisplayTransform(rotation(view), Vector.ZERO, Vector.ONE)
                .turn()
                .apply(inModel(grip));
    }

    private Vector inModel(Point texels) {
        Rect square = square();
        return new Vector(
                UNIT * (texels.x() - square.x()) / square.width() - UNIT / 2.0,
                UNIT / 2.0 - UNIT * (texels.y() - square.y()) / square.width(),
                0);
    }

    private static DisplayTransform rounded(Vector rotation, Vector translation, Vector scale) {
        return new DisplayTransform(rounded(rotation), rounded(translation), rounded(scale));
    }

    private static Vector rounded(Vector vector) {
        return vector.map(value -> Math.round(value * PRECISION) / PRECISION);
    }

    private static int longerSide(Rect area) {
        return Math.max(1, Math.max(area.width(), area.height()));
    }
}
