package org.tintsmith.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Files bundled in the jar, by their paths below {@code org/tintsmith}. */
public final class Resources {
    private Resources() {}

    public static String url(String path) {
        return requireNonNull(Resources.class.getResource("/org/tintsmith/" + path), path)
                .toExternalForm();
    }

    public static byte[] bytes(String path) {
        try (InputStream in = requireNonNull(Resources.class.getResourceAsStream("/org/tintsmith/" + path), path)) {
            return in.readAllBytes();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The product's version, from the pom. */
    public static String version() {
        return new String(bytes("version.txt"), UTF_8).strip();
    }
}
