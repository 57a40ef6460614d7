package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes one file so that it is always whole: either the old one or the new one. */
public final class AtomicFile {
    /** Writes a file's bytes. It does not close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        static Content of(String text) {
            return out -> out.write(text.getBytes(UTF_8));
        }
    }

    private AtomicFile() {}

    /** Writes beside the file, syncs, and moves into place. Missing folders are made, and a link stays a link. */
    public static void write(Path file, Content content) {
        try (FileTransaction transaction = new FileTransaction()) {
            transaction.write(file, content);
            transaction.commit();
        }
    }
}
