package org.tintsmith.format.aseprite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Slice;
import org.tintsmith.support.Limits;
import org.tintsmith.support.UniqueNames;

/** A sprite's slices, from its own file or from exported JSON. They give its frames their points, pivot and borders. */
public final class Slices {
    /** The part of a nine-slice that stretches, measured from the slice's corner. */
    public record Middle(int x, int y, int width, int height) {}
    /** A slice from one frame on. {@code pivot} is measured from its corner. A key with no area hides the slice. */
    public record Key(
            int frame,
            Point corner,
            double width,
            double height,
            @Nullable Point pivot,
            @Nullable Middle middle) {
        Optional<Borders> borders(Frame whole) {
            return Optional.ofNullable(middle)
                    .map(inner -> Borders.around(
                            (int) corner.x() + inner.x, (int) corner.y() + inner.y, inner.width, inner.height, whole));
        }

        Slice on(int place, String name) {
            Rect area = new Rect(bounded(corner.x()), bounded(corner.y()), bounded(width), bounded(height));
            return new Slice(
                    name,
                    place,
                    area,
                    pivot,
                    middle == null
                            ? null
                            : Borders.around(middle.x, middle.y, middle.width, middle.height, Frame.of(name, 0, area)));
        }

        /** Keeps a damaged file's numbers clear of overflow. */
        private static int bounded(double number) {
            return (int) Math.max(-Limits.GRIP, Math.min(Limits.GRIP, number));
        }

        Point point() {
            return pivot == null ? corner.plus(width / 2, height / 2) : corner.plus(pivot.x(), pivot.y());
        }
    }

    private final Map<String, NavigableMap<Integer, Key>> keysByName = new LinkedHashMap<>();
    private final NavigableMap<Integer, Point> pivots = new TreeMap<>();
    private final UniqueNames names = new UniqueNames("~");

    /** A repeated name gets ~2, ~3 and so on. The frames take their pivots from the first slice that has any. */
    public void add(String name, List<Key> keys) {
        if (pivots.isEmpty()) {
            keys.stream().filter(key -> key.pivot != null).forEach(key -> pivots.put(key.frame, key.point()));
        }
        NavigableMap<Integer, Key> byFrame = new TreeMap<>();
        keys.forEach(key -> byFrame.put(key.frame, key));
        keysByName.put(names.claim(name.isBlank() ? "slice" : name), byFrame);
    }

    /** The frame at this place, with its points, a pivot unless it has its own, and the borders of its only nine-slice. */
    public Frame mark(Frame frame, int place) {
        Map<String, Point> points = new HashMap<>();
        List<Borders> borders = new ArrayList<>();
        shownAt(place).forEach((name, key) -> {
            points.put(name, key.point());
            key.borders(frame).ifPresent(borders::add);
        });
        Map.Entry<Integer, Point> pivot = pivots.floorEntry(place);
        Frame marked =
                (frame.pivot() == null && pivot != null ? frame.withPivot(pivot.getValue()) : frame).withPoints(points);
        return borders.size() == 1 ? marked.withBorders(borders.get(0)) : marked;
    }

    /** The slices that show at this place of the timeline, for the artwork's frame of this index. */
    public List<Slice> on(int place, int frameIndex) {
        return shownAt(place).entrySet().stream()
                .map(shown -> shown.getValue().on(frameIndex, shown.getKey()))
                .toList();
    }

    private Map<String, Key> shownAt(int place) {
        Map<String, Key> shown = new LinkedHashMap<>();
        keysByName.forEach((name, keys) -> Optional.ofNullable(keys.floorEntry(place))
                .map(Map.Entry::getValue)
                .filter(key -> key.width > 0 && key.height > 0)
                .ifPresent(key -> shown.put(name, key)));
        return shown;
    }
}
