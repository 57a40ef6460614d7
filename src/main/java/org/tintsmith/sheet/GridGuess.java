package org.tintsmith.sheet;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;

/**
 * A guess at how a plain image is laid out.
 *
 * @param grid null if the image looks like one picture
 */
public record GridGuess(
        Slicing.@Nullable Grid grid, @Nullable Rgb key, Confidence confidence) {
    /** How clearly the best grid beat the others. */
    public enum Confidence {
        SURE,
        LIKELY,
        UNSURE
    }

    public static GridGuess of(Page page) {
        Rgb key = KeyColorGuess.of(page.pixels());
        return new GridSearch(page, key).best();
    }

    public Slicing slicing() {
        return grid == null ? Slicing.By.FILE : grid;
    }

    /** Such as "16x16, margin 0, spacing 1 (sure)". */
    public String describe() {
        return (grid == null ? "no grid" : grid.describe()) + (key == null ? "" : ", key colour " + key) + " ("
                + confidence.name().toLowerCase(Locale.ROOT) + ")";
    }
}
