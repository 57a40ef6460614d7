package org.tintsmith.export.engine;

import java.util.Optional;
import org.tintsmith.export.Fidelity;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.Tint;

/** A preset as an expression in an engine's language, which is empty if the preset must be baked. */
record Translation(String code, Fidelity fidelity) {
    static Translation baked(String reason) {
        return new Translation("", Fidelity.baked(reason));
    }

    /** Why an engine that treats all colours alike, channel by channel, cannot do this preset. */
    static Optional<String> obstacle(Recipe recipe) {
        if (recipe.usesParts()) {
            return Optional.of("a step is limited to some parts");
        }
        return recipe.lower().steps().stream()
                .filter(step ->
                        !step.isIdentity() && (step.only() != null || !(step.tint() instanceof Tint.PerChannel)))
                .map(step -> step.only() != null
                        ? "a step is limited to some colours"
                        : "the engine has no " + step.tint().op())
                .findFirst();
    }
}
