package org.tintsmith.format.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Enough about a file to notice that it was written, replaced or deleted. */
public record FileStamp(
        long size, @Nullable FileTime modified, @Nullable Object identity) {
    public static final FileStamp MISSING = new FileStamp(-1, null, null);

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
}
