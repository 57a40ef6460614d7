package org.tintsmith.export.atlas;

import java.util.List;

/** One animation in one preset. It has at least one step. */
record AtlasAnimation(String name, List<Step> steps) {
    /** A frame, and how long it shows here. */
    record Step(AtlasFrame frame, int millis) {}

    List<AtlasFrame> frames() {
        return steps.stream().map(Step::frame).toList();
    }
}
