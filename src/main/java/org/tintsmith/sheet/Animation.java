package org.tintsmith.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A named sequence of sprites, in the order in which they play. It is {@code guessed} if it was inferred from
 * numbered names.
 *
 * @param plays how many times the steps play before it stops on the last, or {@link #FOREVER}
 */
public record Animation(String name, List<Step> steps, boolean guessed, int plays) {
    public static final int FOREVER = 0;

    /** Repeats are written out as steps only up to this many. */
    private static final int MAX_UNROLLED_STEPS = 10_000;

    private static final Pattern NUMBERED = Pattern.compile("(.*[^\\d _:-])[ _:-]?(\\d{1,9})(\\.[A-Za-z]+)?");

    /** One sprite, by its place in the sheet, and how long it shows. */
    public record Step(int sprite, int millis) {}

    /** The order of a tag's frames, as Aseprite numbers them. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PINGPONG,
        PINGPONG_REVERSE
    }

    public Animation {
        steps = List.copyOf(steps);
    }

    public Animation(String name, List<Step> steps) {
        this(name, steps, false, FOREVER);
    }

    public Animation withSteps(List<Step> newSteps) {
        return new Animation(name, newSteps, guessed, plays);
    }

    public Animation withPlays(int newPlays) {
        return new Animation(name, steps, guessed, Math.max(FOREVER, newPlays));
    }

    /** For a player that either loops or plays once: the steps are listed for each play, or loop if that is too many. */
    public Animation unrolled() {
        if (plays <= 1) {
            return this;
        }
        return (long) plays * steps.size() > MAX_UNROLLED_STEPS
                ? withPlays(FOREVER)
                : withSteps(Collections.nCopies(plays, steps).stream()
                                .flatMap(List::stream)
                                .toList())
                        .withPlays(1);
    }

    public boolean loops() {
        return plays == FOREVER;
    }

    /** The frames at these places, each with its own duration. */
    public static Animation of(String name, List<Integer> places, List<Frame> frames) {
        return new Animation(
                name,
                places.stream()
                        .map(place -> new Step(place, frames.get(place).millis()))
                        .toList());
    }

    /** These sprites, each with its own duration. */
    public static Animation ofSprites(String name, List<Sprite> sprites) {
        return new Animation(
                name,
                sprites.stream()
                        .map(sprite -> new Step(sprite.index(), sprite.frame().millis()))
                        .toList());
    }

    /** A tag that loops. Both ends are included, and what lies past the last frame is left out. */
    public static Animation ofTag(String name, int from, int to, Direction direction, List<Frame> frames) {
        return ofTag(name, from, to, direction, FOREVER, frames);
    }

    /** As above, for a tag that stops after some {@link #directed passes}. */
    public static Animation ofTag(String name, int from, int to, Direction direction, int passes, List<Frame> frames) {
        List<Integer> places = IntStream.rangeClosed(Math.max(0, from), Math.min(to, frames.size() - 1))
                .boxed()
                .toList();
        return of(name, places, frames).directed(direction, passes);
    }

    /**
     * These steps, played in a direction. As in Aseprite, each way of a ping-pong is one of the {@code passes}, which may be
     * {@link #FOREVER}.
     */
    public Animation directed(Direction direction, int passes) {
        List<Step> loop = new ArrayList<>(steps);
        if (direction == Direction.REVERSE || direction == Direction.PINGPONG_REVERSE) {
            Collections.reverse(loop);
        }
        if (direction == Direction.FORWARD || direction == Direction.REVERSE || steps.size() < 2) {
            return withSteps(loop).withPlays(passes);
        }
        for (int back = steps.size() - 2; back > 0; back--) {
            loop.add(loop.get(back));
        }
        long shown = 1 + (long) passes * (steps.size() - 1);
        if (passes <= FOREVER || shown > MAX_UNROLLED_STEPS) {
            return withSteps(loop).withPlays(passes - passes / 2);
        }
        // It ends on a frame at which it would turn, so it is no whole number of loops.
        return withSteps(IntStream.range(0, (int) shown)
                        .mapToObj(step -> loop.get(step % loop.size()))
                        .toList())
                .withPlays(1);
    }

    /** An animation for each set of names that differ only in a closing number, such as walk_0 and walk_1. */
    public static List<Animation> ofNumberedNames(List<Frame> frames) {
        Map<String, SortedMap<Integer, Integer>> placesByStem = new LinkedHashMap<>();
        for (int place = 0; place < frames.size(); place++) {
            Matcher name = NUMBERED.matcher(frames.get(place).name());
            if (name.matches()) {
                placesByStem
                        .computeIfAbsent(name.group(1), stem -> new TreeMap<>())
                        .put(Integer.valueOf(name.group(2)), place);
            }
        }
        return placesByStem.entrySet().stream()
                .filter(entry -> entry.getValue().size() > 1)
                .map(entry -> new Animation(
                        entry.getKey(),
                        of(entry.getKey(), List.copyOf(entry.getValue().values()), frames).steps,
                        true,
                        FOREVER))
                .toList();
    }

    /** The place of the first step that shows this sprite, or -1. */
    public int placeOf(Sprite sprite) {
        return IntStream.range(0, steps.size())
                .filter(place -> steps.get(place).sprite == sprite.index())
                .findFirst()
                .orElse(-1);
    }

    /** The place of the step that shows after this much time, looping. There must be a step. */
    public int placeAt(long elapsedMillis) {
        long left = elapsedMillis
                % Math.max(1, steps.stream().mapToLong(Step::millis).sum());
        int place = 0;
        while (place < steps.size() - 1 && left >= steps.get(place).millis()) {
            left -= steps.get(place++).millis();
        }
        return place;
    }
}
