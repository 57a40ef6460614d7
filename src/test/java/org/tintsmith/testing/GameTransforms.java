package org.tintsmith.testing;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Point;
import org.tintsmith.render.solid.DisplayTransform;
import org.tintsmith.render.solid.Vector;

/** Minecraft's rule for a model's display entry, in the game's own maths library. Lengths are sixteenths of a block. */
public final class GameTransforms {
    public static final Point SWORD_GRIP = new Point(3.5, 12.5);

    private GameTransforms() {}

    public static Matrix4f sword(boolean firstPerson) {
        return firstPerson
                ? of(new Vector3f(0, -90, 25), new Vector3f(1.13f, 3.2f, 1.13f), new Vector3f(0.68f), false)
                : of(new Vector3f(0, -90, 55), new Vector3f(0, 4, 0.5f), new Vector3f(0.85f), false);
    }

    public static Matrix4f of(DisplayTransform entry, boolean left) {
        return of(vector(entry.rotation()), vector(entry.translation()), vector(entry.scale()), left);
    }

    public static Matrix4f of(Json entry, boolean left) {
        return of(vector(entry.get("rotation")), vector(entry.get("translation")), vector(entry.get("scale")), left);
    }

    /** Where a position on a square texture comes to lie. */
    public static Vector3f place(Matrix4f transform, Point texels, int side) {
        return transform.transformPosition(
                new Vector3f((float) (16 * texels.x() / side - 8), (float) (8 - 16 * texels.y() / side), 0));
    }

    private static Matrix4f of(Vector3f degrees, Vector3f translation, Vector3f scale, boolean left) {
        float side = left ? -1 : 1;
        Vector3f turn = degrees.mul((float) Math.PI / 180);
        return new Matrix4f()
                .translate(clamp(translation, 80).mul(side, 1, 1))
                .rotate(new Quaternionf().rotationXYZ(turn.x, side * turn.y, side * turn.z))
                .scale(clamp(scale, 4));
    }

    private static Vector3f clamp(Vector3f vector, float limit) {
        return vector.min(new Vector3f(limit)).max(new Vector3f(-limit));
    }

    private static Vector3f vector(Vector vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    private static Vector3f vector(Json list) {
        return new Vector3f(
                (float) list.items().get(0).number(),
                (float) list.items().get(1).number(),
                (float) list.items().get(2).number());
    }
}
