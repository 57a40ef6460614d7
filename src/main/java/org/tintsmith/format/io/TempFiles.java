package org.tintsmith.format.io;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names and clears temporary files. A name holds the id of its transaction and the time. On a shared drive the writer
 * may be another computer, so a file is cleared only if its transaction is known to have died, or it is a day old.
 */
final class TempFiles {
    private static final String PREFIX = ".tintsmith-";
    private static final String ENDING = ".tmp";
    private static final Pattern DATED = Pattern.compile("\\.tintsmith-\\w+-(\\d{1,15})-\\w+\\.tmp");
    private static final Duration MAX_AGE = Duration.ofDays(1);

    private TempFiles() {}

    static String newId() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    static Path beside(Path target, String transactionId) {
        return target.resolveSibling(
                PREFIX + transactionId + "-" + Instant.now().getEpochSecond() + "-" + newId() + ENDING);
    }

    /**
     * Removes a dead transaction's files in and below a folder, and the sub-folders that held nothing else. It enters no
     * link and no hidden folder. Returns whether it removed any.
     */
    static boolean clearAfter(String transactionId, Path folder) {
        boolean removed = false;
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = String.valueOf(child.getFileName());
                if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
                        ? !name.startsWith(".") && clearAfter(transactionId, child)
                        : name.startsWith(PREFIX + transactionId + "-") && name.endsWith(ENDING)) {
                    discard(child);
                    removed = true;
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder that cannot be listed holds nothing that can be cleared.
        }
        return removed;
    }

    /** Removes this one folder's files that are a day old. */
    static void clearOld(Path folder) {
        long limit = Instant.now().minus(MAX_AGE).getEpochSecond();
        // Plain names are listed several times faster than paths, and an output's folder may hold tens of thousands.
        String[] names =
                new File(folder.toString()).list((parent, name) -> name.startsWith(PREFIX) && name.endsWith(ENDING));
        try {
            for (String name : requireNonNullElse(names, new String[0])) {
                Path file = folder.resolve(name);
                // A link to a replaced file has that file's old date, so the time in the name counts too.
                Matcher dated = DATED.matcher(name);
                if ((!dated.matches() || Long.parseLong(dated.group(1)) < limit)
                        && Files.getLastModifiedTime(file).toInstant().getEpochSecond() < limit) {
                    discard(file);
                }
            }
        } catch (IOException ignored) {
            // The next write to this folder tries again.
        }
    }

    /** Removes a file or an empty folder, if it can. */
    static void discard(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException ignored) {
            // It is out of reach, or a folder that someone else has filled. Neither changes the outcome.
        }
    }
}
