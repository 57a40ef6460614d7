package org.tintsmith.export.diff;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One variant on both sides of a build. A side is empty if the variant is not there, or cannot be read.
 *
 * @param changes words such as "pixels" and "pivot", if it is there on both sides
 */
public record BeforeAndAfter(Optional<Look> before, Optional<Look> after, List<String> changes) {
    /** {@code otherChanges} are those that the pixels do not show. */
    static BeforeAndAfter of(Optional<Look> before, Optional<Look> after, List<String> otherChanges) {
        List<String> seen =
                before.isPresent() && after.isPresent() ? before.get().changesTo(after.get()) : List.of();
        return new BeforeAndAfter(
                before,
                after,
                Stream.concat(seen.stream(), otherChanges.stream()).toList());
    }

    boolean isAlike() {
        return before.isPresent() && after.isPresent() && changes.isEmpty();
    }
}
