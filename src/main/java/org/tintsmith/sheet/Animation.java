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
 */
public record Animation(String name, List<Step> steps, boolean guessed) {
    private static final Pattern NUMBERED = Pattern.compile("(.*?[^\\d _:-])[ _:-]?(\\d{1,9})(\\.[A-Za-z]+)?");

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
        this(name, steps, false);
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

    /** One loop of a tag. Both ends are included, and what lies past the last frame is left out. */
    public static Animation ofTag(String name, int from, int to, Direction direction, List<Frame> frames) {
        List<Integer> places = new ArrayList<>();
        for (int place = Math.max(0, from); place <= Math.min(to, frames.size() - 1); place++) {
            places.add(place);
        }
        if (direction == Direction.REVERSE || direction == Direction.PINGPONG_REVERSE) {
            Collections.reverse(places);
        }
        if (direction == Direction.PINGPONG || direction == Direction.PINGPONG_REVERSE) {
            for (int back = places.size() - 2; back > 0; back--) {
                places.add(places.get(back));
            }
        }
        return of(name, places, frames);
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
                        true))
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
