package org.tintsmith.project;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.part.Paint;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;

/**
 * What the artist set on one sprite. Null leaves the name to the sheet, the grip to the sheet's default, and the angle to
 * the grip.
 */
public record SpriteSettings(
        @Nullable String name,
        @Nullable Grip grip,
        @Nullable Double angle,
        Paint paint,
        Map<String, NamedPoint> points) {
    /** The largest number that a file may hold. */
    private static final int MAX_NUMBER = 1_000_000_000;
    /** How far paint may lie from a sprite's top left, in texels. */
    private static final int PAINT_REACH = 1_000_000;

    public static final SpriteSettings NONE = new SpriteSettings(null, null, null, Paint.NONE, Map.of());

    public SpriteSettings {
        points = Map.copyOf(points);
        checkAngle(angle);
        points.forEach((pointName, point) -> {
            Invariants.checkName("point", pointName);
            Invariants.checkRange("A point's x", point.at().x(), -MAX_NUMBER, MAX_NUMBER);
            Invariants.checkRange("A point's y", point.at().y(), -MAX_NUMBER, MAX_NUMBER);
            checkAngle(point.angle());
            checkPaint(requireNonNullElse(point.fingers(), Fingers.NONE).paint());
        });
        checkPaint(paint);
    }

    public SpriteSettings withName(@Nullable String newName) {
        return new SpriteSettings(newName, grip, angle, paint, points);
    }

    public SpriteSettings withGrip(@Nullable Grip newGrip) {
        return new SpriteSettings(name, newGrip, angle, paint, points);
    }

    public SpriteSettings withAngle(@Nullable Double newAngle) {
        return new SpriteSettings(name, grip, newAngle, paint, points);
    }

    public SpriteSettings withPaint(Paint newPaint) {
        return new SpriteSettings(name, grip, angle, newPaint, points);
    }

    /** Null removes the point of that name. */
    public SpriteSettings withPoint(String pointName, @Nullable NamedPoint point) {
        Map<String, NamedPoint> changed = new HashMap<>(points);
        changed.compute(pointName, (key, old) -> point);
        return new SpriteSettings(name, grip, angle, paint, changed);
    }

    private static void checkPaint(Paint paint) {
        for (Paint.Run run : paint.runs()) {
            Invariants.checkRange("Paint's x", run.x(), -PAINT_REACH, PAINT_REACH);
            Invariants.checkRange("Paint's y", run.y(), -PAINT_REACH, PAINT_REACH);
            Invariants.checkRange("The length of a run of paint", run.length(), 1, PAINT_REACH + 1 - run.x());
        }
    }

    private static void checkAngle(@Nullable Double degrees) {
        if (degrees != null) {
            Invariants.checkRange("An angle", degrees, -MAX_NUMBER, MAX_NUMBER);
        }
    }
}
