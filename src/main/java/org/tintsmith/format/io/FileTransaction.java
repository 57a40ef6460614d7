package org.tintsmith.format.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import org.tintsmith.support.Failure;

/**
 * Files that change together. Each is written beside its place, and {@link #commit} moves them all in. Closing without
 * a commit leaves the disk as it was, with no temporary file and no new folder. Threads may share it.
 */
public final class FileTransaction implements AutoCloseable {
    /** {@code file} is the name that was asked for, and {@code target} is where its links lead. */
    private record Pending(Path file, Path target, Path temp) {}

    private record Move(Path from, Path to) {}

    private final List<Pending> pending = new ArrayList<>();
    private final List<Path> unwanted = new ArrayList<>();
    private final Set<Path> emptied = new TreeSet<>(Comparator.reverseOrder());
    private final Deque<Path> newFolders = new ArrayDeque<>();
    private final Mover mover;
    private boolean closed;

    public FileTransaction() {
        this(Mover.ATOMIC);
    }

    FileTransaction(Mover mover) {
        this.mover = mover;
    }

    /** Writes and syncs a temporary file. Missing folders are made, and a link stays a link. */
    public void write(Path file, AtomicFile.Content content) {
        try {
            boolean replaces = Files.exists(file);
            Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
            if (replaces && !Files.isRegularFile(target)) {
                throw new Failure(file, "is a folder or a device, not a file. Choose another name.");
            }
            if (replaces && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            Path temp = TempFiles.beside(target);
            try (FileChannel channel = create(new Pending(file, target, temp))) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temp, Files.getPosixFilePermissions(target));
            }
        } catch (IOException failure) {
            throw Failure.writing(file, failure);
        }
    }

    /** Removes a file with the commit, and the folders below {@code root} that this leaves empty. */
    public synchronized void remove(Path file, Path root) {
        unwanted.add(file);
        for (Path folder = file.getParent();
                folder != null && folder.startsWith(root) && !folder.equals(root);
                folder = folder.getParent()) {
            if (!Files.isSymbolicLink(folder)) {
                emptied.add(folder);
            }
        }
    }

    /** Moves the unwanted files out, and the written ones in, in order. If one move fails, those before it are undone. */
    public synchronized void commit() {
        requireOpen();
        Deque<Move> done = new ArrayDeque<>();
        List<Path> oldFiles = new ArrayList<>();
        for (Path file : unwanted) {
            try {
                oldFiles.add(moveAside(file, done));
            } catch (IOException cause) {
                throw undo(done, Failure.writing(file, cause));
            }
        }
        for (int i = 0; i < pending.size(); i++) {
            Pending next = pending.get(i);
            try {
                // The last move is never undone, so a single file is replaced in one step.
                if (i < pending.size() - 1 && Files.isRegularFile(next.target)) {
                    oldFiles.add(moveAside(next.target, done));
                }
                done.push(move(next.temp, next.target));
            } catch (IOException cause) {
                throw undo(done, Failure.writing(next.file, cause));
            }
        }
        pending.stream().map(file -> file.target.resolveSibling("")).distinct().forEach(TempFiles::clearAbandonedIn);
        pending.clear();
        newFolders.clear();
        unwanted.clear();
        oldFiles.forEach(TempFiles::discard);
        emptied.forEach(TempFiles::discard);
    }

    /** Drops all that has not been committed. A write or a commit that comes later is cancelled. */
    @Override
    public synchronized void close() {
        closed = true;
        pending.forEach(each -> TempFiles.discard(each.temp));
        newFolders.forEach(TempFiles::discard);
        pending.clear();
        newFolders.clear();
    }

    private synchronized FileChannel create(Pending file) throws IOException {
        requireOpen();
        makeFolder(requireNonNull(file.target.getParent()));
        pending.add(file);
        return FileChannel.open(file.temp, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    private void makeFolder(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent == null || Files.isDirectory(folder)) {
            return;
        }
        makeFolder(parent);
        try {
            newFolders.push(Files.createDirectory(folder));
        } catch (FileAlreadyExistsException taken) {
            // Another program may have made it just now.
            if (!Files.isDirectory(folder)) {
                throw taken;
            }
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new CancellationException();
        }
    }

    /** Returns the failure to report. An old file that cannot be put back is kept, and named. */
    private Failure undo(Deque<Move> done, Failure failure) {
        Failure reported = failure;
        for (Move move : done) {
            try {
                move(move.to, move.from);
            } catch (IOException stuck) {
                reported = new Failure(
                        move.from,
                        "could not be put back from " + move.to + " after a failure. " + failure.getMessage());
            }
        }
        return reported;
    }

    private Path moveAside(Path file, Deque<Move> done) throws IOException {
        Path aside = TempFiles.beside(file);
        done.push(move(file, aside));
        return aside;
    }

    private Move move(Path from, Path to) throws IOException {
        mover.moveWhenFree(from, to);
        return new Move(from, to);
    }
}
