package org.tintsmith.export;

import java.nio.file.Path;
import org.tintsmith.format.document.DocumentFile;
import org.tintsmith.format.io.AtomicFile;

/** A file that an export will write. Its bytes are made when its turn comes, on any thread. */
public record PlannedFile(Path path, Maker maker) {
    /** Makes a file's bytes. It calls {@code checkpoint} often, so that it can be cancelled. */
    public interface Maker {
        AtomicFile.Content content(Runnable checkpoint);
    }

    public static PlannedFile ofText(Path path, String text) {
        return new PlannedFile(path, checkpoint -> AtomicFile.Content.of(text));
    }

    /** A preset file or a project. A version 1 file that it upgrades is copied first. */
    public static PlannedFile ofDocument(Path path, String text) {
        return new PlannedFile(path, checkpoint -> {
            DocumentFile.backUpBeforeUpgrade(path, text);
            return AtomicFile.Content.of(text);
        });
    }
}
