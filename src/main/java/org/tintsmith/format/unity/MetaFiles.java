package org.tintsmith.format.unity;

import java.nio.file.Path;
import java.util.Optional;
import org.tintsmith.support.FileNames;

/** The names of the files in which Unity keeps each asset's identity and import settings. */
public final class MetaFiles {
    private static final String ENDING = ".meta";

    private MetaFiles() {}

    public static Path of(Path asset) {
        return asset.resolveSibling(FileNames.of(asset) + ENDING);
    }

    /** The file that a {@code .meta} belongs to. Empty for any other file. */
    public static Optional<Path> assetOf(Path file) {
        return FileNames.of(file).endsWith(ENDING)
                ? Optional.of(file.resolveSibling(FileNames.stem(file)))
                : Optional.empty();
    }
}
