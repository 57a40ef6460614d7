package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.Optional;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Progress;

/**
 * A file that has been read, to be added to a project.
 *
 * @param guess for a plain image or a folder of like sheets, the layout that {@code entry} has been given
 * @param atlas for a plain image, an atlas or tileset beside it that uses it
 */
public record NewSheet(SheetEntry entry, Artwork artwork, Optional<GridGuess> guess, Optional<Path> atlas) {
    /** Fails if the file cannot be read, or cannot be cut as it says itself. */
    public static NewSheet examine(Path file, Progress progress) {
        SheetEntry entry = SheetEntry.of(file).withFrames(SheetFormat.hasSeveralFrames(file));
        Artwork artwork = Workspace.read(entry, FolderScan.ALL, progress);
        if (artwork.kind() != Artwork.Kind.IMAGE) {
            Optional<GridGuess> shared = artwork.isFolder() ? SharedGrid.ifPlain(artwork, progress) : Optional.empty();
            SheetEntry cut = shared.map(SheetEdits.namedForGrid(entry, artwork)::withGuess)
                    .orElse(entry);
            return new NewSheet(withGuessedGrip(cut, artwork), artwork, shared, Optional.empty());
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
        return sheet.hasPivots()
                ? entry
                : entry.withGrip(SheetContents.guess(sheet).grip());
    }
}
