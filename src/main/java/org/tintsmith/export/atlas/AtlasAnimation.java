package org.tintsmith.export.atlas;

import java.util.Collections;
import java.util.List;
import org.tintsmith.sheet.Animation;

/** One animation in one preset. It has at least one step. */
public record AtlasAnimation(String name, Animation source, List<Step> steps) {
    /** A frame, and how long it shows here. */
    public record Step(AtlasFrame frame, int millis) {}

    /** As {@link Animation#unrolled}. */
    public AtlasAnimation unrolled() {
        Animation once = source.unrolled();
        return new AtlasAnimation(
                name,
                once,
                Collections.nCopies(once.steps().size() / steps.size(), steps).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    public List<AtlasFrame> frames() {
        return steps.stream().map(Step::frame).toList();
    }
}
