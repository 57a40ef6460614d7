package org.tintsmith.recipe;

import java.nio.file.Path;

/**
 * A recoloured copy that goes on teaching its step, whenever its file changes.
 *
 * @param sprite the key of the sprite that it is a copy of, or empty for a copy of the whole sheet
 * @param digest of the file's bytes when it last taught
 */
public record ExampleLink(Path file, String sprite, String digest) {
    public ExampleLink withDigest(String newDigest) {
        return new ExampleLink(file, sprite, newDigest);
    }
}
