package org.tintsmith.detect.preset;

import static java.util.stream.Collectors.joining;

import org.tintsmith.support.Words;
import org.tintsmith.tint.Preset;

/** A learned preset, and how far its result is from the target, in levels of a channel over the visible pixels. */
public record PresetMatch(Preset preset, int largestError, double meanError) {
    /** Such as "multiply; largest error 1, mean error 0.12". */
    public String describe() {
        String ops = preset.steps().stream()
                .map(step -> step.tint().op()
                        + (step.only() == null
                                ? ""
                                : " on " + Words.count(step.only().size(), "colour")))
                .collect(joining(", "));
        return (ops.isEmpty() ? "no change" : ops) + "; largest error " + largestError + ", mean error "
                + Words.number(meanError);
    }
}
