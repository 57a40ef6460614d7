package org.tintsmith.workspace;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;

/** Guesses the grid of any artwork. Of a folder, it asks several sheets, and takes the grid that most of them have. */
public final class SharedGrid {
    private static final int ASKED = 5;

    private SharedGrid() {}

    public static GridGuess of(Artwork artwork, Progress progress) {
        List<Page> pages = artwork.pages();
        int asked = artwork.kind() == Artwork.Kind.FOLDER ? Math.min(ASKED, pages.size()) : 1;
        List<GridGuess> guesses = IntStream.range(0, asked)
                .mapToObj(i -> GridGuess.of(
                        pages.get(i * pages.size() / asked), asked == 1 ? progress : progress.heldAt(i, asked)))
                .toList();
        List<Slicing> votes = guesses.stream().map(GridGuess::slicing).toList();
        return guesses.stream()
                .max(Comparator.comparingInt(guess -> Collections.frequency(votes, guess.slicing())))
                .orElseThrow();
    }
}
