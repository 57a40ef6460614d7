package org.tintsmith.detect.follow;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/** Finds a point that the artist placed on some frames again on others, by the art around it. */
public final class Follower {
    /**
     * The point on one frame.
     *
     * @param source the placed frame that it was tracked from
     * @param mirrored whether this frame faces the other way from that one
     */
    public record Followed(Point at, boolean sure, Sprite source, boolean mirrored) {}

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
        SearchScale scale = SearchScale.of(placed.keySet(), open);
        Function<Sprite, PreparedFrame> prepare = sprite -> {
            progress.advance(0, open.size());
            return PreparedFrame.of(sprite, scale.step());
        };
        List<PreparedFrame> openFrames = open.stream().map(prepare).toList();
        List<PreparedFrame> placedFrames = placed.keySet().stream()
                .sorted(Comparator.comparingInt(Sprite::index))
                .map(prepare)
                .toList();
        FrameDistance distances = new FrameDistance(
                Stream.concat(openFrames.stream(), placedFrames.stream()).toList());

        // A placed frame's mirror image starts the point in the other direction, as if it were placed too.
        Map<Sprite, Followed> known = new HashMap<>();
        Map<PreparedFrame, Point> starts = new LinkedHashMap<>();
        for (PreparedFrame frame : placedFrames) {
            Point at = requireNonNull(placed.get(frame.sprite()));
            known.put(frame.sprite(), new Followed(at, true, frame.sprite(), false));
            starts.put(frame, at);
        }
        List<PreparedFrame> otherViews = MirroredFrame.otherViews(openFrames, placedFrames, distances);
        for (PreparedFrame frame : placedFrames) {
            progress.advance(0, open.size());
            MirroredFrame.find(frame.sprite(), requireNonNull(starts.get(frame)), otherViews, scale)
                    .ifPresent(twin -> {
                        known.putIfAbsent(
                                twin.frame().sprite(), new Followed(twin.at(), twin.sure(), twin.source(), true));
                        starts.putIfAbsent(twin.frame(), twin.at());
                    });
        }

        List<PreparedFrame> rest = openFrames.stream()
                .filter(frame -> !known.containsKey(frame.sprite()))
                .toList();
        List<PointPropagation.Step> steps = new PointPropagation(starts, rest, distances, scale).spread(progress);
        for (int i = 0; i < rest.size(); i++) {
            PointPropagation.Step step = steps.get(i);
            Followed start = requireNonNull(known.get(step.origin()));
            known.put(
                    rest.get(i).sprite(),
                    new Followed(
                            start.at.plus(step.move().x(), step.move().y()),
                            start.sure && step.sure(),
                            start.source,
                            start.mirrored));
        }
        open.forEach(frame -> found.put(frame, requireNonNull(known.get(frame))));
        return found;
    }
}
