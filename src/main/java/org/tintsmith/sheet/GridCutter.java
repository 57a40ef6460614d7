package org.tintsmith.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.UniqueNames;

/**
 * Cuts pages into grid cells, numbered row by row. The numbers run through all pages, or restart after each page's
 * name.
 */
final class GridCutter {
    private final List<Page> pages;
    private final Slicing.Grid grid;
    private final FolderFacts folder;
    private final List<String> pageNames;
    private final CellNumbers numbers;
    private final @Nullable Point pivot;

    GridCutter(List<Page> pages, Slicing.Grid grid, Artwork artwork, CellNumbers before) {
        this.pages = pages;
        this.grid = grid;
        this.folder = artwork.folder();
        Point fraction = artwork.cellPivot();
        pivot = fraction == null ? null : new Point(fraction.x() * grid.width(), fraction.y() * grid.height());
        UniqueNames distinct = new UniqueNames("~");
        pageNames = pages.size() == 1 && !artwork.isFolder()
                ? List.of("")
                : pages.stream().map(page -> distinct.claim(page.name())).toList();
        numbers = before.covering(pageNames, pages, grid, folder.namesByFile());
    }

    CellNumbers numbers() {
        return numbers;
    }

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

    List<Sprite> cut(Consumer<String> warnings) {
        boolean narrows = countAll(pages, grid) > Limits.SPRITES;

        List<Sprite> sprites = new ArrayList<>();

        boolean leftovers = false;

        for (int index = 0; index < pages.size(); index++) {
            Page page = pages.get(index);
            String pageName = pageNames.get(index);
            CellNumbers.Block block = requireNonNull(numbers.byPage().get(pageName));
            String keyPrefix = pages.size() == 1 && !folder.namesByFile() ? "" : pageName + ":";
            int columns = grid.columns(page.bounds().width());
            int rows = grid.rows(page.bounds().height());
            boolean isWanted = page.isKept();
            for (int cell = 0; cell < columns * rows; cell++) {
                String key = keyPrefix + cell % columns + "," + cell / columns;
                String name = name(pageName, block, cell % columns, cell / columns);
                isWanted = isWanted || folder.wanted().test(key, name);
                if (!narrows || folder.wanted().test(key, name)) {
                    Limits.checkSprites(sprites.size() + 1L);
                    sprites.add(new Sprite(
                            sprites.size(),
                            key,
                            Frame.of(name, index, grid.cell(cell % columns, cell / columns))
                                    .withPivot(pivot),
                            page));
                }
            }

            leftovers = leftovers || (isWanted && hasLeftovers(page, grid.cell(columns, rows)));
        }
        if (leftovers) {
            warnings.accept("pixels that are not clear are left over, past the last whole cell of " + grid.describe()
                    + ". Check the tile size, margin and spacing.");
        }
        return Collections.unmodifiableList(sprites);
    }

    /** A cell that has come since the page was numbered is named {@code COLUMN_ROW}, unless it can have the next number. */
    private String name(String page, CellNumbers.Block block, int column, int row) {
        boolean sharesNumbers = pages.size() > 1 && !folder.namesByFile();
        boolean isNumbered = column < block.columns() && (row < block.rows() || !sharesNumbers);
        String own =
                isNumbered ? String.valueOf(block.first() + (long) row * block.columns() + column) : column + "_" + row;
        return folder.namesByFile() || (sharesNumbers && !isNumbered) ? page + "/" + own : own;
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
