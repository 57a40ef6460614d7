package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * How a folder is read this time.
 *
 * @param outputs folders that pictures are written to. One that lies below the folder is left out
 * @param wanted tests a sprite's key and name; null for them all
 * @param thorough whether each image is decoded at once, to find all damage before any work begins
 */
public record FolderScan(
        FolderRules rules, List<Path> outputs, @Nullable BiPredicate<String, String> wanted, boolean thorough) {
    public static final FolderScan ALL = new FolderScan(FolderRules.NONE, List.of(), null, false);

    /** The files and folders that would be read; only the folder itself if it cannot be. */
    public List<Path> filesIn(Path folder) {
        return walk(folder).map(FolderImages::filesOf).orElse(List.of(folder));
    }

    /** Empty if the folder cannot be read. */
    public Optional<FolderWalk> walk(Path folder) {
        try {
            return Optional.of(FolderWalk.list(folder, this, Progress.NONE));
        } catch (Failure unreadable) {
            return Optional.empty();
        }
    }
}
