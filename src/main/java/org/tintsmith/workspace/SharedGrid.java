package org.tintsmith.workspace;

import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Guesses the grid of any artwork. Of a folder, it asks several sheets, and takes the grid that most of them have. */
public final class SharedGrid {
    private static final int ASKED = 5;
    private static final int MIN_CELLS = 4;

    /** An image up to this size is taken for one sprite, since a thin item can look like a row of small cells. */
    private static final int SPRITE_AREA = 64 * 64;

    private SharedGrid() {}

    public static GridGuess of(Artwork artwork, Progress progress) {
        List<GridGuess> guesses = guesses(artwork, progress).toList();
        List<Slicing> votes = guesses.stream().map(GridGuess::slicing).toList();
        return guesses.stream()
                .max(Comparator.comparingInt(guess -> Collections.frequency(votes, guess.slicing())))
                .orElseThrow();
    }

    /** The grid of a folder that is plainly one of sheets: its images have one size, and all that are asked show that grid. */
    static Optional<GridGuess> ifPlain(Artwork folder, Progress progress) {
        List<Page> pages = folder.pages();
        if (pages.size() < 2
                || pages.get(0).bounds().area() <= SPRITE_AREA
                || folder.frames().size() != pages.size()
                || pages.stream().map(Page::bounds).distinct().count() > 1) {
            return Optional.empty();
        }
        try {
            // Each guess is made only when it is asked for.
            Iterator<GridGuess> guesses = guesses(folder, progress).iterator();
            GridGuess first = guesses.next();
            if (!(first.slicing() instanceof Slicing.Grid grid)
                    || grid.cellsIn(pages.get(0).bounds()) < MIN_CELLS) {
                return Optional.empty();
            }
            folder.checkFits(grid);
            return Optional.of(first)
                    .filter(any -> Stream.concat(Stream.of(first), Streams.stream(guesses))
                            .allMatch(guess -> guess.confidence() != GridGuess.Confidence.UNSURE
                                    && grid.equals(guess.grid())
                                    && Objects.equals(first.key(), guess.key())));
        } catch (Failure tooManyOrDamaged) {
            return Optional.empty();
        }
    }

    private static Stream<GridGuess> guesses(Artwork artwork, Progress progress) {
        List<Page> pages = artwork.pages();
        int asked = artwork.isFolder() ? Math.min(ASKED, pages.size()) : 1;
        return IntStream.range(0, asked)
                .mapToObj(i -> GridGuess.of(
                        pages.get(i * pages.size() / asked), asked == 1 ? progress : progress.heldAt(i, asked)));
    }
}
