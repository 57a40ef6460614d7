package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/** The file in which a folder keeps an {@link OutputRecord} for each output that writes to it. */
final class BuildRecord {
    static final String FILE_NAME = ".tintsmith-build.json";

    private static final String FORMAT = "tintsmith-build";
    private static final int VERSION = 2;

    private record Content(ByteBuffer bytes, List<OutputRecord> entries) {}

    /** What this process last read or wrote, by file. A large record takes far longer to parse than to compare. */
    private static final Map<Path, SoftReference<Content>> KNOWN = new ConcurrentHashMap<>();

    private final Path folder;
    private final Path file;
    private final FileStamp stamp;
    private final String projectName;
    private final Project project;
    private final List<OutputRecord> stored;
    private final List<OutputRecord> next;

    /** One that cannot be read counts as empty, so it costs time and removes nothing. */
    BuildRecord(Path folder, Project project, Path projectFile, Consumer<String> warnings) {
        this.folder = folder;
        this.project = project;
        projectName = FileNames.relative(folder, projectFile);
        file = folder.resolve(FILE_NAME);
        stamp = FileStamp.of(file);
        stored = read(file, warnings);
        next = new ArrayList<>(stored);
    }

    Path folder() {
        return folder;
    }

    /** The project's file, as this record names it. */
    String projectName() {
        return projectName;
    }

    /** The file that a path in the record stands for. */
    Path resolve(String name) {
        return FileNames.beside(file, name);
    }

    /** Whether no other build has replaced the record since it was read. */
    boolean isCurrent() {
        return stamp.equals(FileStamp.of(file));
    }

    /** What the output's last build recorded. It may be from before the project was renamed. */
    OutputRecord of(String output) {
        List<OutputRecord> named =
                stored.stream().filter(entry -> entry.output().equals(output)).toList();
        return named.stream()
                .filter(this::isOwn)
                .findFirst()
                .or(() -> named.stream()
                        .filter(entry -> !Files.exists(resolve(entry.project())))
                        .findFirst())
                .orElse(OutputRecord.NONE);
    }

    /** What this project's outputs last wrote here, under whatever names they had. */
    List<OutputRecord> ofProject() {
        return stored.stream().filter(this::isOwn).toList();
    }

    /** Every file that any project's last build wrote here. */
    Stream<Path> storedFiles() {
        return stored.stream().flatMap(entry -> entry.files().keySet().stream()).map(this::resolve);
    }

    /** The entries as they will be written. */
    List<OutputRecord> next() {
        return Collections.unmodifiableList(next);
    }

    void replace(List<OutputRecord> old, List<OutputRecord> added) {
        next.removeAll(old);
        next.addAll(added);
        next.sort(Comparator.comparing(OutputRecord::project).thenComparing(OutputRecord::output));
    }

    boolean isChanged() {
        return !next.equals(stored);
    }

    byte[] bytes() {
        JsonObject root = new JsonObject()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("outputs", next.stream().map(OutputRecord::toJson).toList());
        return JsonWriter.text(root).getBytes(UTF_8);
    }

    void write(FileTransaction transaction) {
        byte[] bytes = bytes();
        transaction.write(file, out -> out.write(bytes));
        KNOWN.put(file, new SoftReference<>(new Content(ByteBuffer.wrap(bytes), List.copyOf(next))));
    }

    /** Before a project was first saved, its first sheet stood for it. */
    private boolean isOwn(OutputRecord entry) {
        return entry.project().equals(projectName)
                || project.sheets().stream()
                        .anyMatch(sheet -> entry.project().equals(FileNames.relative(folder, sheet.file())));
    }

    private static List<OutputRecord> parse(byte[] bytes) {
        Json root = Json.parse(bytes);
        root.requireFormat(FORMAT, VERSION);
        return root.itemsOf("outputs").stream().map(OutputRecord::read).toList();
    }

    private static List<OutputRecord> read(Path file, Consumer<String> warnings) {
        if (!Files.exists(file)) {
            return List.of();
        }
        try {
            byte[] bytes = TextFile.parse(file, InputStream::readAllBytes);
            Content content = Optional.ofNullable(KNOWN.get(file))
                    .map(SoftReference::get)
                    .filter(known -> known.bytes.equals(ByteBuffer.wrap(bytes)))
                    .orElseGet(() -> new Content(ByteBuffer.wrap(bytes), Failure.in(file, () -> parse(bytes))));
            KNOWN.put(file, new SoftReference<>(content));
            return content.entries;
        } catch (Failure damaged) {
            warnings.accept(damaged.getMessage() + " This record is ignored, so nothing that it lists is removed.");
            return List.of();
        }
    }
}
