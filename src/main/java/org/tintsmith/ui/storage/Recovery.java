package org.tintsmith.ui.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.model.Document;

/**
 * Keeps unsaved work aside. Each running editor has a folder of its own and holds a lock in it, which the system
 * releases when the process dies; so a folder that can be locked is one that a dead editor left.
 */
public final class Recovery implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String WORK = "work" + ProjectFile.ENDING;
    private static final String ORIGIN = "origin.json";

    /** Unsaved work, and the file that it belongs to if it has one. */
    public record Work(Project project, Optional<Document.Origin> origin) {}

    /** What a dead editor left. It stays locked, so that no other editor offers it, until it is released or discarded. */
    public record Abandoned(Work work, Instant written, Path folder, FileChannel lock) {
        public void release() {
            closeQuietly(lock);
        }

        public void discard() {
            remove(folder, lock);
        }
    }

    /**
     * All that dead editors left.
     *
     * @param readable the newest first
     * @param problems a message for each piece of work that cannot be read, which is left where it is
     */
    public record Found(List<Abandoned> readable, List<String> problems) {}

    private final Home home;
    private final Path folder;
    private volatile Optional<Work> current = Optional.empty();
    private Optional<Work> written = Optional.empty();
    private @Nullable FileChannel lock;

    public Recovery(Home home) {
        this.home = home;
        folder = home.recovery()
                .resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    /** Notes what is unsaved now, or that nothing is. It touches no disk, and may be called on any thread. */
    public void track(Optional<Work> work) {
        current = work;
    }

    /** Brings the folder up to date. */
    public synchronized void flush() {
        Optional<Work> work = current;
        if (work.equals(written)) {
            return;
        }
        try {
            if (work.isPresent()) {
                write(work.get());
            } else {
                Files.deleteIfExists(folder.resolve(WORK));
            }
            written = work;
        } catch (IOException failure) {
            throw Failure.writing(folder, failure);
        }
    }

    /** Also clears away the folders that hold no work. */
    public Found findAbandoned() {
        List<Abandoned> readable = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        try (Stream<Path> folders = Files.list(home.recovery())) {
            for (Path other : folders.filter(each -> Files.isDirectory(each) && !each.equals(folder))
                    .toList()) {
                try {
                    tryLock(other).flatMap(held -> examine(other, held)).ifPresent(readable::add);
                } catch (Failure unreadable) {
                    problems.add(unreadable.getMessage());
                }
            }
        } catch (NoSuchFileException none) {
            // No editor has had unsaved work yet.
        } catch (IOException unlisted) {
            problems.add(Failure.reading(home.recovery(), unlisted).getMessage());
        }
        readable.sort(Comparator.comparing(Abandoned::written).reversed());
        return new Found(readable, problems);
    }

    /** Releases the folder. Work that is still tracked as unsaved stays for the next start. */
    @Override
    public synchronized void close() {
        flush();
        if (lock != null && written.isEmpty()) {
            remove(folder, lock);
        } else if (lock != null) {
            closeQuietly(lock);
        }
        lock = null;
    }

    private void write(Work work) throws IOException {
        if (lock == null) {
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
        boolean isNewOrigin = !written.map(Work::origin).equals(Optional.of(work.origin));
        if (isNewOrigin) {
            // Work must never stand beside another state's origin. Until both are written, it is untitled.
            Files.deleteIfExists(folder.resolve(ORIGIN));
        }
        AtomicFile.write(
                folder.resolve(WORK), AtomicFile.Content.of(ProjectFile.text(work.project, folder.resolve(WORK))));
        if (isNewOrigin) {
            JsonObject origin = new JsonObject();
            work.origin.ifPresent(
                    known -> origin.put("file", known.file().toString()).put("fingerprint", known.fingerprint()));
            AtomicFile.write(folder.resolve(ORIGIN), AtomicFile.Content.of(JsonWriter.text(origin)));
        }
    }

    /** Empty if the folder's editor is starting or running. */
    private static Optional<FileChannel> tryLock(Path other) {
        Path file = other.resolve(LOCK);
        if (Files.notExists(file) && Files.notExists(other.resolve(WORK))) {
            return Optional.empty();
        }
        FileChannel channel = null;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                return Optional.of(channel);
            }
        } catch (OverlappingFileLockException | NoSuchFileException inUse) {
            // Its editor runs in this process, or has just cleared the folder away.
        } catch (IOException failure) {
            closeQuietly(channel);
            throw Failure.reading(file, failure);
        }
        closeQuietly(channel);
        return Optional.empty();
    }

    private static Optional<Abandoned> examine(Path other, FileChannel held) {
        Path file = other.resolve(WORK);
        if (Files.notExists(file)) {
            remove(other, held);
            return Optional.empty();
        }
        try {
            Work work = new Work(ProjectFile.read(file), originIn(other));
            return Optional.of(
                    new Abandoned(work, Files.getLastModifiedTime(file).toInstant(), other, held));
        } catch (IOException | RuntimeException unreadable) {
            closeQuietly(held);
            throw unreadable instanceof Failure known
                    ? known
                    : new Failure(file, "cannot be read (" + unreadable + ").");
        }
    }

    /** Work whose origin is damaged is still whole, so it comes back untitled. */
    private static Optional<Document.Origin> originIn(Path other) {
        try {
            Json origin = Json.read(other.resolve(ORIGIN));
            return origin.find("file")
                    .map(path -> new Document.Origin(
                            Path.of(path.text()), origin.get("fingerprint").text()));
        } catch (Failure | InvalidPathException damaged) {
            return Optional.empty();
        }
    }

    private static void remove(Path doomed, FileChannel held) {
        try (held;
                Stream<Path> files = Files.list(doomed)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            held.close();
            Files.delete(doomed);
        } catch (IOException stuck) {
            // It is found again, and cleared, at a later start.
        }
    }

    private static void closeQuietly(@Nullable FileChannel channel) {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException ignored) {
            // The lock goes with the process in any case.
        }
    }
}
