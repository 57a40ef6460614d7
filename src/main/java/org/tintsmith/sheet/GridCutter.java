package org.tintsmith.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.UniqueNames;

/**
 * Cuts pages into grid cells, numbered row by row. The numbers run through all pages, or restart after each page's
 * name.
 */
final class GridCutter {
    private GridCutter() {}

    /** Returns the number of cells, and throws if there are none or too many. */
    static int count(List<Page> pages, Slicing.Grid grid) {
        return Limits.checkSprites(countAll(pages, grid));
    }

    private static long countAll(List<Page> pages, Slicing.Grid grid) {
        long count =
                pages.stream().mapToLong(page -> grid.cellsIn(page.bounds())).sum();
        if (count == 0) {
            Rect image = pages.get(0).bounds();
            throw new Failure("the tile (" + grid.describe() + ") is larger than the " + image.width() + "x"
                    + image.height() + " sheet. Choose a smaller tile or margin.");
        }
        return count;
    }

    static List<Sprite> cut(List<Page> pages, Slicing.Grid grid, FolderFacts folder, Consumer<String> warnings) {
        boolean narrows = countAll(pages, grid) > Limits.SPRITES;

        List<Sprite> sprites = new ArrayList<>();
        UniqueNames pageNames = new UniqueNames("~");
        boolean leftovers = false;
        long cellsBefore = 0;
        for (int index = 0; index < pages.size(); index++) {
            Page page = pages.get(index);
            String pageName = pageNames.claim(page.name());
            String keyPrefix = pages.size() == 1 && !folder.namesByFile() ? "" : pageName + ":";
            int columns = grid.columns(page.bounds().width());
            int rows = grid.rows(page.bounds().height());
            boolean isWanted = page.isKept();
            for (int cell = 0; cell < columns * rows; cell++) {
                String key = keyPrefix + cell % columns + "," + cell / columns;
                String name = folder.namesByFile() ? pageName + "/" + cell : String.valueOf(cellsBefore + cell);
                isWanted = isWanted || folder.wanted().test(key, name);
                if (!narrows || folder.wanted().test(key, name)) {
                    Limits.checkSprites(sprites.size() + 1L);
                    sprites.add(new Sprite(
                            sprites.size(),
                            key,
                            Frame.of(name, index, grid.cell(cell % columns, cell / columns)),
                            page));
                }
            }
            cellsBefore += (long) columns * rows;
            leftovers = leftovers || (isWanted && hasLeftovers(page, grid.cell(columns, rows)));
        }
        if (leftovers) {
            warnings.accept("pixels that are not clear are left over, past the last whole cell of " + grid.describe()
                    + ". Check the tile size, margin and spacing.");
        }
        return Collections.unmodifiableList(sprites);
    }

    /** {@code beyond} is the first cell that fits neither across nor down. */
    private static boolean hasLeftovers(Page page, Rect beyond) {
        Rect image = page.bounds();
        return Stream.of(
                        new Rect(beyond.x(), 0, image.width(), image.height()),
                        new Rect(0, beyond.y(), image.width(), image.height()))
                .map(image::intersection)
                .anyMatch(strip -> !strip.isEmpty()
                        && !page.pixels().region(strip).boundsOfAlpha(1).isEmpty());
    }
}
