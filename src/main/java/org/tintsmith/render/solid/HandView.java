package org.tintsmith.render.solid;

import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.support.Angles;

/** The two ways in which Minecraft shows a held item, each with the vanilla sword's transform for the right hand. */
public enum HandView {
    THIRD_PERSON("thirdperson", 55, 0, 4, 0.5, 0.85),
    FIRST_PERSON("firstperson", 25, 1.13, 3.2, 1.13, 0.68);

    /** The middle of the vanilla sword's handle, at (3.5, 12.5) of its 16 texels, in the model's space. */
    private static final Vector SWORD_GRIP = new Vector(-4.5, -4.5, 0);

    static final double SWORD_ANGLE = 45;

    /** Where a transform puts the hand on a sprite, and the way that then points as the sword's blade does. */
    public record Grasp(Point grip, double angle) {}

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final DisplayTransform sword;

    HandView(String key, double roll, double x, double y, double z, double scale) {
        this.key = key;
        sword = new DisplayTransform(new Vector(0, -90, roll), new Vector(x, y, z), new Vector(scale, scale, scale));
    }

    /** The key of its entry in a model's {@code display}. */
    public String rightHandKey() {
        return key + "_righthand";
    }

    public String leftHandKey() {
        return key + "_lefthand";
    }

    public DisplayTransform sword() {
        return sword;
    }

    /** Where the vanilla sword's grip comes to lie. */
    Vector hand() {
        return sword.transform().apply(SWORD_GRIP);
    }

    /**
     * Works back from a model's transform, for a texture of this size. The grip is the place on the texture's plane that is
     * nearest the hand. Empty if the transform shrinks the item to nothing, as packs do to hide one.
     */
    public Optional<Grasp> graspOf(DisplayTransform display, int width, int height) {
        DisplayTransform used = display.clamped();
        if (Math.min(Math.abs(used.scale().x()), Math.abs(used.scale().y())) < 1e-6) {
            return Optional.empty();
        }
        Point grip = inTexels(hand().minus(used.translation()), used, width, height);
        Point blade = inTexels(sword.turn().apply(new Vector(1, 1, 0)), used, width, height);
        return Optional.of(new Grasp(
                new Point(rounded(width / 2.0 + grip.x()), rounded(height / 2.0 + grip.y())),
                Angles.normalized(rounded(Angles.between(Point.ZERO, blade)))));
    }

    /** A displacement in the hand's space, as one across the texture. */
    private static Point inTexels(Vector move, DisplayTransform display, int width, int height) {
        Transform turn = display.turn();
        return new Point(
                move.dot(turn.xAxis()) / display.scale().x() * width / 16,
                -move.dot(turn.yAxis()) / display.scale().y() * height / 16);
    }

    /** A model's numbers are rounded, so finer digits are noise. */
    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
