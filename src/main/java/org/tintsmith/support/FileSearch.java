package org.tintsmith.support;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the file that another file names, though the name was written on another system or another machine. */
public final class FileSearch {
    private static final Pattern ABSOLUTE = Pattern.compile("([/\\\\]|[A-Za-z]:[/\\\\]|file:).*");
    private static final int MAX_FOLDERS = 16;

    private FileSearch() {}

    /** Whether it starts at a root or a drive, on any system. */
    public static boolean isAbsolute(String reference) {
        return ABSOLUTE.matcher(reference).matches();
    }

    /**
     * The file that the reference names, in any letter case. If an absolute one is missing, it is looked for
     * {@link #nearby}.
     */
    public static Optional<Path> find(Path holder, String reference) {
        return inAnyCase(FileNames.beside(holder, reference))
                .or(() -> isAbsolute(reference) ? nearby(holder, reference) : Optional.empty());
    }

    /** What {@link #find} finds, or else the place where the file is missing. */
    public static Path resolve(Path holder, String reference) {
        return find(holder, reference).orElseGet(() -> FileNames.beside(holder, reference));
    }

    /**
     * Tries the reference's trailing folders and name inside the holder's folder, and returns the longest that exists.
     */
    public static Optional<Path> nearby(Path holder, String reference) {
        List<String> names = Arrays.stream(reference.split("[/\\\\]"))
                .filter(name -> !name.matches("\\.{0,2}|.*:"))
                .toList();
        return IntStream.range(Math.max(0, names.size() - MAX_FOLDERS), names.size())
                .mapToObj(first -> FileNames.beside(holder, String.join("/", names.subList(first, names.size()))))
                .flatMap(file -> inAnyCase(file).stream())
                .findFirst();
    }

    /** Finds a file as Windows and macOS would: whatever the case of its folders and name, and however accents are composed. */
    public static Optional<Path> inAnyCase(Path file) {
        if (Files.exists(file)) {
            return Optional.of(file);
        }
        Optional<Path> found = Optional.of(
                requireNonNullElse(file.getRoot(), file.getFileSystem().getPath("")));
        for (Path name : file) {
            found = found.flatMap(folder -> child(folder, name));
        }
        return found;
    }

    private static Optional<Path> child(Path folder, Path name) {
        if (Files.exists(folder.resolve(name))) {
            return Optional.of(folder.resolve(name));
        }
        String wanted = FileNames.folded(name.toString());
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(
                            other -> FileNames.folded(FileNames.of(other)).equals(wanted))
                    .min(Comparator.naturalOrder());
        } catch (IOException | UncheckedIOException noFolder) {
            return Optional.empty();
        }
    }
}
