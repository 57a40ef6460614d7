package org.tintsmith.export.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.format.io.TempFiles;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/** The file in which a folder keeps the receipts of the outputs that write to it. */
final class BuildRecord {
    static final String FILE_NAME = ".tintsmith-build.json";
    private static final String FORMAT = "tintsmith-build";

    private final Path folder;
    private final Path owner;
    private final Project project;
    private final List<Receipt> stored;
    private final List<Receipt> receipts;

    /** One that cannot be read counts as empty, so it costs time and removes nothing. */
    BuildRecord(Path folder, Project project, Path owner, Consumer<String> warnings) {
        this.folder = folder;
        this.project = project;
        this.owner = owner;
        stored = read(folder.resolve(FILE_NAME), warnings);
        receipts = new ArrayList<>(stored);
    }

    Path folder() {
        return folder;
    }

    String ownerName() {
        return FileNames.relative(folder, owner);
    }

    /** The output's last receipt. It may be from before the project was renamed. */
    Receipt of(String output) {
        List<Receipt> named = stored.stream()
                .filter(receipt -> receipt.output().equals(output))
                .toList();
        return named.stream()
                .filter(this::isOwn)
                .findFirst()
                .or(() -> named.stream()
                        .filter(receipt -> !Files.exists(projectOf(receipt)))
                        .findFirst())
                .orElse(Receipt.NONE);
    }

    /** The receipts of this project's outputs that have been renamed, removed or sent elsewhere. */
    List<Receipt> besides(Set<String> outputs) {
        return stored.stream()
                .filter(receipt -> isOwn(receipt) && !outputs.contains(receipt.output()))
                .toList();
    }

    /** The receipts as they will be written. */
    List<Receipt> receipts() {
        return Collections.unmodifiableList(receipts);
    }

    void drop(Receipt receipt) {
        receipts.remove(receipt);
    }

    void add(Receipt receipt) {
        receipts.add(receipt);
    }

    /** Clears the temporary files that a killed build left. */
    void clearAbandonedFiles() {
        Set<String> known = new HashSet<>();
        stored.forEach(receipt ->
                receipt.batches().forEach(batch -> known.addAll(batch.files().keySet())));
        int start = folder.toString().length() + 1;
        TempFiles.clearAbandoned(
                folder, file -> known.contains(file.toString().substring(start).replace(File.separatorChar, '/')));
    }

    void writeIfChanged(FileTransaction transaction) {
        receipts.sort(Comparator.comparing(Receipt::project).thenComparing(Receipt::output));
        if (!receipts.equals(stored)) {
            transaction.write(
                    folder.resolve(FILE_NAME),
                    AtomicFile.Content.of(JsonWriter.text(new JsonObject()
                            .put("format", FORMAT)
                            .put("version", 1)
                            .put(
                                    "outputs",
                                    receipts.stream().map(Receipt::toJson).toList()))));
        }
    }

    /** Before a project was first saved, its first sheet stood for it. */
    private boolean isOwn(Receipt receipt) {
        return receipt.project().equals(ownerName())
                || project.sheets().stream()
                        .anyMatch(sheet -> receipt.project().equals(FileNames.relative(folder, sheet.file())));
    }

    private Path projectOf(Receipt receipt) {
        return FileNames.beside(folder.resolve(FILE_NAME), receipt.project());
    }

    private static List<Receipt> read(Path file, Consumer<String> warnings) {
        try {
            return !Files.exists(file)
                    ? List.of()
                    : Failure.in(file, () -> {
                        Json root = Json.read(file);
                        root.requireFormat(FORMAT, 1);
                        return root.itemsOf("outputs").stream()
                                .map(Receipt::read)
                                .toList();
                    });
        } catch (Failure damaged) {
            warnings.accept(damaged.getMessage() + " This record is ignored, so nothing that it lists is removed.");
            return List.of();
        }
    }
}
