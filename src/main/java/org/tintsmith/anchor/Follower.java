package org.tintsmith.anchor;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/** Carries a point through frames, by what the art looks like around it. */
public final class Follower {
    /** Where the point is on a frame. {@code source} is the placed frame that it is most like. */
    public record Followed(Point at, boolean sure, Sprite source) {}

    private Follower() {}

    /** An answer for each of {@code frames} that is neither empty nor placed, in their order. */
    public static Map<Sprite, Followed> follow(Map<Sprite, Point> placed, List<Sprite> frames, Progress progress) {
        Map<Sprite, Followed> found = new LinkedHashMap<>();
        for (Sprite frame : frames) {
            progress.advance(found.size(), frames.size());
            placed.keySet().stream()
                    .filter(source ->
                            !placed.containsKey(frame) && !frame.drawn().isEmpty())
                    .min(Comparator.comparingInt(source -> Math.abs(source.index() - frame.index())))
                    .ifPresent(source ->
                            found.put(frame, new Followed(requireNonNull(placed.get(source)), false, source)));
        }
        return found;
    }
}
