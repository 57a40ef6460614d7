package org.tintsmith.project.edit;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.tintsmith.detect.follow.Follower;
import org.tintsmith.detect.hand.HandFinder;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** The edits of named points, such as a hand. */
public final class PointEdits {
    private PointEdits() {}

    /**
     * Finds a point on these frames. A followed point takes its angle and its switches from the placed frame that it is
     * most like, flipped if it faces the other way. No placed point moves.
     */
    public static SheetEntry follow(OpenSheet sheet, String name, List<Sprite> frames, Progress progress) {
        Map<Sprite, NamedPoint> placed = new LinkedHashMap<>();
        for (OpenSprite sprite : sheet.sprites()) {
            Optional.ofNullable(sprite.points().get(name))
                    .filter(point -> point.origin() == NamedPoint.Origin.PLACED)
                    .ifPresent(point -> placed.put(sprite.sprite(), point));
        }
        if (placed.isEmpty()) {
            throw new Failure("Place \"" + name + "\" on a frame first, and then follow it.");
        }
        Map<Sprite, Point> places = new LinkedHashMap<>();
        placed.forEach((sprite, point) -> places.put(sprite, point.at()));
        Map<String, NamedPoint> found = new HashMap<>();
        Follower.follow(places, frames, progress)
                .forEach((frame, followed) ->
                        found.put(frame.key(), carried(requireNonNull(placed.get(followed.source())), followed)));
        return sheet.entry().changeSprites(found.keySet(), (key, settings) -> settings.withPoint(name, found.get(key)));
    }

    private static NamedPoint carried(NamedPoint placed, Follower.Followed followed) {
        return (followed.mirrored() ? placed.flipped() : placed)
                .withAt(followed.at())
                .withFingers(null)
                .withOrigin(followed.sure() ? NamedPoint.Origin.FOUND : NamedPoint.Origin.GUESSED);
    }

    /** Adds texels to the fingers at a frame's point, or takes them away. The first stroke starts from those that were found. */
    public static Project paintFingers(
            Project project, OpenSprite frame, String name, Collection<Texel> texels, boolean added) {
        return change(
                project,
                frame,
                name,
                point -> point.withFingers(Objects.requireNonNullElseGet(
                                point.fingers(), () -> HandFinder.find(frame.sprite(), point.at()))
                        .with(texels, added)));
    }

    /** Changes a frame's point, which becomes the artist's own. A missing point starts in the middle of the frame. */
    public static Project change(Project project, OpenSprite frame, String name, UnaryOperator<NamedPoint> change) {
        Sprite sprite = frame.sprite();
        NamedPoint unset = NamedPoint.placedAt(
                sprite.frame().points().getOrDefault(name, new Point(sprite.width() / 2.0, sprite.height() / 2.0)));
        return SheetEdits.changeSprite(
                project,
                frame,
                settings -> settings.withPoint(
                        name,
                        change.apply(settings.points().getOrDefault(name, unset))
                                .withOrigin(NamedPoint.Origin.PLACED)));
    }

    /** Renames a point on every sprite of a sheet, and in the figures that hold something there. */
    public static Project rename(Project project, OpenSheet sheet, String from, String to) {
        String sheetName = sheet.entry().name();
        return project.changeSheet(sheetName, entry -> {
                    Names.checkRename("point", from, to, names(new OpenSheet(entry, sheet.sheet())).stream());
                    return entry.changeSprites(
                            List.copyOf(entry.sprites().keySet()),
                            (key, settings) -> settings.withPoint(from, null)
                                    .withPoint(to, settings.points().get(from)));
                })
                .withFigures(project.figures().stream()
                        .map(figure -> figure.layers().get(0).sheet().equals(sheetName)
                                ? figure.changeLayers(layer -> layer.point().equals(from) ? layer.withPoint(to) : layer)
                                : figure)
                        .toList());
    }

    /** The keys of the sprites on which following was unsure of a point. */
    public static List<String> unsureKeys(SheetEntry sheet, String name) {
        return sheet.sprites().entrySet().stream()
                .filter(sprite -> Optional.ofNullable(sprite.getValue().points().get(name))
                        .filter(point -> point.origin() == NamedPoint.Origin.GUESSED)
                        .isPresent())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether a point of this sheet can be renamed to this. */
    public static boolean isFree(OpenSheet sheet, String name) {
        return !name.isBlank() && !names(sheet).contains(name);
    }

    /** The names of a sheet's points, the file's too, in alphabetical order. */
    public static NavigableSet<String> names(OpenSheet sheet) {
        NavigableSet<String> names = new TreeSet<>();
        sheet.entry()
                .sprites()
                .values()
                .forEach(settings -> names.addAll(settings.points().keySet()));
        sheet.sheet()
                .sprites()
                .forEach(sprite -> names.addAll(sprite.frame().points().keySet()));
        return names;
    }
}
