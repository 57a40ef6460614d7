package org.tintsmith.sheet;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Glob;

/**
 * The artist's settings for a sheet that is a folder.
 *
 * @param exclude patterns for the files and sub-folders that are left out
 * @param namesByFile whether grid cells are named {@code <image>/<number>}, and not numbered through the whole
 *     folder
 */
public record FolderRules(List<String> exclude, boolean namesByFile) {
    public static final FolderRules NONE = new FolderRules(List.of(), false);

    public FolderRules {
        exclude = List.copyOf(exclude);
    }

    public FolderRules withExclude(List<String> patterns) {
        return new FolderRules(patterns, namesByFile);
    }

    public FolderRules withNamesByFile(boolean byFile) {
        return new FolderRules(exclude, byFile);
    }

    /** The union of both sets of rules. */
    public FolderRules plus(FolderRules other) {
        return new FolderRules(
                Stream.concat(exclude.stream(), other.exclude.stream()).toList(), namesByFile || other.namesByFile);
    }

    /** Tests a path within the folder, with or without its extension. A pattern with no slash also matches a name at any depth. */
    public Predicate<String> excluded() {
        List<Glob> globs = exclude.stream()
                .map(pattern -> new Glob(pattern.strip().replace('\\', '/').replaceAll("^\\.?/|/+$", "")))
                .toList();
        return path -> !globs.isEmpty()
                && Stream.of(path, path.substring(path.lastIndexOf('/') + 1))
                        .flatMap(name -> Stream.of(name, FileNames.withoutExtension(name)))
                        .anyMatch(name -> globs.stream().anyMatch(glob -> glob.matches(name)));
    }
}
