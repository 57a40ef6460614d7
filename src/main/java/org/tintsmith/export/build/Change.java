package org.tintsmith.export.build;

import java.nio.file.Path;

/** A file that is not as a build would leave it. */
public record Change(Kind kind, Path file) {
    /** What is wrong with it. */
    public enum Kind {
        MISSING,
        STALE,
        LEFT_OVER
    }
}
