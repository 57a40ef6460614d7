package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The sole right to write to a folder, among threads, processes and computers. It is the system's lock on a hidden file,
 * so it ends when its process dies. The file holds the id of its transaction, and exists only while that runs, or after a kill.
 */
public final class FolderLock {
    private static final String FILE_NAME = ".tintsmith-lock";

    /** Written into a deleted file, for a process that had opened it just before. */
    private static final String RELEASED = "released";

    /** Windows lets no other program read a locked byte, so the one that is locked lies past the file's end. */
    private static final int LOCKED_BYTE = 1024;

    /** Closing any channel to a file may drop the whole process's lock on it, so a second thread must not open one. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Whether a transaction is writing to the folder, or was killed while it did. */
    public static boolean existsIn(Path folder) {
        return Files.exists(folder.resolve(FILE_NAME));
    }

    /** Empty if another holds it. It clears the temporary files of a holder that was killed. */
    static Optional<FolderLock> tryAcquire(Path folder, String transactionId) throws IOException {
        Path file = folder.toRealPath().resolve(FILE_NAME);
        if (!HELD.add(file)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean acquired = false;
        try {
            channel = FileChannel.open(file, CREATE, READ, WRITE);
            if (!tryLock(channel)) {
                return Optional.empty();
            }
            ByteBuffer content = ByteBuffer.allocate(64);
            channel.read(content, 0);
            String lastHolder = UTF_8.decode(content.flip()).toString();
            if (lastHolder.equals(RELEASED)) {
                return Optional.empty();
            }
            if (!lastHolder.isEmpty()) {
                TempFiles.clearAfter(lastHolder, folder);
            }
            channel.truncate(0).write(UTF_8.encode(transactionId), 0);
            share(file, folder);
            acquired = true;
            return Optional.of(new FolderLock(file, channel));
        } finally {
            if (!acquired) {
                close(file, channel);
            }
        }
    }

    /** Whoever may write to the folder must be able to wait for its lock, which means opening the file for writing. */
    private static void share(Path file, Path folder) {
        try {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(folder);
            permissions.removeIf(permission -> permission.name().endsWith("EXECUTE"));
            Files.setPosixFilePermissions(file, permissions);
        } catch (IOException | UnsupportedOperationException ignored) {
            // Windows hands a folder's rights down by itself, and a file of another user's has been shared already.
        }
    }

    /** Some network drives have no locks. A build there goes ahead, since it could never run otherwise. */
    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null;
        } catch (IOException unsupported) {
            return true;
        }
    }

    boolean isBelow(Path folder) {
        return file.startsWith(folder);
    }

    void release() {
        try {
            Files.delete(file);
            channel.truncate(0).write(UTF_8.encode(RELEASED), 0);
        } catch (IOException ignored) {
            // A file that stays is taken over by the next holder.
        } finally {
            close(file, channel);
        }
    }

    private static void close(Path file, @Nullable FileChannel channel) {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException ignored) {
            // The lock is dropped even so.
        } finally {
            HELD.remove(file);
        }
    }
}
