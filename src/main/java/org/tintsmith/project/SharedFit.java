package org.tintsmith.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Shades;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sprite;

/**
 * Frames that a ramp is fitted to together, so that they do not flicker: those of one animation, and of every animation
 * that shares a frame with it. Sprites that are stored in one rectangle are the same frame. Threads may share it.
 */
public final class SharedFit {
    private final List<Sprite> frames;
    private final long texels;

    private @Nullable Map<String, SpriteSettings> countedWith;
    private List<Paint> paints = List.of();
    private Shades shades = Shades.NONE;

    private SharedFit(List<Sprite> frames) {
        this.frames = frames;
        texels = frames.stream().mapToLong(frame -> frame.content().area()).sum();
    }

    /** Empty for a sprite that is fitted alone. */
    public static Optional<SharedFit> of(OpenSprite sprite) {
        OpenSheet sheet = sprite.owner();
        return Optional.ofNullable(
                sheet.sheet().measure(Latest.class, Latest::new).fitsOf(sheet).get(sprite.sprite()));
    }

    public List<Sprite> frames() {
        return frames;
    }

    /** How many texels {@link #shades} has to count. */
    public long texels() {
        return texels;
    }

    /** The shades of all the frames, under the entry's paint. They are counted again only when that paint changes. */
    @SuppressWarnings("ReferenceEquality") // The same map needs no look at each frame.
    public synchronized Shades shades(SheetEntry entry) {
        if (countedWith != entry.sprites()) {
            List<Paint> now = frames.stream()
                    .map(frame -> entry.settingsOf(frame.key()).paint())
                    .toList();
            if (!now.equals(paints)) {
                Shades.Builder all = new Shades.Builder();
                IntStream.range(0, frames.size()).forEach(i -> frames.get(i).countShades(now.get(i), all));
                shades = all.build();
                paints = now;
            }
            countedWith = entry.sprites();
        }
        return shades;
    }

    private static Map<Sprite, SharedFit> group(OpenSheet sheet) {
        List<Animation> animations = sheet.animations();
        if (animations.isEmpty()) {
            return Map.of();
        }
        List<Sprite> sprites = sheet.sheet().sprites();
        // Sprites in one rectangle start with one leader. A packer stores every blank frame as one texel, which joins
        // nothing.
        Map<List<Object>, Integer> firstByPlace = new HashMap<>();
        int[] leaders = sprites.stream()
                .mapToInt(sprite -> sprite.frame().polygon() != null
                                || sprite.content().area() <= 1
                        ? sprite.index()
                        : firstByPlace.computeIfAbsent(
                                List.of(sprite.frame().page(), sprite.frame().stored()), place -> sprite.index()))
                .toArray();
        for (Animation animation : animations) {
            int first = animation.steps().get(0).sprite();
            animation.steps().forEach(step -> leaders[leader(leaders, step.sprite())] = leader(leaders, first));
        }
        Map<Integer, List<Sprite>> played = new HashMap<>();
        animations.forEach(animation -> animation
                .steps()
                .forEach(step -> played.computeIfAbsent(leader(leaders, step.sprite()), leader -> new ArrayList<>())
                        .add(sprites.get(step.sprite()))));
        Map<Integer, SharedFit> byLeader = played.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> new SharedFit(
                                entry.getValue().stream().distinct().toList())));
        Map<Sprite, SharedFit> fits = new HashMap<>();
        for (Sprite sprite : sprites) {
            SharedFit fit = byLeader.get(leader(leaders, sprite.index()));
            if (fit != null) {
                fits.put(sprite, fit);
            }
        }
        return fits;
    }

    private static int leader(int[] leaders, int sprite) {
        int at = sprite;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    /** A sheet's shared fits, kept until a setting changes its animations. */
    private static final class Latest {
        private record Settings(List<NamedRun> runs, Optional<Grip> grip) {}

        private @Nullable Settings settings;
        private Map<Sprite, SharedFit> fits = Map.of();

        synchronized Map<Sprite, SharedFit> fitsOf(OpenSheet sheet) {
            Settings now = new Settings(sheet.entry().animations(), sheet.storedGrip());
            if (!now.equals(settings)) {
                fits = group(sheet);
                settings = now;
            }
            return fits;
        }
    }
}
