package org.tintsmith.ui.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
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

    /** The newest first. A folder with no work in it is cleared away, and one that cannot be read is left alone. */
    public List<Abandoned> findAbandoned() {
        try (Stream<Path> folders = Files.list(home.recovery())) {
            return folders.filter(other -> !other.equals(folder))
                    .flatMap(other -> tryLock(other).flatMap(held -> examine(other, held)).stream())
                    .sorted(Comparator.comparing(Abandoned::written).reversed())
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** An orderly end: what is still tracked as unsaved stays for the next start. */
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
        if (!written.map(Work::origin).equals(Optional.of(work.origin))) {
            // Work must never stand beside another project's origin, even for a moment.
            Files.deleteIfExists(folder.resolve(WORK));
            JsonObject origin = new JsonObject();
            work.origin.ifPresent(
                    known -> origin.put("file", known.file().toString()).put("fingerprint", known.fingerprint()));
            AtomicFile.write(folder.resolve(ORIGIN), AtomicFile.Content.of(JsonWriter.text(origin)));
        }
        AtomicFile.write(
                folder.resolve(WORK), AtomicFile.Content.of(ProjectFile.text(work.project, folder.resolve(WORK))));
    }

    private static Optional<FileChannel> tryLock(Path other) {
        FileChannel channel = null;
        try {
            channel = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                return Optional.of(channel);
            }
        } catch (IOException | OverlappingFileLockException inUse) {
            // Its editor is starting, or runs in this process.
        }
        if (channel != null) {
            closeQuietly(channel);
        }
        return Optional.empty();
    }

    private static Optional<Abandoned> examine(Path other, FileChannel held) {
        Path file = other.resolve(WORK);
        if (!Files.exists(file)) {
            remove(other, held);
            return Optional.empty();
        }
        try {
            Json origin = Json.read(other.resolve(ORIGIN));
            Work work = new Work(
                    ProjectFile.read(file),
                    origin.find("file")
                            .map(path -> new Document.Origin(
                                    Path.of(path.text()),
                                    origin.get("fingerprint").text())));
            return Optional.of(
                    new Abandoned(work, Files.getLastModifiedTime(file).toInstant(), other, held));
        } catch (Failure | IOException unreadable) {
            closeQuietly(held);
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

    private static void closeQuietly(FileChannel channel) {
        try {
            channel.close();
        } catch (IOException ignored) {
            // The lock goes with the process in any case.
        }
    }
}
