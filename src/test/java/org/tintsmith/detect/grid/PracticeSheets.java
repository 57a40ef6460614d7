package org.tintsmith.detect.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Pictures;

/** Makes sheets in the many ways that artists do, out of real art, to fit the features' weights on. */
final class PracticeSheets {
    private final Random random;
    private final List<List<List<PixelBuffer>>> sources = new ArrayList<>();
    private final List<List<PixelBuffer>> pools;
    private final List<PixelBuffer> pictures;

    /** Each of the {@code pools} has sprites of one size. The {@code pictures} are large, and have no grid. */
    PracticeSheets(long seed, List<KnownSheet> sheets, List<List<PixelBuffer>> pools, List<PixelBuffer> pictures) {
        random = new Random(seed);
        this.pools = pools;
        this.pictures = pictures;
        for (KnownSheet sheet : sheets) {
            Background background = Background.of(sheet.image());
            PixelBuffer image = sheet.image().map(pixel -> background.covers(pixel) ? 0 : pixel);
            sources.add(table(
                    sheet.grid().columns(image.width()),
                    sheet.grid().rows(image.height()),
                    (x, y) -> image.region(sheet.grid().cell(x, y))));
        }
    }

    KnownSheet next() {
        int kind = random.nextInt(20);
        KnownSheet sheet = switch (kind) {
            case 0 -> new KnownSheet("item", any(any(pools)), null);
            case 1 -> new KnownSheet("cell", any(any(any(sources))), null);
            case 2 -> new KnownSheet("picture", part(any(pictures)), null);
            case 3 -> new KnownSheet("atlas", packed(), null);
            case 4, 5, 6, 7 -> {
                List<PixelBuffer> pool = any(pools);
                yield laidOut("items", table(2 + random.nextInt(11), 1 + random.nextInt(8), (x, y) -> any(pool)));
            }
            default -> laidOut("block", block(any(sources)));
        };
        Rect art = sheet.image().boundsOfAlpha(1);
        boolean fair = sheet.grid() == null
                ? !art.isEmpty()
                : art.width() > sheet.grid().width()
                        || art.height() > sheet.grid().height();
        return fair ? sheet : next();
    }

    private List<List<PixelBuffer>> block(List<List<PixelBuffer>> cells) {
        int columns = Math.min(cells.get(0).size(), 2 + random.nextInt(12));
        int rows =
                Math.min(cells.size(), cells.get(0).size() > 1 && random.nextInt(4) == 0 ? 1 : 2 + random.nextInt(10));
        int left = random.nextBoolean() ? 0 : random.nextInt(cells.get(0).size() - columns + 1);
        int top = random.nextInt(cells.size() - rows + 1);
        return table(columns, rows, (x, y) -> cells.get(top + y).get(left + x));
    }

    private KnownSheet laidOut(String name, List<List<PixelBuffer>> cells) {
        Rect whole = cells.get(0).get(0).bounds();
        Rect art = cells.stream()
                .flatMap(List::stream)
                .map(cell -> cell.boundsOfAlpha(1))
                .reduce(Rect.EMPTY, Rect::union);
        boolean roomy = art.area() < whole.area() * 0.8;
        boolean recut = roomy && Math.min(art.width(), art.height()) >= 8 && random.nextBoolean();
        Rect kept = recut ? art : whole;
        int width = kept.width() + (recut && random.nextBoolean() ? random.nextInt(kept.width()) : 0);
        int height = kept.height() + (recut && random.nextBoolean() ? random.nextInt(kept.height() / 2) : 0);
        if (recut && random.nextBoolean()) {
            width = height = Math.max(width, height);
        }
        int spacing = random.nextInt(roomy ? 16 : 4) == 0
                ? any(List.of(1, 1, 1, 2, 2, 2, width >= 32 ? 4 : 1, width >= 64 ? 10 : 2))
                : 0;
        int margin = spacing == 0 ? 0 : any(List.of(0, 0, 0, spacing, spacing, spacing / 2, random.nextInt(4)));
        Slicing.Grid grid = new Slicing.Grid(width, height, margin, spacing);
        Rect last = grid.cell(cells.get(0).size() - 1, cells.size() - 1);
        int end = random.nextInt(8) == 0 ? spacing : margin;
        int padding = random.nextInt(24);
        IntUnaryOperator side = used -> padding < 3
                ? Integer.highestOneBit(2 * used - 1)
                : padding == 3 ? used + random.nextInt(12) : used + end;
        PixelBuffer image = new PixelBuffer(side.applyAsInt(last.right()), side.applyAsInt(last.bottom()));
        boolean ragged = random.nextInt(4) == 0;
        for (int y = 0; y < cells.size(); y++) {
            int count = cells.get(y).size()
                    - (ragged && y > 0 ? random.nextInt(cells.get(y).size()) : 0);
            for (int x = 0; x < count; x++) {
                Rect cell = grid.cell(x, y);
                image.paste(
                        cells.get(y).get(x).region(kept),
                        cell.x() + (width - kept.width()) / 2,
                        cell.y() + (height - kept.height()) * 2 / 3);
            }
        }
        if (margin > 0
                && spacing == 2 * margin
                && image.bounds().contains(new Rect(0, 0, last.right() + 1, last.bottom() + 1))
                && random.nextBoolean()) {
            extrude(image, grid);
        }
        return new KnownSheet(name, image, grid);
    }

    private static void extrude(PixelBuffer image, Slicing.Grid grid) {
        for (int row = 0; row < grid.rows(image.height() - 1); row++) {
            for (int column = 0; column < grid.columns(image.width() - 1); column++) {
                Rect cell = grid.cell(column, row);
                image.paste(
                        Pictures.drawn(
                                cell.width() + 2,
                                cell.height() + 2,
                                (x, y) -> image.get(
                                        cell.x() + Math.max(0, Math.min(cell.width() - 1, x - 1)),
                                        cell.y() + Math.max(0, Math.min(cell.height() - 1, y - 1)))),
                        cell.x() - 1,
                        cell.y() - 1);
            }
        }
    }

    /** Trimmed sprites on shelves. */
    private PixelBuffer packed() {
        PixelBuffer image = new PixelBuffer(128 << random.nextInt(2), 128 << random.nextInt(2));
        int gap = random.nextInt(3);
        for (int x = 0, y = 0, bottom = 0; ; ) {
            PixelBuffer item = any(any(pools));
            Rect art = item.boundsOfAlpha(1);
            if (x + art.width() > image.width()) {
                x = 0;
                y = bottom + gap;
            }
            if (y + art.height() > image.height()) {
                return image;
            }
            image.paste(item.region(art), x, y);
            x += art.width() + gap;
            bottom = Math.max(bottom, y + art.height());
        }
    }

    private PixelBuffer part(PixelBuffer picture) {
        int width = Math.min(picture.width(), 16 * (2 + random.nextInt(20)));
        int height = Math.min(picture.height(), 16 * (2 + random.nextInt(20)));
        return picture.region(new Rect(
                random.nextInt(picture.width() - width + 1),
                random.nextInt(picture.height() - height + 1),
                width,
                height));
    }

    private static List<List<PixelBuffer>> table(
            int columns, int rows, BiFunction<Integer, Integer, PixelBuffer> cell) {
        return IntStream.range(0, rows)
                .mapToObj(y -> IntStream.range(0, columns)
                        .mapToObj(x -> cell.apply(x, y))
                        .toList())
                .toList();
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
