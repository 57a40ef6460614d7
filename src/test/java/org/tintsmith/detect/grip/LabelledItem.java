package org.tintsmith.detect.grip;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** A picture with the stretch that a hand may hold, and its tip. */
record LabelledItem(
        String set, String name, String kind, PixelBuffer pixels, Point from, Point to, Point tip, double slack) {
    static final List<String> SETS = List.of("7soul", "cdda", "crawl", "kenney", "minetest");

    static List<LabelledItem> samples() {
        return SETS.stream()
                .flatMap(set -> read(Folders.sample("grips/" + set)).stream())
                .toList();
    }

    static List<LabelledItem> read(Path folder) {
        try {
            return Files.readAllLines(folder.resolve("labels.tsv")).stream()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .map(row -> {
                        PixelBuffer pixels = SheetFormat.read(folder.resolve(row[0]), Progress.NONE)
                                .pages()
                                .get(0)
                                .pixels();
                        return new LabelledItem(
                                folder.getFileName().toString(),
                                row[0],
                                row[1],
                                pixels,
                                point(row, 2),
                                point(row, 4),
                                point(row, 6),
                                1 + Math.max(pixels.width(), pixels.height()) / 32.0);
                    })
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Point point(String[] row, int column) {
        return new Point(Double.parseDouble(row[column]), Double.parseDouble(row[column + 1]));
    }

    Sprite sprite() {
        return ItemArt.sprite(pixels);
    }

    boolean isHeldAt(Point grip) {
        double length = from.distanceTo(to);
        Axis stretch = new Axis(from, (to.x() - from.x()) / length, (to.y() - from.y()) / length, length);
        return grip.distanceTo(stretch.at(Math.max(0, Math.min(1, stretch.along(grip))), 0)) <= slack;
    }

    boolean hasAngle() {
        return !kind.equals("bow") && !name.contains("quarterstaff");
    }

    boolean pointsAt(double angle) {
        double off = Angles.normalized(angle - Angles.between(Axis.middleOf(List.of(from, to)), tip));
        return Math.min(off, 360 - off) <= 20;
    }

    /** One of the eight mirrorings and quarter turns. */
    LabelledItem turned(int way) {
        LabelledItem item = way < 4
                ? this
                : moved(
                        pixels.width(),
                        pixels.height(),
                        1,
                        p -> new Point(pixels.width() - p.x(), p.y()),
                        p -> new Point(pixels.width() - p.x(), p.y()));
        return item.rotated(90 * (way % 4));
    }

    LabelledItem rotated(double degrees) {
        Point wide = Angles.turned(new Point(pixels.width(), 0), degrees);
        Point high = Angles.turned(new Point(0, pixels.height()), degrees);
        int width = (int) Math.ceil(Math.abs(wide.x()) + Math.abs(high.x()));
        int height = (int) Math.ceil(Math.abs(wide.y()) + Math.abs(high.y()));
        double x = pixels.width() / 2.0;
        double y = pixels.height() / 2.0;
        return moved(
                width,
                height,
                1,
                p -> Angles.turned(p.plus(-x, -y), degrees).plus(width / 2.0, height / 2.0),
                p -> Angles.turned(p.plus(-width / 2.0, -height / 2.0), -degrees)
                        .plus(x, y));
    }

    LabelledItem enlarged(double times) {
        return moved(
                (int) (pixels.width() * times),
                (int) (pixels.height() * times),
                times,
                p -> new Point(p.x() * times, p.y() * times),
                p -> new Point(p.x() / times, p.y() / times));
    }

    /** With four clear texels on each side, and then changed. */
    LabelledItem dressed(UnaryOperator<PixelBuffer> change) {
        LabelledItem roomy = moved(pixels.width() + 8, pixels.height() + 8, 1, p -> p.plus(4, 4), p -> p.plus(-4, -4));
        return new LabelledItem(set, name, kind, change.apply(roomy.pixels), roomy.from, roomy.to, roomy.tip, slack);
    }

    private LabelledItem moved(
            int width, int height, double scale, UnaryOperator<Point> forth, UnaryOperator<Point> back) {
        PixelBuffer moved = Pictures.drawn(width, height, (x, y) -> {
            Texel source = back.apply(new Texel(x, y).center()).texel();
            return ItemArt.at(pixels, source.x(), source.y());
        });
        return new LabelledItem(
                set, name, kind, moved, forth.apply(from), forth.apply(to), forth.apply(tip), 1 + (slack - 1) * scale);
    }
}
