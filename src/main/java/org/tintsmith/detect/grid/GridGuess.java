package org.tintsmith.detect.grid;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;

/**
 * A guess at how a plain image is laid out.
 *
 * @param grid null if the image looks like one picture
 * @param keyTolerance how many levels the background strays from the key colour
 * @param alternatives the next best grids, the likeliest first
 */
public record GridGuess(
        Slicing.@Nullable Grid grid,
        @Nullable Rgb key,
        int keyTolerance,
        Confidence confidence,
        List<Slicing.Grid> alternatives) {
    private static final int MAX_ALTERNATIVES = 3;
    private static final double SURE_LEAD_OVER_NO_GRID = 15;

    /**
     * How clearly the best grid beat the others. Scores are read as log odds: a chance over 75% is likely, and one over
     * 98% may be sure.
     */
    public enum Confidence {
        SURE,
        LIKELY,
        UNSURE
    }

    /** Looks at a bounded number of pixels, however large the page is. It can be cancelled throughout. */
    public static GridGuess of(Page page, Progress progress) {
        Background background = Background.of(page.pixels());
        List<GridSearch.Candidate> ranked = new GridSearch(page, background, progress).ranked(GridFeature.weights());
        GridSearch.Candidate best = ranked.get(0);
        double chance = 1
                / ranked.stream()
                        .mapToDouble(other -> Math.exp(other.score() - best.score()))
                        .sum();
        Confidence confidence = chance > 0.98 && leavesNoDoubt(best, ranked)
                ? Confidence.SURE
                : chance > 0.75 ? Confidence.LIKELY : Confidence.UNSURE;
        return new GridGuess(
                best.grid(),
                background.key(),
                background.tolerance(),
                confidence,
                ranked.stream()
                        .skip(1)
                        .flatMap(other -> Stream.ofNullable(other.grid()))
                        .limit(MAX_ALTERNATIVES)
                        .toList());
    }

    /**
     * Rules out two traps: an atlas of similar frames that is nearly a grid, and a leftover strip, with which a cell
     * one pixel larger may fit as well.
     */
    private static boolean leavesNoDoubt(GridSearch.Candidate best, List<GridSearch.Candidate> ranked) {
        return !best.evidence().has(GridFeature.LEFTOVER)
                && ranked.stream()
                        .noneMatch(
                                other -> other.grid() == null && other.score() > best.score() - SURE_LEAD_OVER_NO_GRID);
    }

    public Slicing slicing() {
        return grid == null ? Slicing.By.FILE : grid;
    }

    /** Such as "16x16, margin 0, spacing 1 (sure)". */
    public String describe() {
        return (grid == null ? "no grid" : grid.describe()) + (key == null ? "" : ", key colour " + key)
                + (keyTolerance == 0 ? "" : " within " + keyTolerance) + " ("
                + confidence.name().toLowerCase(Locale.ROOT) + ")";
    }
}
