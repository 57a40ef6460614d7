package org.tintsmith.sheet;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/** How artwork is cut into sprites. */
public sealed interface Slicing {
    /** The ways that need no numbers. */
    enum By implements Slicing {
        /** As the file says; a plain image is one sprite. */
        FILE,
        /** One sprite for each island of visible pixels. */
        ISLANDS,
        /**
         * As {@link #ISLANDS}, but islands stay apart where their rectangles overlap, and each sprite has only its own
         * texels.
         */
        SEPARATE_ISLANDS,
        /** One sprite for each {@link Slice} of an Aseprite file. */
        SLICES;

        /** The way that a flag or a project names. {@link #FILE} is the default, and has no name. */
        public static Optional<By> named(String text) {
            return Stream.of(values())
                    .filter(way -> way != FILE && way.word().equalsIgnoreCase(text))
                    .findFirst();
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Cells start at the margin and step by size plus spacing. Every whole cell counts. */
    record Grid(int width, int height, Gap margin, Gap spacing) implements Slicing {
        public Grid {
            Limits.checkSides("the tile", width, height);
            if (IntStream.of(margin.x(), margin.y(), spacing.x(), spacing.y())
                    .anyMatch(gap -> gap < 0 || gap > Limits.SIDE)) {
                throw new Failure("margin and spacing run from 0 to 16,384.");
            }
        }

        public Grid(int width, int height, int margin, int spacing) {
            this(width, height, Gap.of(margin), Gap.of(spacing));
        }

        public int columns(int imageWidth) {
            return Math.max(0, imageWidth - margin.x() + spacing.x()) / (width + spacing.x());
        }

        public int rows(int imageHeight) {
            return Math.max(0, imageHeight - margin.y() + spacing.y()) / (height + spacing.y());
        }

        /** How many whole cells an image of this size has. */
        public int cellsIn(Rect image) {
            return columns(image.width()) * rows(image.height());
        }

        public Rect cell(int column, int row) {
            return new Rect(
                    margin.x() + column * (width + spacing.x()),
                    margin.y() + row * (height + spacing.y()),
                    width,
                    height);
        }

        /** Such as "16x16, margin 0, spacing 1". */
        public String describe() {
            return width + "x" + height + ", margin " + margin + ", spacing " + spacing;
        }
    }
}
