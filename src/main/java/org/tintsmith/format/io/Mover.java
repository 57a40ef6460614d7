package org.tintsmith.format.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Moves a file into place in one step. */
interface Mover {
    Mover ATOMIC = (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);

    void move(Path from, Path to) throws IOException;

    /** Java reports a file that is open on Windows as denied access, or as a failure of no particular kind. */
    static boolean mayBeHeld(IOException failure) {
        return failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
    }

    /** Tries again for about a second while the file is held, as a virus scanner or an indexer holds each new file. */
    default void moveWhenFree(Path from, Path to) throws IOException {
        for (int millis = 10; ; millis *= 2) {
            try {
                move(from, to);
                return;
            } catch (FileSystemException refused) {
                if (!mayBeHeld(refused) || millis > 640) {
                    // Windows says the same of a file that is open as of one that may not be written.
                    throw refused instanceof AccessDeniedException && Files.isRegularFile(to) && Files.isWritable(to)
                            ? new FileSystemException(to.toString(), null, "another process seems to have it open")
                            : refused;
                }
                try {
                    Thread.sleep(millis);
                } catch (InterruptedException hurried) {
                    Thread.currentThread().interrupt();
                    throw refused;
                }
            }
        }
    }
}
