package org.tintsmith.format.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.support.Failure;

/** Writes a preset file or a project file, and keeps a copy of a version 1 file before it becomes version 2. */
public final class DocumentFile {
    private DocumentFile() {}

    public static void write(Path file, String text) {
        backUpBeforeUpgrade(file, text);
        AtomicFile.write(file, AtomicFile.Content.of(text));
    }

    /**
     * If writing {@code text} would upgrade the file, copies it to {@code NAME.v1.bak}. Where that holds something else,
     * the copy is {@code NAME.v1.2.bak}, and so on.
     */
    public static void backUpBeforeUpgrade(Path file, String text) {
        if (!Files.isRegularFile(file) || !isVersion1(() -> Json.read(file)) || isVersion1(() -> Json.parse(text))) {
            return;
        }
        Path backup = file.resolveSibling(file.getFileName() + ".v1.bak");
        try {
            for (int number = 2; Files.exists(backup); number++) {
                if (Files.isRegularFile(backup) && Files.mismatch(file, backup) < 0) {
                    return;
                }
                backup = file.resolveSibling(file.getFileName() + ".v1." + number + ".bak");
            }
        } catch (IOException failure) {
            throw Failure.reading(backup, failure);
        }
        AtomicFile.write(backup, out -> Files.copy(file, out));
    }

    private static boolean isVersion1(Supplier<Json> root) {
        try {
            return root.get().get("version").number() == 1;
        } catch (Failure notADocument) {
            return false;
        }
    }
}
