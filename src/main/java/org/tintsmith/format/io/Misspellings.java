package org.tintsmith.format.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tintsmith.support.FileNames;

/**
 * Finds names that are stored in another letter case than the one wanted. Windows and macOS keep the old case when a
 * file is replaced, and a game that is shipped elsewhere then misses the file.
 */
public final class Misspellings {
    private Misspellings() {}

    /** Maps each such file or folder below {@code root} to its wanted path, the deepest first. It is empty on a disk that tells cases apart. */
    public static SortedMap<Path, Path> find(Path root, Collection<Path> wanted) {
        SortedMap<Path, Path> found = new TreeMap<>(
                Comparator.comparingInt(Path::getNameCount).reversed().thenComparing(Comparator.naturalOrder()));
        Map<Path, Map<String, Path>> listings = new HashMap<>();
        Set<Path> seen = new HashSet<>();
        for (Path file : wanted) {
            for (Path path = file; path.startsWith(root) && !path.equals(root) && seen.add(path); ) {
                Path folder = path.resolveSibling("");
                Path stored = !mayBeMisspelled(path)
                        ? null
                        : listings.computeIfAbsent(folder, Misspellings::list).get(FileNames.folded(name(path)));
                if (stored != null && !name(stored).equals(name(path)) && !isListed(path)) {
                    found.put(stored, path);
                }
                path = folder;
            }
        }
        return found;
    }

    /** Saves listing a large folder: a name that the disk does not find in both cases cannot be stored in the wrong one. */
    private static boolean mayBeMisspelled(Path path) {
        if (!Files.exists(path)) {
            return false;
        }
        String name = String.valueOf(path.getFileName());
        // Disks differ in how they fold other letters.
        return name.chars().anyMatch(letter -> letter > Byte.MAX_VALUE)
                || (Files.exists(path.resolveSibling(name.toUpperCase(Locale.ROOT)))
                        && Files.exists(path.resolveSibling(name.toLowerCase(Locale.ROOT))));
    }

    /** Whether its folder lists it in exactly this case. */
    static boolean isListed(Path path) {
        try (Stream<Path> children = Files.list(path.resolveSibling(""))) {
            return children.map(Misspellings::name).anyMatch(name(path)::equals);
        } catch (IOException | UncheckedIOException unlisted) {
            return true;
        }
    }

    private static Map<String, Path> list(Path folder) {
        Map<String, Path> byFoldedName = new HashMap<>();
        try (Stream<Path> children = Files.list(folder)) {
            children.forEach(child -> byFoldedName.put(FileNames.folded(name(child)), child));
        } catch (IOException | UncheckedIOException ignored) {
            // A folder that is not there yet is made in the right case.
        }
        return byFoldedName;
    }

    /** Some disks store accents apart from their letters, whatever they are given. */
    private static String name(Path path) {
        return Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    }
}
