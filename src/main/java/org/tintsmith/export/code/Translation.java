package org.tintsmith.export.code;

import org.tintsmith.export.Fidelity;

/** A preset as an expression in an engine's language, which is empty if the preset must be baked. */
public record Translation(String code, Fidelity fidelity) {
    public static Translation baked(String reason) {
        return new Translation("", Fidelity.baked(reason));
    }
}
