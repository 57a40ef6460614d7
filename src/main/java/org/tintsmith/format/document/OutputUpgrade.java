package org.tintsmith.format.document;

import java.util.Map;
import java.util.Optional;
import org.tintsmith.format.io.Json;

/** The part of {@link Upgrade} that concerns a project's outputs. */
final class OutputUpgrade {
    /** Version 1 wrote each of its options, even at these defaults. */
    private static final Map<String, String> VERSION_1_DEFAULTS = Map.of(
            "indexed", "false",
            "padding", "2",
            "extrude", "0",
            "trim", "true",
            "texelsPerUnit", "0.0",
            "allowUnknown", "false");

    private OutputUpgrade() {}

    /** {@code root} is a project of version 1 or 2. */
    static Json all(Json root) {
        return exportAsOutput(root).changeItems("outputs", OutputUpgrade::output);
    }

    /** Version 1 has one "export", which becomes the output "default". */
    private static Json exportAsOutput(Json root) {
        Optional<Json> export = root.find("export");
        if (export.isEmpty()) {
            return root.without("export");
        }
        Json output = export.get().with("name", "default");
        for (Json option : export.get().members()) {
            if (option.scalar().equals(VERSION_1_DEFAULTS.get(option.key()))) {
                output = output.without(option.key());
            }
        }
        if (output.find("texelsPerUnit").filter(scale -> scale.number() <= 0).isPresent()) {
            output = output.without("texelsPerUnit");
        }
        return root.without("export").withFirstItem("outputs", output);
    }

    /** Each frame of an atlas had its own pivot. */
    private static Json output(Json output) {
        boolean isAtlas = output.find("target")
                .filter(target -> target.text().equalsIgnoreCase("atlas"))
                .isPresent();
        return isAtlas && output.find("pivots").isEmpty() ? output.with("pivots", "each") : output;
    }
}
