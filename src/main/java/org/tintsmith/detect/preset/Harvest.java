package org.tintsmith.detect.preset;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;

/**
 * The bases and presets that a set of pictures comes down to. Files are named by their paths within the folder, with
 * forward slashes.
 *
 * @param alone the pictures that are neither a base nor a variant
 * @param warnings one for each file that could not be read, which is in no other list
 */
public record Harvest(List<Family> families, List<Recipe> presets, List<String> alone, List<String> warnings) {
    /** A base and its variants. {@code name} is what their files' names have in common. */
    public record Family(String name, String base, List<Variant> variants) {}

    /** A file, and the preset that makes it from its base. */
    public record Variant(String file, Recipe preset) {}

    /** Reads a picture, on any thread, or throws a {@link Failure} that names its file. */
    public interface Reader {
        PixelBuffer read(String file);
    }

    private record Scan(String file, Optional<Fingerprint> fingerprint, Optional<String> problem) {}

    /** The result does not depend on the order of {@code files}. The progress counts them. */
    public static Harvest of(Collection<String> files, Reader reader, Progress progress) {
        List<Scan> scans = Parallel.map(files.stream().sorted().toList(), file -> scan(file, reader), progress);
        Map<String, Fingerprint> fingerprints = new LinkedHashMap<>();
        scans.forEach(scan -> scan.fingerprint.ifPresent(found -> fingerprints.put(scan.file, found)));
        List<RecolorGroup> groups =
                RecolorGrouper.find(fingerprints, reader, progress.heldAt(files.size(), files.size()));
        List<String> bases = BaseChoice.of(groups);
        Map<String, Recipe> presetOf = SharedTables.presets(IntStream.range(0, groups.size())
                .boxed()
                .flatMap(i -> groups.get(i).recolorings(bases.get(i)).stream())
                .toList());

        UniqueNames names = new UniqueNames("-", FileNames::folded);
        List<Family> families = IntStream.range(0, groups.size())
                .boxed()
                .sorted(Comparator.comparing(bases::get))
                .map(i -> new Family(
                        names.claim(groups.get(i).name(bases.get(i))),
                        bases.get(i),
                        groups.get(i).files().stream()
                                .filter(presetOf::containsKey)
                                .map(file -> new Variant(file, requireNonNull(presetOf.get(file))))
                                .toList()))
                .toList();
        Set<String> related =
                groups.stream().flatMap(group -> group.files().stream()).collect(Collectors.toSet());
        return new Harvest(
                families,
                presetOf.values().stream()
                        .collect(Collectors.toMap(Recipe::name, preset -> preset, (one, same) -> one, TreeMap::new))
                        .values()
                        .stream()
                        .toList(),
                scans.stream()
                        .filter(scan -> scan.problem.isEmpty() && !related.contains(scan.file))
                        .map(Scan::file)
                        .toList(),
                scans.stream().flatMap(scan -> scan.problem.stream()).toList());
    }

    /** Such as "4 bases and 9 presets make 36 variants; 1 picture stands alone". */
    public String describe() {
        int variants =
                families.stream().mapToInt(family -> family.variants.size()).sum();
        return (families.isEmpty()
                        ? "no picture is a recoloured copy of another"
                        : Words.count(families.size(), "base") + " and " + Words.count(presets.size(), "preset")
                                + " make " + Words.count(variants, "variant"))
                + (alone.isEmpty()
                        ? ""
                        : "; " + Words.count(alone.size(), "picture") + (alone.size() == 1 ? " stands" : " stand")
                                + " alone");
    }

    private static Scan scan(String file, Reader reader) {
        try {
            return new Scan(file, Fingerprint.of(reader.read(file)), Optional.empty());
        } catch (Failure unreadable) {
            return new Scan(file, Optional.empty(), Optional.of(unreadable.getMessage()));
        }
    }
}
