package org.tintsmith.export.atlas;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** What an atlas's files tell a game of each frame, as it is read back from them. */
public final class AtlasListing {
    /**
     * One frame.
     *
     * @param offset where the stored pixels lie in the untrimmed frame
     * @param pivot in texels of the untrimmed frame, as the points are
     * @param facts all else that is said of it, by a word for the user, in any form that stays the same
     */
    public record Entry(
            Path image,
            Rect place,
            Texel offset,
            Rect bounds,
            @Nullable Point pivot,
            List<Point> points,
            Map<String, String> facts) {}

    private record Showing(String animation, int place) {}

    private final Map<String, Entry> frames = new LinkedHashMap<>();
    private final Map<String, Map<Showing, Long>> showings = new HashMap<>();

    private final Map<String, String> playsByAnimation = new HashMap<>();

    public Map<String, Entry> frames() {
        return frames;
    }

    public void add(String name, Entry entry) {
        frames.put(name, entry);
    }

    /** Takes each step's frame and milliseconds. A frame that follows itself counts as one longer step. */
    public void addAnimation(String name, List<Map.Entry<String, Long>> steps) {
        int place = 0;
        for (int i = 0; i < steps.size(); i++) {
            String frame = steps.get(i).getKey();
            place += i > 0 && !frame.equals(steps.get(i - 1).getKey()) ? 1 : 0;
            showings.computeIfAbsent(frame, added -> new HashMap<>())
                    .merge(new Showing(name, place), steps.get(i).getValue(), Long::sum);
        }
    }

    /** How often an animation plays, in any form that stays the same. */
    public void setPlays(String animation, String plays) {
        playsByAnimation.put(animation, plays);
    }

    /** Whether the same animations play the frame here and there, at the same places and for as long and as often. */
    public boolean playsAlike(String frame, AtlasListing other) {
        return Objects.equals(showings.get(frame), other.showings.get(frame))
                && showings.getOrDefault(frame, Map.of()).keySet().stream()
                        .map(Showing::animation)
                        .allMatch(name -> Objects.equals(playsByAnimation.get(name), other.playsByAnimation.get(name)));
    }
}
