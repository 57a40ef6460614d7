package org.tintsmith.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.tintsmith.project.ExportTarget;

/** Flags that parse, but make no sense. The message has no closing full stop. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }

    static int requireRange(String flag, int value, int max) {
        if (value < 0 || value > max) {
            throw new UsageException(flag + " is " + value + ", and must be from 0 to " + max);
        }
        return value;
    }

    /** The target of this family that a flag's value names. */
    static ExportTarget target(String flag, String value, ExportTarget.Family family) {
        return ExportTarget.byId(value)
                .filter(target -> target.family() == family)
                .orElseThrow(() -> new UsageException(flag + " is \"" + value + "\", and must be one of "
                        + Arrays.stream(ExportTarget.values())
                                .filter(target -> target.family() == family)
                                .map(ExportTarget::id)
                                .collect(joining(", "))));
    }
}
