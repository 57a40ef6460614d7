package org.tintsmith.project;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Pattern;
import org.tintsmith.image.Point;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.GripDoubt;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.tint.SheetMode;

/** A sprite with the name, mode and grip that the project gives it. */
public record OpenSprite(OpenSheet owner, Sprite sprite) {
    private static final Pattern IMAGE_EXTENSION = Pattern.compile("(?i)(?<=.)\\.(png|gif|bmp|jpe?g|ase|aseprite)$");

    public SpriteSettings settings() {
        return owner.entry().settingsOf(sprite.key());
    }

    public String sheetName() {
        return owner.entry().name();
    }

    public String name() {
        return requireNonNullElse(settings().name(), sprite.frame().name());
    }

    /** The name where room is short: without the image extension that packers leave on it. */
    public String label() {
        return IMAGE_EXTENSION.matcher(name()).replaceFirst("");
    }

    /** The shades of the sprite's pixels, with its paint. They are worked out on each call. */
    public ShadeMap shades() {
        return sprite.shades(settings().paint());
    }

    public SheetMode mode() {
        return owner.entry().mode();
    }

    public Grip grip() {
        return requireNonNullElse(settings().grip(), owner.defaultGrip());
    }

    public Point gripPoint() {
        return locate(grip());
    }

    /** The grip as fractions of the untrimmed sprite's width and height. */
    public Point gripFraction() {
        Point point = gripPoint();
        return new Point(point.x() / sprite.width(), point.y() / sprite.height());
    }

    /** The rule in force or, under a manual point, the one that a reset would bring back. */
    public Grip automaticGrip() {
        if (grip() instanceof Grip.Rule rule) {
            return rule;
        }
        return owner.defaultGrip() instanceof Grip.Rule rule ? rule : Grip.Rule.HANDLE;
    }

    public Point locate(Grip grip) {
        return grip.locate(sprite.shape(), sprite.frame().pivot());
    }

    public List<GripDoubt> doubts() {
        return GripDoubt.about(grip(), sprite.shape());
    }
}
