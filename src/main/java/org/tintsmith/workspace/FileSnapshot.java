package org.tintsmith.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.support.FileNames;

/**
 * How some files and folders stood, for a {@link FileWatcher} to compare with. Take it before they are read, so that a
 * save during the read counts as a change.
 */
public final class FileSnapshot {
    /**
     * A file is compared by its stamp. A folder is compared by its visible names, since any temporary file changes a
     * folder's time, and on some drives nothing does. A stamp that {@code mayRepeat} can hide a second save, so the file
     * counts as changed once more when that time is over.
     */
    record State(
            FileStamp stamp, boolean mayRepeat, @Nullable Set<String> names) {
        /** Differs from the state of any file, even of a missing one. */
        static final State UNKNOWN = new State(new FileStamp(-2, null, null), false, null);

        static State of(Path path) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
                FileStamp stamp = FileStamp.of(attributes);
                return new State(stamp, stamp.mayRepeat(), attributes.isDirectory() ? namesIn(path) : null);
            } catch (IOException | UncheckedIOException unreadable) {
                return new State(FileStamp.MISSING, false, null);
            }
        }

        boolean isFolder() {
            return names != null;
        }

        boolean differsFrom(State other) {
            return names == null ? !equals(other) : !names.equals(other.names);
        }

        long modifiedMillis() {
            FileTime time = stamp.modified();
            return time == null ? 0 : time.toMillis();
        }

        private static Set<String> namesIn(Path folder) throws IOException {
            try (Stream<Path> children = Files.list(folder)) {
                return children.map(FileNames::of)
                        .filter(name -> !name.startsWith("."))
                        .collect(Collectors.toSet());
            }
        }
    }

    private final long takenMillis;
    private final Map<Path, State> states = new HashMap<>();

    FileSnapshot(long takenMillis) {
        this.takenMillis = takenMillis;
    }

    /** Notes only the time, and touches no disk. */
    public static FileSnapshot empty() {
        return of(List.of());
    }

    public static FileSnapshot of(Collection<Path> paths) {
        FileSnapshot snapshot = new FileSnapshot(System.currentTimeMillis());
        paths.forEach(path -> snapshot.states.put(path, State.of(path)));
        return snapshot;
    }

    /** A snapshot in which the file counts as changed, whatever it holds. It touches no disk. */
    public static FileSnapshot unknown(Path file) {
        FileSnapshot snapshot = empty();
        snapshot.states.put(file, State.UNKNOWN);
        return snapshot;
    }

    /**
     * The snapshot of the paths that a read turned out to use. One that this snapshot lacks is looked at now, and counts
     * as changed if it was written since.
     */
    public FileSnapshot covering(Collection<Path> paths) {
        FileSnapshot snapshot = new FileSnapshot(takenMillis);
        for (Path path : paths) {
            State state = states.get(path);
            if (state == null) {
                State now = State.of(path);
                long modified = now.modifiedMillis();
                state = modified > takenMillis && modified <= System.currentTimeMillis() ? State.UNKNOWN : now;
            }
            snapshot.states.put(path, state);
        }
        return snapshot;
    }

    public Set<Path> paths() {
        return states.keySet();
    }

    Map<Path, State> states() {
        return states;
    }
}
