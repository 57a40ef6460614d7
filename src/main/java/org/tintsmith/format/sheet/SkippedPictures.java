package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.support.Words;

/** The pictures in a folder that are not taken though nothing excludes them, so that none goes missing without a word. */
final class SkippedPictures {
    private static final int MAX_NAMED = 20;

    private static final Set<String> UNREAD = Set.of(
            "afdesign",
            "afphoto",
            "astc",
            "avif",
            "basis",
            "clip",
            "cur",
            "dds",
            "exr",
            "gal",
            "hdr",
            "heic",
            "heif",
            "icns",
            "ico",
            "iff",
            "ilbm",
            "j2k",
            "jp2",
            "jxl",
            "jxr",
            "krz",
            "ktx",
            "ktx2",
            "lbm",
            "mdp",
            "pam",
            "pbm",
            "pcx",
            "pdn",
            "pgm",
            "piskel",
            "pkm",
            "pnm",
            "ppm",
            "procreate",
            "psb",
            "psp",
            "pvr",
            "pxm",
            "pyxel",
            "qoi",
            "sai",
            "sai2",
            "sgi",
            "svg",
            "svgz",
            "tim",
            "vtf",
            "xcf",
            "xpm");

    private final SortedSet<String> unread = new TreeSet<>();
    private final SortedSet<String> untaken = new TreeSet<>();
    private final SortedSet<String> exported = new TreeSet<>();

    /** Notes a file that the folder does not take, by its path within it, if it is a picture. */
    void add(Path file, String path) {
        if (PictureFiles.isPictureName(file)) {
            untaken.add(path);
        } else if (UNREAD.contains(endingOf(path))) {
            unread.add(path);
        }
    }

    /** Notes a working file that stands beside its own export. */
    void addExported(String path) {
        exported.add(path);
    }

    List<String> untakenEndings() {
        return untaken.stream()
                .map(SkippedPictures::endingOf)
                .distinct()
                .sorted()
                .toList();
    }

    /** One line for each reason. */
    List<String> warnings() {
        return Stream.of(
                        line(unread, "in a format that Tintsmith does not read", "Save as PNG, or exclude."),
                        line(
                                untaken,
                                "of a kind that the sheet's \"endings\" do not list",
                                "To take them, press \"Also take\" in the Slice form, or add the endings."),
                        line(
                                exported,
                                "beside an exported image of the same name",
                                "To use a working file and its layers, exclude its export."))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> line(SortedSet<String> paths, String reason, String advice) {
        String named = paths.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
                + (paths.size() > MAX_NAMED ? " and " + Words.count(paths.size() - MAX_NAMED) + " more" : "");
        return paths.isEmpty()
                ? Optional.empty()
                : Optional.of("left out " + Words.count(paths.size(), "picture") + " " + reason + ": " + named + ". "
                        + advice);
    }

    private static String endingOf(String path) {
        return path.contains(".") ? path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }
}
