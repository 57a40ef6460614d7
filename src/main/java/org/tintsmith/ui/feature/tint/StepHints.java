package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Set;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.render.Tinter;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.ShadeCount;
import org.tintsmith.ui.model.Tinting;

/** Says why the current preset or step changes nothing that can be seen. */
public record StepHints(Tinting tinting, PresetSelection presets, PartSelection parts, ShadeCount art) {
    /** A photograph's colours would take too long to try at each move of a slider. */
    private static final int MAX_SHADES = 8192;
    /** Empty if there is nothing to say. */
    String current() {
        if (presets.index() < 0) {
            return "";
        }
        return presets.step()
                .map(this::about)
                .orElse("This preset has no steps, so it shows the art as it is drawn. Press Add to give it one.");
    }

    private String about(RecipeStep step) {
        Tint tint = step.tint();
        if (tint instanceof Tint.Unknown) {
            return "This version does not know the step \"" + tint.op()
                    + "\". It recolours nothing, and is saved as it is.";
        }
        if (step.off()) {
            return "This step is switched off.";
        }
        if (Set.of().equals(step.step().only())) {
            return "No colour is chosen, so nothing changes. Click the swatches.";
        }
        if (List.of().equals(step.parts())) {
            return "No part is chosen, so nothing changes.";
        }
        if (tint.isIdentity()) {
            return Op.of(tint).map(Op::identityHint).orElse("");
        }
        if (!art.isComplete()
                || art.shades().size() > MAX_SHADES
                || upTo(presets.stepIndex() + 1).differsFrom(upTo(presets.stepIndex()), art.shades())) {
            return "";
        }
        return tint instanceof Tint.Multiply && StepScope.describe(step).isEmpty()
                ? "Multiply only darkens, and this art has nothing for it to darken. Try Mix or Screen."
                : "This step changes no colour of the selected sprites.";
    }

    private Tinter upTo(int steps) {
        return tinting.tinter(
                presets.recipe().withSteps(presets.recipe().steps().subList(0, steps)));
    }
}
