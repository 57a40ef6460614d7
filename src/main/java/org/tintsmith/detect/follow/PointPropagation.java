package org.tintsmith.detect.follow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/**
 * Propagates a point from the placed frames to all the others. The frame with the cheapest candidate is settled
 * first, and then proposes candidates for the frames that resemble it.
 */
final class PointPropagation {
    private static final int PLACED_TRIED = 2;
    private static final int ALIKE_TRIED = 3;
    /** Similar frames are looked for only this many places away, which keeps the time linear on a huge sheet. */
    private static final int NEARBY = 256;
    /** The share of a tracked point's cost that its candidates inherit. */
    private static final double INHERITED = 0.5;
    /** A search is skipped if it could lower the cost by no more than this. */
    private static final double SLIGHT = 0.1;
    /** No match is sure between frames that are more unlike than this. */
    private static final double SAME_VIEW = 0.6;

    /** The point came from the placed frame {@code origin}, and has moved by whole texels. */
    record Step(Sprite origin, Texel move, boolean sure) {}

    private final Map<Sprite, Point> placed = new HashMap<>();
    private final SearchScale scale;
    private final List<PreparedFrame> preparedFrames;
    private final List<TrackedPoint> placedPoints;
    private final FrameDistance distances;
    private final Map<Sprite, MoveRefiner> refiners = new HashMap<>();
    private final Map<Integer, Step> settled = new HashMap<>();
    private final Map<Integer, List<PointCandidate>> received = new HashMap<>();
    private final PriorityQueue<PointCandidate> candidates = new PriorityQueue<>(
            Comparator.comparingDouble(PointCandidate::cost).thenComparingInt(PointCandidate::frame));

    /** {@code starts} may not be empty, and {@code frames} must be drawn and not among them. */
    PointPropagation(
            Map<PreparedFrame, Point> starts, List<PreparedFrame> frames, FrameDistance distances, SearchScale scale) {
        this.distances = distances;
        this.scale = scale;
        preparedFrames = frames;
        starts.forEach((frame, at) -> placed.put(frame.sprite(), at));
        placedPoints = starts.entrySet().stream()
                .map(start -> TrackedPoint.placedAt(start.getKey(), scale.cellOf(start.getValue()), scale))
                .toList();
    }

    /** A step for each of the frames. */
    List<Step> spread(Progress progress) {
        int count = preparedFrames.size();
        for (int frame = 0; frame < count; frame++) {
            progress.advance(frame, 2L * count);
            PreparedFrame prepared = preparedFrames.get(frame);
            for (TrackedPoint tracked :
                    least(placedPoints.stream(), each -> distances.distance(each.prepared(), prepared), PLACED_TRIED)) {
                propose(tracked, frame);
            }
        }
        while (settled.size() < count) {
            progress.advance((long) count + settled.size(), 2L * count);
            PointCandidate candidate = candidates.remove();
            if (!settled.containsKey(candidate.frame())) {
                settle(PointCandidate.chosen(requireNonNull(received.remove(candidate.frame()))));
            }
        }
        return IntStream.range(0, count)
                .mapToObj(frame -> requireNonNull(settled.get(frame)))
                .toList();
    }

    private void settle(PointCandidate candidate) {
        PreparedFrame prepared = preparedFrames.get(candidate.frame());
        TrackedPoint tracked = candidate.settledOn(prepared, scale);

        settled.put(candidate.frame(), new Step(tracked.origin().prepared().sprite(), move(tracked), tracked.sure()));
        List<Integer> open = IntStream.range(
                        Math.max(0, candidate.frame() - NEARBY),
                        Math.min(preparedFrames.size(), candidate.frame() + NEARBY))
                .filter(frame -> !settled.containsKey(frame))
                .boxed()
                .toList();
        Stream.concat(
                        least(
                                open.stream(),
                                frame -> distances.distance(prepared, preparedFrames.get(frame)),
                                ALIKE_TRIED)
                                .stream(),
                        open.stream().filter(frame -> prepared.adjoins(preparedFrames.get(frame))))
                .distinct()
                .forEach(frame -> propose(tracked, frame));
    }

    private Texel move(TrackedPoint tracked) {
        TrackedPoint origin = tracked.origin();
        return refiners.computeIfAbsent(
                        origin.prepared().sprite(),
                        sprite -> new MoveRefiner(origin, requireNonNull(placed.get(sprite)), scale))
                .move(tracked);
    }

    private void propose(TrackedPoint from, int frame) {
        // If the frame already has a sure candidate that is about as cheap, searching again cannot help.
        PreparedFrame prepared = preparedFrames.get(frame);
        double unlike = distances.distance(from.prepared(), prepared);
        double before = INHERITED * from.cost() + unlike;
        if (received.getOrDefault(frame, List.of()).stream()
                .anyMatch(candidate -> candidate.sure() && candidate.cost() <= before + SLIGHT)) {
            return;
        }
        CellMatch match = CellMatch.find(from, prepared, scale);
        PointCandidate candidate = new PointCandidate(
                frame, from, match.cell(), before + match.cost(), from.sure() && match.clear() && unlike < SAME_VIEW);
        candidates.add(candidate);
        received.computeIfAbsent(frame, none -> new ArrayList<>()).add(candidate);
    }

    private static <E> List<E> least(Stream<E> all, ToDoubleFunction<E> measure, int count) {
        return all.map(each -> Map.entry(each, measure.applyAsDouble(each)))
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
