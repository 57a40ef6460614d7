package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.Optional;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Progress;

/**
 * A file that has been read, to be added to a project.
 *
 * @param guess for a plain image, the layout that {@code entry} has been given
 * @param atlas for a plain image, an atlas or tileset beside it that uses it
 */
public record NewSheet(SheetEntry entry, Artwork artwork, Optional<GridGuess> guess, Optional<Path> atlas) {
    /** In a large folder, pictures past this size are uncut sheets, which are slow to judge and tell nothing of their grips. */
    private static final int WHOLE_SHEET = 512 * 512;

    /** Fails if the file cannot be read, or cannot be cut as it says itself. */
    public static NewSheet examine(Path file, Progress progress) {
        SheetEntry entry = SheetEntry.of(file).withFrames(SheetFormat.hasSeveralFrames(file));
        Artwork artwork = Workspace.read(entry, FolderScan.ALL, progress);
        if (artwork.kind() != Artwork.Kind.IMAGE) {
            return new NewSheet(withGuessedGrip(entry, artwork), artwork, Optional.empty(), Optional.empty());
        }
        GridGuess guess = GridGuess.of(artwork.pages().get(0), progress);
        return new NewSheet(
                withGuessedGrip(entry.withGuess(guess), artwork),
                artwork,
                Optional.of(guess),
                SheetFormat.atlasBeside(file));
    }

    /** A file that has its own pivots keeps them. */
    private static SheetEntry withGuessedGrip(SheetEntry entry, Artwork artwork) {
        Sheet sheet = Workspace.cut(entry, artwork).sheet();
        if (sheet.pages().stream()
                .anyMatch(page -> !page.isKept() && page.bounds().area() > WHOLE_SHEET)) {
            return entry.withGrip(SheetContents.ITEMS.grip());
        }
        return sheet.hasPivots()
                ? entry
                : entry.withGrip(SheetContents.guess(sheet).grip());
    }
}
