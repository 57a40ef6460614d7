package org.tintsmith.detect.preset;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Progress;

/**
 * Sorts pictures into groups of recoloured copies. A picture's pattern is its division into areas of one colour.
 * One base is needed for each pattern that cannot be made by merging the areas of a finer one.
 */
final class RecolorGrouper {
    /** A group under construction: the candidates for its base, which share a pattern, and all its files so far. */
    private record Root(
            String file, Fingerprint fingerprint, Set<String> candidates, SortedMap<String, List<Rgb>> colors) {}

    private final Map<String, Fingerprint> fingerprints;
    private final Harvest.Reader reader;

    private RecolorGrouper(Map<String, Fingerprint> fingerprints, Harvest.Reader reader) {
        this.fingerprints = fingerprints;
        this.reader = reader;
    }

    /** Returns the groups that have two or more files. */
    static List<RecolorGroup> find(Map<String, Fingerprint> fingerprints, Harvest.Reader reader, Progress progress) {
        RecolorGrouper grouper = new RecolorGrouper(fingerprints, reader);
        return grouper.grouped(fingerprints.keySet(), Fingerprint::outline).stream()
                .flatMap(files -> grouper.roots(files, progress).stream())
                .filter(root -> root.colors.size() > 1)
                .map(root -> new RecolorGroup(root.candidates, root.colors))
                .toList();
    }

    private List<Root> roots(List<String> ofOneOutline, Progress progress) {
        List<List<String>> patterns = grouped(ofOneOutline, Fingerprint::pattern);
        patterns.sort(Comparator.comparingInt(
                files -> -fingerprint(files.get(0)).pattern().size()));
        List<Root> roots = new ArrayList<>();
        for (List<String> files : patterns) {
            progress.advance(0, 0);
            IdentityHashMap<Root, int[]> explaining = explaining(roots, files.get(0));
            if (explaining.isEmpty()) {
                Root root = new Root(files.get(0), fingerprint(files.get(0)), new TreeSet<>(files), new TreeMap<>());
                files.forEach(file -> root.colors.put(file, fingerprint(file).colors()));
                roots.add(root);
                continue;
            }
            for (String file : files) {
                // If several bases would do, prefer the one whose path shares the longest prefix with the file's.
                Map.Entry<Root, int[]> nearest = Collections.max(
                        roots.stream()
                                .filter(explaining::containsKey)
                                .map(root -> Map.entry(root, requireNonNull(explaining.get(root))))
                                .toList(),
                        Comparator.comparingInt(
                                entry -> Arrays.mismatch(entry.getKey().file.toCharArray(), file.toCharArray())));
                nearest.getKey()
                        .colors
                        .put(
                                file,
                                Arrays.stream(nearest.getValue())
                                        .mapToObj(fingerprint(file).colors()::get)
                                        .toList());
            }
        }
        return roots;
    }

    private IdentityHashMap<Root, int[]> explaining(List<Root> roots, String file) {
        Map<String, PixelBuffer> read = new HashMap<>();
        Supplier<PixelBuffer> pixels = () -> read.computeIfAbsent(file, reader::read);
        Fingerprint variant = fingerprint(file);
        IdentityHashMap<Root, int[]> maps = new IdentityHashMap<>();
        roots.forEach(root -> root.fingerprint.mapTo(variant, pixels).ifPresent(map -> maps.put(root, map)));
        return maps;
    }

    private List<List<String>> grouped(Collection<String> files, Function<Fingerprint, Object> key) {
        Map<Object, List<String>> groups = new LinkedHashMap<>();
        files.forEach(file -> groups.computeIfAbsent(key.apply(fingerprint(file)), absent -> new ArrayList<>())
                .add(file));
        return new ArrayList<>(groups.values());
    }

    private Fingerprint fingerprint(String file) {
        return requireNonNull(fingerprints.get(file));
    }
}
