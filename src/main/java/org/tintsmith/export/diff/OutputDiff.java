package org.tintsmith.export.diff;

import java.util.List;

/**
 * What a build would change in one output.
 *
 * @param files those that are no pictures, and pictures in which no variant changes
 */
public record OutputDiff(String name, List<VariantChange> variants, List<FileChange> files) {
    /** A file, by its path in the output's folder. */
    public record FileChange(String name, Fate fate) {}

    public String summary() {
        return new BuildDiff(List.of(this)).summary();
    }
}
