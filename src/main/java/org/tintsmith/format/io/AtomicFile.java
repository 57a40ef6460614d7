package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.tintsmith.support.Failure;

/** Every write goes through here, so a file is always whole: either the old one or the new one. */
public final class AtomicFile {
    /** Writes a file's bytes. It does not close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        static Content of(String text) {
            return out -> out.write(text.getBytes(UTF_8));
        }
    }

    private static final String TEMP_PREFIX = ".tintsmith-";
    private static final String TEMP_SUFFIX = ".tmp";

    private AtomicFile() {}

    /** Writes beside the file, syncs, and moves into place. Missing folders are made, and a link stays a link. */
    public static void write(Path file, Content content) {
        try {
            boolean replaces = Files.exists(file);
            Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
            if (replaces && !Files.isRegularFile(target)) {
                throw new Failure(file, "is a folder or a device, not a file. Choose another name.");
            }
            if (replaces && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            Path temp = target.resolveSibling(
                    TEMP_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + TEMP_SUFFIX);
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                writeAndSync(temp, content);
                if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temp, Files.getPosixFilePermissions(target));
                }
                Files.move(temp, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temp);
            }
        } catch (IOException failure) {
            throw Failure.writing(file, failure);
        }
    }

    private static void writeAndSync(Path temp, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(temp, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }
}
