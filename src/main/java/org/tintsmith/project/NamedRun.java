package org.tintsmith.project;

import java.util.List;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;

/**
 * An animation that the artist made of a sheet's sprites.
 *
 * @param frames their keys, in playing order
 * @param millis how long each shows
 */
public record NamedRun(String name, List<String> frames, int millis) {
    public static final int MAX_MILLIS = 60_000;

    public NamedRun {
        frames = List.copyOf(frames);
        Invariants.checkName("animation", name);
        Invariants.checkRange("A frame's time in milliseconds", millis, 1, MAX_MILLIS);
    }

    /** Frames that the sheet does not have now are left out. */
    public Animation in(Sheet sheet) {
        return new Animation(
                name,
                frames.stream()
                        .flatMap(key -> sheet.sprite(key).stream())
                        .map(sprite -> new Animation.Step(sprite.index(), millis))
                        .toList());
    }
}
