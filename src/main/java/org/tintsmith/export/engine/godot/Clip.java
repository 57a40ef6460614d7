package org.tintsmith.export.engine.godot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasAnimation;
import org.tintsmith.export.atlas.AtlasFrame;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.UniqueNames;

/**
 * An animation of a {@code SpriteFrames}. A frame that no animation plays becomes a still one of its own name. Godot
 * either loops or plays once, so an animation that plays several times has its steps listed that often.
 *
 * @param source null for such a still
 */
record Clip(String name, @Nullable Animation source, List<AtlasAnimation.Step> steps) {
    static List<Clip> allOf(Atlas atlas) {
        UniqueNames names = new UniqueNames("~");
        Set<String> played = new HashSet<>();
        List<Clip> clips = new ArrayList<>();
        for (AtlasAnimation animation : atlas.animations()) {
            AtlasAnimation unrolled = animation.unrolled();
            clips.add(new Clip(names.claim(animation.name()), unrolled.source(), unrolled.steps()));
            animation.frames().forEach(frame -> played.add(frame.name()));
        }
        for (AtlasFrame frame : atlas.frames()) {
            if (!played.contains(frame.name())) {
                clips.add(new Clip(
                        names.claim(frame.name()), null, List.of(new AtlasAnimation.Step(frame, frame.millis()))));
            }
        }
        return clips;
    }

    boolean loops() {
        return source == null || source.loops();
    }

    AtlasFrame first() {
        return steps.get(0).frame();
    }
}
