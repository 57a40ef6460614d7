package org.tintsmith.format.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Temporary files. Each name tells which process made it and when, so that what a killed one left can be cleared. */
public final class TempFiles {
    private static final String PREFIX = ".tintsmith-";
    private static final String ENDING = ".tmp";
    private static final Pattern OWNED = Pattern.compile("\\.tintsmith-(\\d{1,18})-(\\d{1,15})-\\w+\\.tmp");

    /** Systems tell a process's start only roughly. */
    private static final long SLACK_SECONDS = 5;

    private TempFiles() {}

    static Path beside(Path target) {
        return target.resolveSibling(
                PREFIX + ProcessHandle.current().pid() + "-" + Instant.now().getEpochSecond() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ENDING);
    }

    /**
     * Removes those in and below a folder whose process has ended, and the sub-folders that held nothing else. It
     * enters no link and no hidden folder.
     *
     * @param isKnownFile spares a look at each of many files
     */
    public static void clearAbandoned(Path folder, Predicate<Path> isKnownFile) {
        clear(folder, isKnownFile);
    }

    /** Removes those of this one folder whose process has ended. */
    static void clearAbandonedIn(Path folder) {
        clear(folder, child -> !String.valueOf(child.getFileName()).startsWith(PREFIX));
    }

    /** Returns whether it removed any. */
    private static boolean clear(Path folder, Predicate<Path> isKnownFile) {
        boolean removed = false;
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder, child -> !isKnownFile.test(child))) {
            for (Path child : children) {
                String name = String.valueOf(child.getFileName());
                if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
                        ? !name.startsWith(".") && clear(child, isKnownFile)
                        : name.startsWith(PREFIX) && name.endsWith(ENDING) && !isInUse(name)) {
                    discard(child);
                    removed = true;
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder that cannot be listed holds nothing that can be cleared.
        }
        return removed;
    }

    /** A process that started after the file was named has only been given the same number. */
    private static boolean isInUse(String name) {
        Matcher owner = OWNED.matcher(name);
        return owner.matches()
                && ProcessHandle.of(Long.parseLong(owner.group(1)))
                        .map(process -> process.info().startInstant().orElse(Instant.EPOCH))
                        .filter(start -> start.getEpochSecond() <= Long.parseLong(owner.group(2)) + SLACK_SECONDS)
                        .isPresent();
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
