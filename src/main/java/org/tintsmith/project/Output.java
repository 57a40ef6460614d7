package org.tintsmith.project;

import java.util.function.UnaryOperator;

/** A named export that {@code build} repeats. */
public record Output(String name, ExportSettings settings) {
    /** The name under which version 1's one export opens. */
    public static final String DEFAULT_NAME = "default";

    public Output {
        Invariants.checkName("output", name);
    }

    public Output withName(String newName) {
        return new Output(newName, settings);
    }

    public Output change(UnaryOperator<ExportSettings> change) {
        return new Output(name, change.apply(settings));
    }
}
