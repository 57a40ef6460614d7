package org.tintsmith.ui.tint;

import java.util.Set;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.PresetSelection;

/** Says why the current preset or step changes nothing that can be seen. */
record StepHints(PresetSelection presets, ArtColors art, StepController controller) {
    /** Empty if there is nothing to say. */
    String current() {
        if (presets.index() < 0) {
            return "There are no presets. Make one with the + button.";
        }
        return presets.step().map(this::about).orElse("This preset has no steps, so it shows the art as it is drawn.");
    }

    private String about(RecipeStep step) {
        Tint tint = step.tint();
        if (tint instanceof Tint.Unknown) {
            return "This version does not know the op \"" + tint.op()
                    + "\". It recolours nothing, and is saved as it is.";
        }
        if (step.off()) {
            return "This step is switched off.";
        }
        if (Set.of().equals(step.step().only())) {
            return "No colour is chosen, so nothing changes. Click the swatches.";
        }
        if (tint.isIdentity()) {
            return Op.of(tint).map(Op::identityHint).orElse("");
        }
        if (!art.isComplete()
                || controller.touchedColors().stream()
                        .anyMatch(color -> !tint.apply(color).equals(color))) {
            return "";
        }
        return tint instanceof Tint.Multiply && step.step().only() == null
                ? "Multiply only darkens, and this art has nothing for it to darken. Try Mix or Screen."
                : "This step changes no colour of the selected sprites.";
    }
}
