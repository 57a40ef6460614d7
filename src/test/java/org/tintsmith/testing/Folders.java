package org.tintsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.support.FileNames;

/** Files for tests. */
public final class Folders {
    public static final Path PICTURES = Path.of("src/test/resources/pictures");
    public static final Path FAULTS = Path.of("src/test/resources/faults");

    private Folders() {}

    public static Path write(Path file, String text) {
        AtomicFile.write(file, AtomicFile.Content.of(text));
        return file;
    }

    /** Every file below a folder, as a sorted list of relative paths. */
    public static List<String> list(Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> FileNames.relative(folder, file))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A file among other people's samples, whose folder the property {@code samples} names. */
    public static Path sample(String path) {
        String folder = System.getProperty("samples");
        assertThat(folder).as("-Dsamples=FOLDER").isNotBlank();
        return Path.of(folder, path).toAbsolutePath().normalize();
    }
}
