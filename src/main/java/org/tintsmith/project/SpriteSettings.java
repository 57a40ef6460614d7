package org.tintsmith.project;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.part.Paint;
import org.tintsmith.shape.Grip;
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
    public static final SpriteSettings NONE = new SpriteSettings(null, null, null, Paint.NONE, Map.of());

    public SpriteSettings {
        points = Map.copyOf(points);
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
}
