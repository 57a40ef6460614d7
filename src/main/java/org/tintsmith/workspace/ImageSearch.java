package org.tintsmith.workspace;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** Lists the images below a folder, and carries on past a sub-folder that cannot be read. */
final class ImageSearch extends SimpleFileVisitor<Path> {
    private final Path folder;
    private final Consumer<String> warnings;
    private final Progress progress;
    private final List<String> found = new ArrayList<>();

    private ImageSearch(Path folder, Consumer<String> warnings, Progress progress) {
        this.folder = folder;
        this.warnings = warnings;
        this.progress = progress;
    }

    /** Paths within the folder, with forward slashes. Fails if there are none. */
    static List<String> below(Path folder, Consumer<String> warnings, Progress progress) {
        if (!Files.isDirectory(folder)) {
            throw new Failure(folder, "there is no such folder. Name the folder that holds the pictures.");
        }
        ImageSearch search = new ImageSearch(folder, warnings, progress);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, search);
        } catch (IOException failure) {
            throw Failure.reading(folder, failure);
        }
        if (search.found.isEmpty()) {
            throw new Failure(folder, "the folder holds no PNG, GIF, BMP or JPEG images.");
        }
        return search.found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
        return isHidden(directory) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        progress.advance(0, 0);
        if (ImageFiles.isImageName(file) && !isHidden(file) && !attributes.isOther()) {
            found.add(FileNames.relative(folder, file));
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (file.equals(folder)) {
            throw failure;
        }
        if (!isHidden(file) && !(failure instanceof FileSystemLoopException)) {
            warnings.accept(Failure.reading(file, failure).getMessage());
        }
        return FileVisitResult.CONTINUE;
    }

    private boolean isHidden(Path file) {
        return !file.equals(folder) && FileNames.of(file).startsWith(".");
    }
}
