package org.tintsmith.detect.follow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/** Spreads a point from the placed frames. The easiest frame is settled first, and then offers its point to those like it. */
public final class Trail {
    private static final int PLACED_TRIED = 2;
    private static final int ALIKE_TRIED = 3;
    /** How far along the sheet a frame looks for others like it, which keeps the time linear on a huge sheet. */
    private static final int NEARBY = 256;
    /** The share of a mark's cost that passes to what it offers. */
    private static final double INHERITED = 0.5;
    /** A gain in cost that is not worth a search. */
    private static final double SLIGHT = 0.1;
    /** No match is sure between frames that are more unlike than this. */
    private static final double SAME_VIEW = 0.6;

    /** The point came from the placed frame {@code origin}, and has moved by whole texels. */
    public record Step(Sprite origin, Texel move, boolean sure) {}

    private final Map<Sprite, Point> placed;
    private final Scale scale;
    private final List<Pose> poses;
    private final List<Mark> marks;
    private final Likeness likeness;
    private final Map<Sprite, Finish> finishes = new HashMap<>();
    private final Map<Integer, Step> settled = new HashMap<>();
    private final Map<Integer, List<Offer>> received = new HashMap<>();
    private final PriorityQueue<Offer> offers =
            new PriorityQueue<>(Comparator.comparingDouble(Offer::cost).thenComparingInt(Offer::frame));

    private Trail(Map<Sprite, Point> placed, List<Sprite> frames, Progress progress) {
        this.placed = placed;
        scale = Scale.of(placed.keySet(), frames);
        Function<Sprite, Pose> prepare = sprite -> {
            progress.advance(0, frames.size());
            return Pose.of(sprite, scale.step());
        };
        poses = frames.stream().map(prepare).toList();
        marks = placed.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> entry.getKey().index()))
                .map(entry -> Mark.placedAt(prepare.apply(entry.getKey()), scale.cellOf(entry.getValue()), scale))
                .toList();
        likeness = new Likeness(
                Stream.concat(poses.stream(), marks.stream().map(Mark::pose)).toList());
    }

    /** A step for each of {@code frames}, which must be drawn and not placed. Neither argument may be empty. */
    public static List<Step> follow(Map<Sprite, Point> placed, List<Sprite> frames, Progress progress) {
        return new Trail(placed, frames, progress).spread(progress);
    }

    private List<Step> spread(Progress progress) {
        int count = poses.size();
        for (int frame = 0; frame < count; frame++) {
            progress.advance(frame, 2L * count);
            Pose pose = poses.get(frame);
            for (Mark mark : least(marks.stream(), each -> likeness.distance(each.pose(), pose), PLACED_TRIED)) {
                offer(mark, frame);
            }
        }
        while (settled.size() < count) {
            progress.advance((long) count + settled.size(), 2L * count);
            Offer offer = offers.remove();
            if (!settled.containsKey(offer.frame())) {
                settle(Offer.chosen(requireNonNull(received.remove(offer.frame()))));
            }
        }
        return IntStream.range(0, count)
                .mapToObj(frame -> requireNonNull(settled.get(frame)))
                .toList();
    }

    private void settle(Offer offer) {
        Pose pose = poses.get(offer.frame());
        Mark mark = offer.settledOn(pose, scale);

        settled.put(offer.frame(), new Step(mark.origin().pose().sprite(), move(mark), mark.sure()));
        List<Integer> open = IntStream.range(
                        Math.max(0, offer.frame() - NEARBY), Math.min(poses.size(), offer.frame() + NEARBY))
                .filter(frame -> !settled.containsKey(frame))
                .boxed()
                .toList();
        Stream.concat(
                        least(open.stream(), frame -> likeness.distance(pose, poses.get(frame)), ALIKE_TRIED).stream(),
                        open.stream().filter(frame -> pose.adjoins(poses.get(frame))))
                .distinct()
                .forEach(frame -> offer(mark, frame));
    }

    private Texel move(Mark mark) {
        Mark origin = mark.origin();
        return finishes.computeIfAbsent(
                        origin.pose().sprite(), sprite -> new Finish(origin, requireNonNull(placed.get(sprite)), scale))
                .move(mark);
    }

    private void offer(Mark from, int frame) {
        // A frame that already has a sure offer needs no search from a mark that has come a harder way.
        Pose pose = poses.get(frame);
        double unlike = likeness.distance(from.pose(), pose);
        double before = INHERITED * from.cost() + unlike;
        if (received.getOrDefault(frame, List.of()).stream()
                .anyMatch(offer -> offer.sure() && offer.cost() <= before + SLIGHT)) {
            return;
        }
        Match match = Match.find(from, pose, scale);
        Offer offer = new Offer(
                frame, from, match.cell(), before + match.cost(), from.sure() && match.clear() && unlike < SAME_VIEW);
        offers.add(offer);
        received.computeIfAbsent(frame, none -> new ArrayList<>()).add(offer);
    }

    private static <E> List<E> least(Stream<E> all, ToDoubleFunction<E> measure, int count) {
        return all.map(each -> Map.entry(each, measure.applyAsDouble(each)))
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
