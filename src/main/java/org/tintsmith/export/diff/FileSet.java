package org.tintsmith.export.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.build.PendingOutput;
import org.tintsmith.export.mesh.GlbExporter;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.TimedPicture;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** An output's files, as they are on disk or as a build would leave them. Threads may share it. */
final class FileSet {
    private final Set<Path> files;
    private final Map<Path, PlannedFile> planned;
    private final Map<Path, Optional<PixelBuffer>> pages = CacheBuilder.newBuilder()
            .softValues()
            .<Path, Optional<PixelBuffer>>build()
            .asMap();

    private FileSet(Stream<Path> files, Map<Path, PlannedFile> planned) {
        this.files = files.collect(Collectors.toCollection(LinkedHashSet::new));
        this.planned = planned;
    }

    static FileSet before(PendingOutput output) {
        return new FileSet(
                Stream.concat(
                        output.files().stream()
                                .filter(file -> !output.written().containsKey(file) || Files.exists(file)),
                        output.removed().stream()),
                Map.of());
    }

    static FileSet after(PendingOutput output) {
        return new FileSet(output.files().stream(), output.written());
    }

    Set<Path> files() {
        return files;
    }

    boolean has(Path file) {
        return files.contains(file);
    }

    /** Git on Windows checks text out with CR LF. */
    String text(Path file) {
        return new String(bytes(file), UTF_8).replace("\r\n", "\n");
    }

    byte[] bytes(Path file) {
        PlannedFile plan = planned.get(file);
        try {
            return plan == null ? Files.readAllBytes(file) : plan.bytes(() -> {});
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    /** A picture that many variants are cut from, which is kept while there is room. Empty as for {@link #frames}. */
    Optional<PixelBuffer> page(Path file) {
        return pages.computeIfAbsent(
                file, absent -> frames(file).stream().map(TimedPicture::pixels).findFirst());
    }

    /** The frames of a picture, or a GLB's texture. There are none if the file is not in this set or is damaged. */
    List<TimedPicture> frames(Path file) {
        try {
            if (!has(file)) {
                return List.of();
            }
            if (FileNames.endsWith(file, ".glb")) {
                return decode(GlbExporter.textureOf(bytes(file)));
            }
            return planned.containsKey(file) ? decode(bytes(file)) : read(file);
        } catch (Failure damaged) {
            return List.of();
        }
    }

    /** The decoders read only files. */
    private static List<TimedPicture> decode(byte[] bytes) {
        try {
            Path copy = Files.createTempFile("tintsmith-", ".tmp");
            try {
                return read(Files.write(copy, bytes));
            } finally {
                Files.deleteIfExists(copy);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<TimedPicture> read(Path file) {
        return ImageFiles.hasSeveralFrames(file)
                ? ImageFiles.frames(file, Progress.NONE)
                : List.of(new TimedPicture(ImageFiles.decode(file, warning -> {}, Progress.NONE), 0));
    }
}
