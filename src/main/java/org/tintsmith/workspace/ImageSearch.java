package org.tintsmith.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.FolderWalk;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Lists the images below a folder for a harvest. */
final class ImageSearch {
    private ImageSearch() {}

    /** Paths within the folder, with forward slashes. Fails if there are none. */
    static List<String> below(Path folder, Consumer<String> warnings, Progress progress) {
        if (!Files.isDirectory(folder)) {
            throw new Failure(folder, "there is no such folder. Name the folder that holds the pictures.");
        }
        FolderWalk walk = FolderWalk.of(folder, FolderScan.ALL, progress);
        walk.unreadable().forEach(warnings);
        return walk.images().stream().map(FolderWalk.Found::path).collect(Collectors.toCollection(ArrayList::new));
    }
}
