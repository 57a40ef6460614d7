package org.tintsmith.export.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;

/**
 * The digests of files. It remembers them by their stamps, so that a later build of this process reads only what has
 * changed. Threads may share it.
 */
final class FileDigests {
    private static final int MAX_REMEMBERED = 500_000;

    /** A file this new could change again within one tick of its drive's clock, and keep its stamp. */
    private static final long TICK_MILLIS = 100;

    private record Known(FileStamp stamp, String digest) {}

    private static final Map<Path, Known> KNOWN = new ConcurrentHashMap<>();

    private FileDigests() {}

    /** {@link Digests#NONE} for a file that is missing or cannot be read. */
    static String of(Path file) {
        long now = System.currentTimeMillis();
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                return Digests.NONE;
            }
            FileStamp stamp = FileStamp.of(attributes);
            Known known = KNOWN.get(file);
            if (known != null && known.stamp.equals(stamp)) {
                return known.digest;
            }
            boolean isSettled = attributes.lastModifiedTime().toMillis() < now - TICK_MILLIS && !stamp.mayRepeat();
            String digest = Digests.ofContent(file, attributes.size());
            if (KNOWN.size() >= MAX_REMEMBERED) {
                KNOWN.clear();
            }
            if (isSettled) {
                KNOWN.put(file, new Known(stamp, digest));
            }
            return digest;
        } catch (IOException unreadable) {
            return Digests.NONE;
        }
    }

    /** In the order of the files. */
    static List<String> ofAll(List<Path> files, Progress progress) {
        return Parallel.map(files, FileDigests::of, progress);
    }
}
