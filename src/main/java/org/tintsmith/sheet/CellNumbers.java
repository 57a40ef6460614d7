package org.tintsmith.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.Rect;

/**
 * How a grid's cells are numbered. A project stores it, so that a cell keeps its name when the image grows.
 *
 * @param byPage by the page's name, which is empty for a sheet of one image
 */
public record CellNumbers(Map<String, Block> byPage) {
    public static final CellNumbers NONE = new CellNumbers(Map.of());

    /** The cells that one page had when it was first numbered, row by row from {@code first}. */
    public record Block(long first, int columns, int rows) {

        private long end() {
            return first + (long) columns * rows;
        }
    }

    public CellNumbers {
        byPage = Map.copyOf(byPage);
    }

    /** The numbers of just these pages. A new page starts from 0 if each does, and else after all the others. */
    CellNumbers covering(List<String> names, List<Page> pages, Slicing.Grid grid, boolean eachFromZero) {
        Map<String, Block> blocks = new HashMap<>();
        long next = byPage.values().stream().mapToLong(Block::end).max().orElse(0);
        for (int index = 0; index < pages.size(); index++) {
            Rect size = pages.get(index).bounds();
            Block block = byPage.get(names.get(index));
            if (block == null || (eachFromZero && block.first > 0)) {
                block = new Block(eachFromZero ? 0 : next, grid.columns(size.width()), grid.rows(size.height()));
                next = block.end();
            }
            blocks.put(names.get(index), block);
        }
        return new CellNumbers(blocks);
    }
}
