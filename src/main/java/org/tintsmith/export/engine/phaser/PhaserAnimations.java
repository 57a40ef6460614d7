package org.tintsmith.export.engine.phaser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasAnimation;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.support.FileNames;

/** The animations as Phaser's {@code load.animation} reads them. A page's texture key is its file's base name. */
final class PhaserAnimations {
    /** How early or late a frame may end. An exact tick for 100 ms and 133 ms would list them 233 times. */
    private static final double TOLERANCE_MILLIS = 1;

    private PhaserAnimations() {}

    static PlannedFile file(Atlas atlas) {
        return Atlas.text(
                atlas.claimFile(".anims.json"),
                out -> out.accept(JsonWriter.text(new JsonObject()
                        .put(
                                "anims",
                                atlas.animations().stream()
                                        .map(animation -> json(atlas, animation))
                                        .toList())
                        .put("globalTimeScale", 1))));
    }

    /**
     * Phaser 3.60 adds a frame's own duration to the frame rate's, 3.88 ignores it, and 3.90 lets it win. They agree only
     * where there is none, so a longer frame is listed several times.
     */
    private static JsonObject json(Atlas atlas, AtlasAnimation animation) {
        List<AtlasAnimation.Step> steps = animation.steps();
        long millis = Math.max(
                1, steps.stream().mapToLong(AtlasAnimation.Step::millis).sum());
        List<JsonObject> frames = atlas.options().get(AtlasOptions.FRAME_DURATIONS)
                ? steps.stream()
                        .map(step -> frame(atlas, step).put("duration", step.millis()))
                        .toList()
                : inEqualTicks(steps, millis).stream()
                        .map(step -> frame(atlas, step))
                        .toList();
        return new JsonObject()
                .put("key", animation.name())
                .put("type", "frame")
                .put("frames", frames)
                .put("frameRate", 1000.0 * frames.size() / millis)
                // Phaser counts the repeats after the first play, with -1 for ever.
                .put("repeat", animation.source().plays() - 1);
    }

    private static JsonObject frame(Atlas atlas, AtlasAnimation.Step step) {
        return new JsonObject()
                .put("key", FileNames.stem(atlas.image(atlas.pageOf(step.frame()))))
                .put("frame", step.frame().name());
    }

    /** The step that shows in each tick. Of the numbers of ticks that fit the steps, it takes the least. */
    private static List<AtlasAnimation.Step> inEqualTicks(List<AtlasAnimation.Step> steps, long millis) {
        int ticks = steps.size();
        while (ticks < millis && !fits(steps, (double) millis / ticks)) {
            ticks++;
        }
        double tick = (double) millis / ticks;
        List<AtlasAnimation.Step> listed = new ArrayList<>();
        long end = 0;
        for (AtlasAnimation.Step step : steps) {
            end += step.millis();
            listed.addAll(Collections.nCopies((int) Math.max(1, Math.round(end / tick) - listed.size()), step));
        }
        return listed;
    }

    private static boolean fits(List<AtlasAnimation.Step> steps, double tick) {
        long end = 0;
        for (AtlasAnimation.Step step : steps) {
            long first = Math.round(end / tick);
            end += step.millis();
            long next = Math.round(end / tick);
            if (next == first || Math.abs(next * tick - end) > TOLERANCE_MILLIS) {
                return false;
            }
        }
        return true;
    }
}
