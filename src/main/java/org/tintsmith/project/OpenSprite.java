package org.tintsmith.project;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tintsmith.detect.grip.FoundGrip;
import org.tintsmith.detect.grip.GripDoubts;
import org.tintsmith.detect.grip.SoftShadow;
import org.tintsmith.detect.hand.HandFinder;
import org.tintsmith.image.Point;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;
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
        String name = name();
        return name.indexOf('.') < 0 ? name : IMAGE_EXTENSION.matcher(name).replaceFirst("");
    }

    /** The shades of the sprite's pixels, with its paint and its fit. They are worked out on each call. */
    public ShadeMap shades() {
        ShadeMap own = sprite.shades(settings().paint());
        Shades alone = own.shades();
        return own.fittedTo(() ->
                SharedFit.of(this).map(shared -> shared.shades(owner.entry())).orElse(alone));
    }

    /** The sprite this many places on in its sheet. */
    public Optional<OpenSprite> neighbour(int steps) {
        List<Sprite> all = owner.sheet().sprites();
        int index = sprite.index() + steps;
        return index >= 0 && index < all.size() ? Optional.of(owner.open(all.get(index))) : Optional.empty();
    }

    public SheetMode mode() {
        return owner.entry().mode();
    }

    public Grip grip() {
        return requireNonNullElse(settings().grip(), owner.defaultGripOf(sprite));
    }

    /** Where the grip lies, if a number in the project or in the file says so. It looks at no pixels. */
    public Optional<Point> givenGripPoint() {
        Grip stored = Optional.ofNullable(settings().grip())
                .or(() -> owner.storedGripOf(sprite))
                .orElse(Grip.Rule.AUTO);
        return stored instanceof Grip.At at
                ? Optional.of(at.point())
                : Optional.ofNullable(stored == Grip.Rule.PIVOT ? sprite.frame().pivot() : null);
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
        return owner.defaultGripOf(sprite) instanceof Grip.Rule rule ? rule : Grip.Rule.HANDLE;
    }

    public Point locate(Grip grip) {
        return grip == Grip.Rule.AUTO
                ? found().hold().point()
                : grip.locate(sprite.shape(), sprite.frame().pivot());
    }

    public FoundGrip found() {
        return FoundGrip.of(sprite);
    }

    /** The way that the item points from its grip. */
    public double angle() {
        Double own = settings().angle();
        if (own != null) {
            return own;
        }
        Double ofFile = sprite.frame().angle();
        if (ofFile != null && (grip() == Grip.Rule.PIVOT || grip() instanceof Grip.At)) {
            return ofFile;
        }
        return switch (grip() instanceof Grip.Rule rule ? rule : Grip.Rule.AUTO) {
            case HANDLE -> 45;
            case HANDLE_BOTTOM_RIGHT -> 135;
            case HANDLE_TOP_RIGHT -> 225;
            case HANDLE_TOP_LEFT -> 315;
            case CENTER, BOTTOM, NONE -> 90;
            case CENTROID, PIVOT, AUTO -> found().hold().angle();
        };
    }

    /** Whether it is a bow or a gun whose belly or underside lies clockwise of the way that it points. */
    public boolean isOuterSideClockwise() {
        return found().isOuterSideClockwise(angle());
    }

    /** The shadow that stays out of the 3D form and of a figure's hand. A sheet with an alpha threshold has none. */
    public SoftShadow shadow() {
        return owner.entry().alphaThreshold() == null ? SoftShadow.of(sprite) : SoftShadow.NONE;
    }

    /** The shape of the 3D form: without the shadow, or by the sheet's alpha threshold. */
    public PaddedShape solidShape() {
        return shadow().isEmpty() ? sprite.shape(owner.entry().minSolidAlpha()) : shadow().shapeWithout();
    }

    /** Whether {@link #solidShape} answers at once. */
    public boolean hasSolidShape() {
        return sprite.hasShape(owner.entry().minSolidAlpha())
                && (owner.entry().alphaThreshold() != null || SoftShadow.isKnown(sprite));
    }

    /** The texels that go over an item at this point. An item that is behind the frame needs none. */
    public Fingers fingers(String pointName) {
        NamedPoint point = points().get(pointName);
        return point == null || point.behind()
                ? Fingers.NONE
                : Objects.requireNonNullElseGet(point.fingers(), () -> HandFinder.find(sprite, point.at()));
    }

    /** The file's points and the artist's, which win, by name. */
    public NavigableMap<String, NamedPoint> points() {
        NavigableMap<String, NamedPoint> all = new TreeMap<>();
        sprite.frame().points().forEach((name, at) -> all.put(name, NamedPoint.placedAt(at)));
        all.putAll(settings().points());
        return all;
    }

    /** Why the grip deserves a look, as sentences. It is sure if there are none. */
    public List<String> doubts() {
        return GripDoubts.about(grip(), gripPoint(), sprite);
    }
}
