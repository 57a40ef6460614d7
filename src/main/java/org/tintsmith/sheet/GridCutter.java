package org.tintsmith.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/** Cuts pages into grid cells, named 0, 1, and so on, row by row. */
final class GridCutter {
    private GridCutter() {}

    /** The number of cells, after refusing none and too many. */
    static int count(List<Page> pages, Slicing.Grid grid) {
        long count = pages.stream()
                .mapToLong(page -> grid.cellsIn(page.pixels().bounds()))
                .sum();
        Limits.checkSprites(count);
        if (count == 0) {
            PixelBuffer image = pages.get(0).pixels();
            throw new Failure("the tile (" + grid.describe() + ") is larger than the " + image.width() + "x"
                    + image.height() + " sheet. Choose a smaller tile or margin.");
        }
        return (int) count;
    }

    static List<Sprite> cut(List<Page> pages, Slicing.Grid grid, Consumer<String> warnings) {
        List<Sprite> sprites = new ArrayList<>(count(pages, grid));
        boolean leftovers = false;
        for (int index = 0; index < pages.size(); index++) {
            Page page = pages.get(index);
            String pagePrefix = pages.size() == 1 ? "" : page.name() + ":";
            int columns = grid.columns(page.pixels().width());
            int rows = grid.rows(page.pixels().height());
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    Frame frame = Frame.of(String.valueOf(sprites.size()), index, grid.cell(column, row));
                    sprites.add(new Sprite(sprites.size(), pagePrefix + column + "," + row, frame, page));
                }
            }
            leftovers |= hasLeftovers(page.pixels(), grid.cell(columns, rows));
        }
        if (leftovers) {
            warnings.accept("pixels that are not clear are left over, past the last whole cell of " + grid.describe()
                    + ". Check the tile size, margin and spacing.");
        }
        return Collections.unmodifiableList(sprites);
    }

    /** {@code beyond} is the first cell that fits neither across nor down. */
    private static boolean hasLeftovers(PixelBuffer image, Rect beyond) {
        return Stream.of(
                        new Rect(beyond.x(), 0, image.width(), image.height()),
                        new Rect(0, beyond.y(), image.width(), image.height()))
                .map(strip -> image.region(strip.intersection(image.bounds())))
                .anyMatch(strip -> !strip.boundsOfAlpha(1).isEmpty());
    }
}
