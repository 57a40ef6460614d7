package org.tintsmith.format.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonComments;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.project.Comment;
import org.tintsmith.support.Failure;

/** What the preset file and the project file share: their version, and how they are written. */
public final class DocumentFile {
    /** The only version that is written. {@link Upgrade} brings older files to it. */
    static final int VERSION = 3;

    private DocumentFile() {}

    /** {@code body} adds all that follows the version. */
    static String text(String format, List<Comment> comments, UnaryOperator<JsonObject> body) {
        JsonObject head = new JsonObject().put("format", format).put("version", VERSION);
        return JsonComments.insert(JsonWriter.text(body.apply(head)), comments);
    }

    static void write(Path file, String text) {
        backUpIfOlder(file);
        AtomicFile.write(file, AtomicFile.Content.of(text));
    }

    /**
     * Copies a file of an older version to {@code NAME.v1.bak} or {@code NAME.v2.bak}. Where that holds something else,
     * the copy is {@code NAME.v2.2.bak}, and so on.
     */
    public static void backUpIfOlder(Path file) {
        int version = Files.isRegularFile(file) ? versionOf(file) : VERSION;
        if (version >= VERSION) {
            return;
        }
        String stem = file.getFileName() + ".v" + version;
        Path backup = file.resolveSibling(stem + ".bak");
        try {
            for (int number = 2; Files.exists(backup); number++) {
                if (Files.isRegularFile(backup) && Files.mismatch(file, backup) < 0) {
                    return;
                }
                backup = file.resolveSibling(stem + "." + number + ".bak");
            }
        } catch (IOException failure) {
            throw Failure.reading(backup, failure);
        }
        AtomicFile.write(backup, out -> Files.copy(file, out));
    }

    private static int versionOf(Path file) {
        try {
            return Json.read(file).get("version").wholeNumber(1, Integer.MAX_VALUE);
        } catch (Failure notADocument) {
            return VERSION;
        }
    }
}
