package org.tintsmith.detect.preset;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.FileNames;

/** Pictures that are recoloured copies of each other, before one of them is chosen as the base. */
final class RecolorGroup {
    private final Set<String> candidates;
    private final SortedMap<String, List<Rgb>> colors;
    private final Set<String> sharedWords;

    /** {@code colors} gives, for each file, its colour in each of the candidates' areas of one colour. */
    RecolorGroup(Set<String> candidates, SortedMap<String, List<Rgb>> colors) {
        this.candidates = candidates;
        this.colors = colors;
        sharedWords =
                PathWords.common(colors.keySet().stream().map(PathWords::of).toList());
    }

    /** The files that could be the base: each can be recoloured into all the others. */
    Set<String> candidates() {
        return candidates;
    }

    Set<String> files() {
        return colors.keySet();
    }

    List<Rgb> colorsOf(String file) {
        return requireNonNull(colors.get(file));
    }

    /** The words of a file's path that not all of the group share, such as "red". */
    PathWords labelOf(String file) {
        return PathWords.of(file).keeping(word -> !sharedWords.contains(word));
    }

    String name(String base) {
        String shared = PathWords.of(base).keeping(sharedWords::contains).text();
        return shared.isEmpty() ? FileNames.withoutExtension(base).replace('/', '-') : shared;
    }

    List<SharedTables.Recoloring> recolorings(String base) {
        List<Rgb> from = colorsOf(base);
        return files().stream()
                .filter(file -> !file.equals(base))
                .map(file -> {
                    Map<Rgb, Rgb> table = new LinkedHashMap<>();
                    for (int i = 0; i < from.size(); i++) {
                        table.put(from.get(i), colorsOf(file).get(i));
                    }
                    return new SharedTables.Recoloring(file, labelOf(file), table);
                })
                .toList();
    }
}
