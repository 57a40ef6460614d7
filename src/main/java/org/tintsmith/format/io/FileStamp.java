package org.tintsmith.format.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Enough about a file to notice that it was written, replaced or deleted. */
public record FileStamp(
        long size, @Nullable FileTime modified, @Nullable Object identity) {
    public static final FileStamp MISSING = new FileStamp(-1, null, null);

    /** FAT keeps times to two seconds, and HFS+ and some network drives to one. */
    private static final long COARSE_TICK_MILLIS = 2_100;

    public static FileStamp of(Path file) {
        try {
            return of(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException unreadable) {
            return MISSING;
        }
    }

    public static FileStamp of(BasicFileAttributes attributes) {
        return new FileStamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
    }

    /** Whether the drive's clock is so coarse that a save just now could leave the file with this same stamp. */
    public boolean mayRepeat() {
        return modified != null
                && modified.to(TimeUnit.MICROSECONDS) % 1_000_000 == 0
                && Math.abs(System.currentTimeMillis() - modified.toMillis()) < COARSE_TICK_MILLIS;
    }
}
