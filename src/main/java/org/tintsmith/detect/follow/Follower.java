package org.tintsmith.detect.follow;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/** Finds a point that the artist placed on some frames again on others, by the art around it. */
public final class Follower {
    /** The point on one frame. {@code source} is the placed frame that it was tracked from. */
    public record Followed(Point at, boolean sure, Sprite source) {}

    private Follower() {}

    /** Returns the point for each of {@code frames} that is neither empty nor placed, in their order. */
    public static Map<Sprite, Followed> follow(Map<Sprite, Point> placed, List<Sprite> frames, Progress progress) {
        List<Sprite> open = frames.stream()
                .filter(frame -> !placed.containsKey(frame) && !frame.drawn().isEmpty())
                .distinct()
                .toList();
        Map<Sprite, Followed> found = new LinkedHashMap<>();
        if (placed.isEmpty() || open.isEmpty()) {
            return found;
        }
        List<PointPropagation.Step> steps = PointPropagation.follow(placed, open, progress);
        for (int i = 0; i < open.size(); i++) {
            PointPropagation.Step step = steps.get(i);
            found.put(
                    open.get(i),
                    new Followed(
                            requireNonNull(placed.get(step.origin()))
                                    .plus(step.move().x(), step.move().y()),
                            step.sure(),
                            step.origin()));
        }
        return found;
    }
}
