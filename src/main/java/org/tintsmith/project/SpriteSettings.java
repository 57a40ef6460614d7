package org.tintsmith.project;

import org.jspecify.annotations.Nullable;
import org.tintsmith.part.Paint;
import org.tintsmith.shape.Grip;

/** What the artist set on one sprite. Null leaves the name to the sheet, and the grip to the sheet's default. */
public record SpriteSettings(
        @Nullable String name, @Nullable Grip grip, Paint paint) {
    public static final SpriteSettings NONE = new SpriteSettings(null, null, Paint.NONE);

    public SpriteSettings withName(@Nullable String newName) {
        return new SpriteSettings(newName, grip, paint);
    }

    public SpriteSettings withGrip(@Nullable Grip newGrip) {
        return new SpriteSettings(name, newGrip, paint);
    }

    public SpriteSettings withPaint(Paint newPaint) {
        return new SpriteSettings(name, grip, newPaint);
    }
}
