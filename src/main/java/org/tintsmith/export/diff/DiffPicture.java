package org.tintsmith.export.diff;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.export.Lettering;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.render.Backdrop;
import org.tintsmith.render.Pen;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** All that a build would change as one picture, for a pull request. */
public final class DiffPicture {
    private static final int PAPER = 0xff232323;
    private static final int INK = 0xeeeeee;
    private static final int MUTED = 0xa0a0a8;
    private static final Backdrop BACKDROP = new Backdrop(Rgb.of(0x48484b), Rgb.of(0x3f3f42));
    private static final int BORDER = 16;
    private static final int LINE = 20;
    private static final int MIN_COLUMNS = 4;
    private static final int MAX_COLUMNS = 8;
    private static final int STEP = DiffCard.WIDTH + 20;
    private static final int MAX_BODY = Limits.SIDE - 2 * BORDER - 2 * LINE;

    private final BuildDiff diff;
    private final int columns;
    private final List<DiffRow> rows = new ArrayList<>();

    /** Where not all fits within the image limit, the outputs share the room evenly. */
    public DiffPicture(BuildDiff diff) {
        this.diff = diff;
        columns = Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, (int) Math.sqrt(diff.variantCount())));
        int limit = MAX_BODY / DiffCard.HEIGHT * columns;
        while (limit > columns && height(rowsWithin(limit)) > MAX_BODY) {
            limit -= columns;
        }
        int height = 0;
        for (DiffRow row : rowsWithin(limit)) {
            height += height(row);
            if (height <= MAX_BODY) {
                rows.add(row);
            }
        }
    }

    /** How many variants and files find no room. */
    public int leftOut() {
        return diff.variantCount()
                + diff.fileCount()
                - rows.stream()
                        .mapToInt(row -> row instanceof DiffRow.Cards cards
                                ? cards.variants().size()
                                : row instanceof DiffRow.Named ? 1 : 0)
                        .sum();
    }

    public PixelBuffer draw(Progress progress) {
        boolean hasLegend = diff.variantCount() > 0 || leftOut() > 0;
        int top = BORDER + (hasLegend ? 2 : 1) * LINE;
        PixelBuffer picture =
                new PixelBuffer(2 * BORDER + (columns - 1) * STEP + DiffCard.WIDTH, top + height(rows) + BORDER);
        picture.fill(PAPER);
        write(picture, BORDER, Words.capitalised(diff.summary()) + ".", INK);
        if (hasLegend) {
            write(
                    picture,
                    BORDER + LINE,
                    "Before is on the left, and after on the right."
                            + (leftOut() == 0
                                    ? ""
                                    : " There is no room to show " + Words.count(leftOut()) + " of them."),
                    MUTED);
        }
        for (DiffRow row : rows) {
            progress.advance(0, 0);
            if (row instanceof DiffRow.Heading heading) {
                picture.region(new Rect(BORDER, top + 10, picture.width() - 2 * BORDER, 1))
                        .fill(0xff48484b);
                write(
                        picture,
                        top + 16,
                        heading.output().name() + ": " + heading.output().summary(),
                        INK);
            } else if (row instanceof DiffRow.Named named) {
                write(
                        picture,
                        top,
                        named.file().fate().word() + ": " + named.file().name(),
                        MUTED);
            } else if (row instanceof DiffRow.Cards cards) {
                for (int column = 0; column < cards.variants().size(); column++) {
                    drawCard(picture, cards.variants().get(column), BORDER + column * STEP, top);
                }
            }
            top += height(row);
        }
        return picture;
    }

    private static void drawCard(PixelBuffer picture, VariantChange variant, int x, int y) {
        BeforeAndAfter loaded = variant.pictures().get();
        DiffCard.draw(
                new Pen(picture.region(new Rect(x, y, DiffCard.WIDTH, DiffCard.HEIGHT)), 1), loaded, BACKDROP, PAPER);
        Rect line = new Rect(x, y + DiffCard.HEIGHT + 2, DiffCard.WIDTH, LINE);
        Lettering.draw(picture, variant.name(), line, 0, INK);
        Lettering.draw(picture, variant.describe(loaded), line.moved(0, LINE - 4), 0, MUTED);
    }

    private static void write(PixelBuffer picture, int y, String text, int ink) {
        Lettering.draw(picture, text, new Rect(BORDER, y, picture.width() - 2 * BORDER, LINE), 0, ink);
    }

    private List<DiffRow> rowsWithin(int limit) {
        return diff.outputs().stream()
                .flatMap(output -> DiffRow.of(output, columns, limit).stream())
                .toList();
    }

    private static int height(List<DiffRow> rows) {
        return rows.stream().mapToInt(DiffPicture::height).sum();
    }

    private static int height(DiffRow row) {
        return row instanceof DiffRow.Cards
                ? DiffCard.HEIGHT + 2 * LINE + 8
                : row instanceof DiffRow.Heading ? LINE + 22 : LINE;
    }
}
