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
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * Files that change together. Each is written beside its place, and {@link #commit} moves them all in. Closing without
 * a commit changes none of them, and leaves no temporary file and no new folder. Threads may share it.
 */
public final class FileTransaction implements AutoCloseable {
    private static final int LOCK_POLL_MILLIS = 50;

    /** Windows denies access to a lock file for a moment while it is being deleted. */
    private static final int MAX_LOCK_FAILURES = 60;

    private static final int FEW_FILES = 100;

    /** {@code file} is the name that was asked for, and {@code target} is where its links lead. */
    private record Pending(Path file, Path target, Path temp) {}

    private record Move(Path from, Path to) {}

    private final String id = TempFiles.newId();
    private final List<Pending> pending = new ArrayList<>();
    private final List<Path> unwanted = new ArrayList<>();
    private final Map<Path, Path> renames = new LinkedHashMap<>();
    private final Set<Path> emptied = new TreeSet<>(Comparator.reverseOrder());
    private final Deque<Path> newFolders = new ArrayDeque<>();
    private final List<FolderLock> locks = new ArrayList<>();
    private final Set<Path> tidied = ConcurrentHashMap.newKeySet();
    private final Mover mover;
    private boolean closed;

    public FileTransaction() {
        this(Mover.ATOMIC);
    }

    FileTransaction(Mover mover) {
        this.mover = mover;
    }

    /**
     * Waits until no other transaction has these folders, and keeps them until this one is closed. Call it once, with
     * real paths: they are taken in one order, so that two transactions never wait for each other.
     */
    public void lock(Collection<Path> folders, Progress progress) {
        boolean hasSaidSo = false;
        for (Path folder : new TreeSet<>(folders)) {
            for (int failures = 0; ; pause()) {
                progress.advance(0, 0);
                try {
                    if (tryLock(folder)) {
                        break;
                    }
                    if (!hasSaidSo) {
                        progress.waitingFor("another build that is writing to " + folder);
                        hasSaidSo = true;
                    }
                    failures = 0;
                } catch (IOException failure) {
                    // The last holder also removes a folder that it made in vain.
                    boolean mayPass = Mover.mayBeHeld(failure) || failure instanceof NoSuchFileException;
                    if (!mayPass || ++failures > MAX_LOCK_FAILURES) {
                        throw Failure.writing(folder, failure);
                    }
                }
            }
        }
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
            if (isWorthTidying() && tidied.add(target.resolveSibling(""))) {
                TempFiles.clearOld(target.resolveSibling(""));
            }
            Path temp = TempFiles.beside(target, id);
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

    /** Renames a file or a folder with the commit. It is meant for what {@link Misspellings} finds. */
    public synchronized void rename(Path from, Path to) {
        renames.put(from, to);
    }

    /**
     * Moves the unwanted files out, moves the written ones in, in order, and then renames. A file that is replaced is
     * never absent. If one move fails, those before it are undone.
     */
    public synchronized void commit() {
        requireOpen();
        Deque<Move> undo = new ArrayDeque<>();
        List<Path> oldFiles = new ArrayList<>();
        Path current = Path.of("");
        try {
            for (Path file : unwanted) {
                current = file;
                Path aside = TempFiles.beside(file, id);
                move(file, aside, undo);
                oldFiles.add(aside);
            }
            for (int i = 0; i < pending.size(); i++) {
                Pending next = pending.get(i);
                current = next.file;
                boolean isLastMove = i == pending.size() - 1 && renames.isEmpty();
                if (isLastMove || !Files.isRegularFile(next.target)) {
                    move(next.temp, next.target, undo);
                } else {
                    Path old = TempFiles.beside(next.target, id);
                    oldFiles.add(old);
                    linkOrCopy(next.target, old);
                    mover.moveWhenFree(next.temp, next.target);
                    undo.push(new Move(old, next.target));
                }
            }
            for (Map.Entry<Path, Path> rename : renames.entrySet()) {
                current = rename.getValue();
                move(rename.getKey(), current, undo);
                if (!Misspellings.isListed(current)) {
                    // Some disks ignore a move between two spellings of one name.
                    Path aside = TempFiles.beside(current, TempFiles.newId());
                    move(current, aside, undo);
                    move(aside, current, undo);
                }
            }
        } catch (IOException cause) {
            throw undo(undo, oldFiles, Failure.writing(current, cause));
        }
        pending.clear();
        newFolders.removeIf(folder -> !holdsLock(folder));
        oldFiles.forEach(TempFiles::discard);
        emptied.forEach(TempFiles::discard);
    }

    /** Drops all that has not been committed, and frees its folders. A write or a commit that comes later is cancelled. */
    @Override
    public synchronized void close() {
        closed = true;
        pending.forEach(each -> TempFiles.discard(each.temp));
        // Empty new folders go before the locks do, since the next holder may want them. A locked one is empty only
        // after.
        newFolders.forEach(TempFiles::discard);
        locks.forEach(FolderLock::release);
        newFolders.stream().filter(this::holdsLock).forEach(TempFiles::discard);
        pending.clear();
        locks.clear();
        newFolders.clear();
    }

    /** A lock has cleared up after its last holder, and listing a large folder takes longer than writing a few files. */
    private synchronized boolean isWorthTidying() {
        return locks.isEmpty() || pending.size() >= FEW_FILES;
    }

    private boolean holdsLock(Path folder) {
        return locks.stream().anyMatch(lock -> lock.isBelow(folder));
    }

    private synchronized boolean tryLock(Path folder) throws IOException {
        requireOpen();
        makeFolder(folder);
        Optional<FolderLock> lock = FolderLock.tryAcquire(folder, id);
        lock.ifPresent(locks::add);
        return lock.isPresent();
    }

    private static void pause() {
        try {
            Thread.sleep(LOCK_POLL_MILLIS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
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

    /** Windows gets a copy, since a link to a file that another program has open could not be deleted again. */
    private static void linkOrCopy(Path file, Path second) throws IOException {
        if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            try {
                Files.createLink(second, file);
                return;
            } catch (IOException | UnsupportedOperationException noLinks) {
                // FAT and some network drives have no hard links.
            }
        }
        Files.copy(file, second, StandardCopyOption.COPY_ATTRIBUTES);
    }

    private void move(Path from, Path to, Deque<Move> undo) throws IOException {
        mover.moveWhenFree(from, to);
        undo.push(new Move(to, from));
    }

    /** Returns the failure to report. An old file that cannot be put back is kept, and named. */
    private Failure undo(Deque<Move> moves, List<Path> oldFiles, Failure failure) {
        Failure reported = failure;
        for (Move move : moves) {
            try {
                mover.moveWhenFree(move.from, move.to);
            } catch (IOException stuck) {
                oldFiles.remove(move.from);
                reported = new Failure(
                        move.to,
                        "could not be put back from " + move.from + " after a failure. " + failure.getMessage());
            }
        }
        oldFiles.forEach(TempFiles::discard);
        return reported;
    }
}
