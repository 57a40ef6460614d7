package org.tintsmith.export.bake;

import java.util.List;
import org.tintsmith.export.Lettering;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Backdrop;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/** The variants of some sprites as one labelled picture. */
public final class ContactSheet {
    private static final int PAPER = 0xff232323;
    private static final int INK = 0xdddddd;
    private static final int BORDER = 16;
    private static final int LABEL_HEIGHT = 24;
    private static final int MIN_CELL = 96;
    private static final int MAX_LABEL_WIDTH = 240;

    private ContactSheet() {}

    /** Small sprites are magnified by a whole factor. */
    public static PixelBuffer draw(
            VariantGrid grid, VariantGrid.Cells cells, List<String> columns, List<String> rows, Backdrop backdrop) {
        Rect cell = grid.cell(0, 0);
        int zoom = Math.max(1, MIN_CELL / Math.max(cell.width(), cell.height()));
        int labelWidth = Math.min(
                MAX_LABEL_WIDTH,
                2 + rows.stream().mapToInt(Lettering::width).max().orElse(0));
        Viewport view = new Viewport(2 * BORDER + labelWidth, BORDER + LABEL_HEIGHT, zoom);
        Rect body = view.toPixels(grid.bounds());
        if (Math.max(body.right(), body.bottom()) + BORDER > Limits.SIDE
                || (body.right() + (long) BORDER) * (body.bottom() + BORDER) > Limits.PIXELS) {
            throw new Failure(
                    "The contact sheet would pass the image limit of 16,384 pixels on a side. Select fewer sprites.");
        }
        PixelBuffer sheet = new PixelBuffer(body.right() + BORDER, body.bottom() + BORDER);
        sheet.fill(PAPER);
        grid.draw(sheet, view, cells, backdrop, 2 * zoom);
        for (int column = 0; column < columns.size(); column++) {
            Rect below = view.toPixels(grid.cell(column, 0));
            Lettering.draw(
                    sheet, columns.get(column), new Rect(below.x(), BORDER, below.width(), LABEL_HEIGHT), 0.5, INK);
        }
        for (int row = 0; row < rows.size(); row++) {
            Rect beside = view.toPixels(grid.cell(0, row));
            Lettering.draw(
                    sheet,
                    rows.get(row),
                    new Rect(BORDER, beside.y() + (beside.height() - LABEL_HEIGHT) / 2, labelWidth, LABEL_HEIGHT),
                    1,
                    INK);
        }
        return sheet;
    }
}
