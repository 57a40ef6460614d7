package org.tintsmith.export;

import java.nio.file.Path;
import org.tintsmith.format.document.DocumentFile;
import org.tintsmith.format.io.AtomicFile;

/** A file that an export will write. Its bytes are made when its turn comes, on any thread. */
public record PlannedFile(Path path, Maker maker) {
    /** Makes a file's bytes. It calls {@code checkpoint} often, so that it can be cancelled. */
    public interface Maker {
        AtomicFile.Content content(Runnable checkpoint);

        /** Runs only if the file will be written. Making the bytes must leave the disk alone. */
        default void beforeWriting() {}
    }

    public static PlannedFile ofText(Path path, String text) {
        return new PlannedFile(path, checkpoint -> AtomicFile.Content.of(text));
    }

    /** A preset file or a project. A file of an older version that it replaces is copied first. */
    public static PlannedFile ofDocument(Path path, String text) {
        return new PlannedFile(path, new Maker() {
            @Override
            public AtomicFile.Content content(Runnable checkpoint) {
                return AtomicFile.Content.of(text);
            }

            @Override
            public void beforeWriting() {
                DocumentFile.backUpIfOlder(path);
            }
        });
    }
}
