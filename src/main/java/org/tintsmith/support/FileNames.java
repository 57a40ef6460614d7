package org.tintsmith.support;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The parts of a file's name. */
public final class FileNames {
    private FileNames() {}

    public static String of(Path file) {
        String last = String.valueOf(file.getFileName());
        if (file.getNameCount() > 0 && !last.isEmpty() && !last.equals(".") && !last.equals("..")) {
            return last;
        }
        Path name = file.toAbsolutePath().normalize().getFileName();
        return name == null ? file.toString() : name.toString();
    }

    /** The name without its last extension. */
    public static String stem(Path file) {
        return withoutExtension(of(file));
    }

    public static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
    }

    /** {@code ending} is in lower case, with its dot; the file's may be in any case. */
    public static boolean endsWith(Path file, String ending) {
        return endsWith(file, List.of(ending));
    }

    /** The same for any of several endings. */
    public static boolean endsWith(Path file, List<String> endings) {
        String name = of(file).toLowerCase(Locale.ROOT);
        for (String ending : endings) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    /**
     * A key that is equal for names that a file system may treat as one: they differ in case, or in how accents are
     * composed.
     */
    public static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
    }

    /** Resolves a reference that the file {@code holder} contains, with either kind of slash. */
    public static Path beside(Path holder, String reference) {
        try {
            return holder.resolveSibling(reference.replace('\\', '/')).normalize();
        } catch (InvalidPathException invalid) {
            throw new Failure(holder, "\"" + reference + "\" cannot be a path here: " + invalid.getReason() + ".");
        }
    }

    /** The absolute path with its links followed, as far as it exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException absent) {
            // Once missing folders are made, "new/../art" is "art" itself.
            Path parent = absolute.getParent();
            if (parent == null) {
                return absolute;
            }
            Path inParent = real(parent).resolve(requireNonNull(absolute.getFileName()));
            return inParent.equals(absolute) && absolute.equals(absolute.normalize())
                    ? absolute
                    : real(inParent.normalize());
        }
    }

    /** The path from a folder to a file, with forward slashes. It is absolute if they are on different drives. */
    public static String relative(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        Path way = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return way.toString().isEmpty() ? "." : way.toString().replace(File.separatorChar, '/');
    }
}
