package org.tintsmith.format.sheet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** An image as one sprite, and a folder of images as one sheet. */
final class PlainImages {
    private static final Pattern DIGITS = Pattern.compile("\\d{1,12}");

    private PlainImages() {}

    static Artwork readOne(Path file, Progress progress) {
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.IMAGE, file);
        add(builder, file, FileNames.stem(file));
        return builder.build(progress);
    }

    /** Takes sub-folders too, but nothing hidden. Numbers in names sort by value. */
    static Artwork readFolder(Path folder, Progress progress) {
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.FOLDER, folder);
        SortedMap<String, Path> images = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            all.forEach(file -> {
                progress.advance(0, 0);
                String path = FileNames.relative(folder, file);
                if (path.startsWith(".") || path.contains("/.")) {
                    return;
                }
                if (Files.isDirectory(file)) {
                    builder.addFile(file);
                } else if (ImageFiles.isImageName(file)) {
                    images.put(sortKey(path), file);
                    Limits.checkSprites(images.size());
                }
            });
        } catch (IOException failure) {
            throw Failure.reading(folder, failure);
        } catch (UncheckedIOException failure) {
            throw Failure.reading(folder, requireNonNull(failure.getCause()));
        }
        if (images.isEmpty()) {
            throw new Failure("the folder holds no PNG, GIF, BMP or JPEG images.");
        }
        images.values()
                .forEach(file -> add(builder, file, FileNames.withoutExtension(FileNames.relative(folder, file))));
        return builder.build(progress);
    }

    private static void add(ArtworkBuilder builder, Path file, String name) {
        int page = builder.addPage(file, name, false);
        builder.addFrame(Frame.of(name, page, builder.pageBounds(page)));
    }

    private static String sortKey(String path) {
        return DIGITS.matcher(path)
                        .replaceAll(number -> "0".repeat(12 - number.group().length()) + number.group()) + "\0" + path;
    }
}
