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

    private static final String ASIDE_PREFIX = ".tintsmith-";
    private static final String ASIDE_ENDING = ".tmp";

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
            Path aside = target.resolveSibling(
                    ASIDE_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ASIDE_ENDING);
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                writeAndSync(aside, content);
                if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(aside, Files.getPosixFilePermissions(target));
                }
                Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(aside);
            }
        } catch (IOException failure) {
            throw Failure.writing(file, failure);
        }
    }

    private static void writeAndSync(Path aside, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(aside, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }
}
