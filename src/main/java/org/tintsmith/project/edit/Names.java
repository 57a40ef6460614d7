package org.tintsmith.project.edit;

import java.util.stream.Stream;
import org.tintsmith.support.Failure;

/** The rule that every rename keeps. */
final class Names {
    private Names() {}

    /** Refuses a new name that is blank or is another item's. {@code kind} is a noun, such as "output". */
    static void checkRename(String kind, String from, String to, Stream<String> taken) {
        if (to.isBlank()) {
            throw new Failure("The " + kind + " needs a name.");
        }
        if (!to.equals(from) && taken.anyMatch(to::equals)) {
            throw new Failure("Another " + kind + " is named \"" + to + "\". Choose another name.");
        }
    }
}
