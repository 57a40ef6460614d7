package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Short texts that tell one content from another: the first 64 bits of SHA-256. */
final class Digests {
    /** Stands for a file that is missing or cannot be read. */
    static final String NONE = "";

    private static final int BUFFER_BYTES = 8192;

    /** Finding the algorithm takes longer than digesting a small file. */
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Digests::sha256);

    private Digests() {}

    static String of(byte[] bytes) {
        return text(fresh().digest(bytes));
    }

    static String of(List<String> texts) {
        return text(number(texts));
    }

    /** It always reads the file. {@link FileDigests} does so only if it must. */
    static String ofFile(Path file) {
        try {
            return Files.isRegularFile(file) ? ofContent(file, BUFFER_BYTES) : NONE;
        } catch (IOException unreadable) {
            return NONE;
        }
    }

    static String ofContent(Path file, long expectedSize) throws IOException {
        // The plain stream opens in fewer steps than a channel, which counts over many small files.
        try (InputStream in = new FileInputStream(file.toFile())) {
            MessageDigest digest = fresh();
            byte[] buffer = new byte[(int) Math.min(expectedSize + 1, BUFFER_BYTES)];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                digest.update(buffer, 0, count);
            }
            return text(digest.digest());
        }
    }

    /** The digest as a number. Two of different things may be joined by exclusive or, at almost no cost. */
    static long number(List<String> texts) {
        return ByteBuffer.wrap(fresh().digest(String.join("\0", texts).getBytes(UTF_8)))
                .getLong();
    }

    static String text(long number) {
        return HexFormat.of().toHexDigits(number);
    }

    private static String text(byte[] digest) {
        return text(ByteBuffer.wrap(digest).getLong());
    }

    private static MessageDigest fresh() {
        MessageDigest digest = SHA_256.get();
        digest.reset();
        return digest;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
