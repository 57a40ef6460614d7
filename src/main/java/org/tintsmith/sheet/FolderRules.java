package org.tintsmith.sheet;

import java.util.List;
import java.util.Locale;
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
 * @param endings the kinds of file that it takes, such as {@code png}; none for every kind. Of two files with one
 *     name, the earlier kind gets the name
 */
public record FolderRules(List<String> exclude, boolean namesByFile, List<String> endings) {
    public static final FolderRules NONE = new FolderRules(List.of(), false, List.of());

    public FolderRules {
        exclude = List.copyOf(exclude);
        endings = endings.stream()
                .map(ending -> ending.strip().replaceFirst("^\\*?\\.", "").toLowerCase(Locale.ROOT))
                .toList();
    }

    public FolderRules withExclude(List<String> patterns) {
        return new FolderRules(patterns, namesByFile, endings);
    }

    public FolderRules withNamesByFile(boolean byFile) {
        return new FolderRules(exclude, byFile, endings);
    }

    /** These rules, with more kinds of file. They come last, so that no sprite loses its name. */
    public FolderRules taking(List<String> more) {
        return endings.isEmpty()
                ? this
                : new FolderRules(
                        exclude,
                        namesByFile,
                        Stream.concat(endings.stream(), more.stream())
                                .distinct()
                                .toList());
    }

    /** These rules, with another's exclusions and naming added. */
    public FolderRules plus(FolderRules other) {
        return new FolderRules(
                Stream.concat(exclude.stream(), other.exclude.stream()).toList(),
                namesByFile || other.namesByFile,
                endings);
    }

    /** Where a file's kind stands among the {@link #endings}, or -1 if it is not taken. With none given, PNG comes first. */
    public int rankOf(String path) {
        String ending = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return !endings.isEmpty() ? endings.indexOf(ending) : ending.equals("png") ? 0 : 1;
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
