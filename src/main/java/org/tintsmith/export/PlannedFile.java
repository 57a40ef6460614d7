package org.tintsmith.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.document.DocumentFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;

/**
 * A file that an export will write. Its bytes are made when its turn comes, on any thread.
 *
 * @param origin null if the file draws on more than one sheet, or on none
 */
public record PlannedFile(Path path, Maker maker, @Nullable Origin origin) {
    /** The sprites of one sheet that a file shows, and the preset that it shows them in. No other sheet's art has a part in it. */
    public record Origin(OpenSheet sheet, List<Sprite> sprites, Variant variant) {
        public static Origin of(OpenSprite sprite, Variant variant) {
            return new Origin(sprite.owner(), List.of(sprite.sprite()), variant);
        }
    }

    public PlannedFile(Path path, Maker maker) {
        this(path, maker, null);
    }

    public byte[] bytes(Runnable checkpoint) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            maker.content(checkpoint).writeTo(bytes);
        } catch (IOException failure) {
            throw Failure.writing(path, failure);
        }
        return bytes.toByteArray();
    }

    public PlannedFile from(Origin source) {
        return new PlannedFile(path, maker, source);
    }

    /** Makes a file's bytes. It calls {@code checkpoint} often, so that it can be cancelled. */
    public interface Maker {
        AtomicFile.Content content(Runnable checkpoint);

        /** Runs only if the file will be written. Making the bytes must leave the disk alone. */
        default void beforeWriting() {}

        /** Whether the bytes come from the files that are there, and keep what others have changed in them. */
        default boolean merges() {
            return false;
        }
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
