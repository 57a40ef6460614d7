package org.tintsmith.project;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.detect.follow.Follower;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Follows a named point through a sheet, and stores what is found. */
public final class PointFollowing {
    private PointFollowing() {}

    /** A followed point takes its angle and its switches from the placed frame that it is most like. No placed point moves. */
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
                .forEach((frame, followed) -> found.put(
                        frame.key(),
                        requireNonNull(placed.get(followed.source()))
                                .withAt(followed.at())
                                .withOrigin(followed.sure() ? NamedPoint.Origin.FOUND : NamedPoint.Origin.GUESSED)));
        return sheet.entry().changeSprites(found.keySet(), (key, settings) -> settings.withPoint(name, found.get(key)));
    }
}
