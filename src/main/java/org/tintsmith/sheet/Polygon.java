package org.tintsmith.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.support.Failure;

/**
 * The part of a page that a polygon packer gave to one sprite. A texel is inside if its centre is. One whose centre is on
 * an edge goes to the side on its right or below it, as a graphics card draws it.
 *
 * @param pieces closed outlines, usually triangles, in the page's pixels
 */
public record Polygon(List<List<Point>> pieces) {
    /** From triples of indices into the corners. With no triples, the corners are one outline. */
    public static Polygon of(List<Point> corners, List<Integer> triangles) {
        if (corners.size() < 3
                || triangles.size() % 3 != 0
                || triangles.stream().anyMatch(index -> index < 0 || index >= corners.size())) {
            throw new Failure("its polygon's triangles do not fit its vertices. Export the atlas again.");
        }
        return new Polygon(
                triangles.isEmpty()
                        ? List.of(List.copyOf(corners))
                        : IntStream.range(0, triangles.size() / 3)
                                .mapToObj(i -> triangles.subList(3 * i, 3 * i + 3).stream()
                                        .map(corners::get)
                                        .toList())
                                .toList());
    }

    /** A copy of an area, with 0 outside this polygon. */
    PixelBuffer cut(PixelBuffer whole, Rect area) {
        PixelBuffer own = new PixelBuffer(area.width(), area.height());
        runsIn(area).forEach(run -> own.paste(whole.region(run), run.x() - area.x(), run.y() - area.y()));
        return own;
    }

    boolean contains(Texel texel) {
        return !runsIn(new Rect(texel.x(), texel.y(), 1, 1)).isEmpty();
    }

    /** The stretches of rows that are inside both this polygon and the area. */
    List<Rect> runsIn(Rect area) {
        List<Rect> runs = new ArrayList<>();
        for (List<Point> piece : pieces) {
            DoubleSummaryStatistics heights =
                    piece.stream().mapToDouble(Point::y).summaryStatistics();
            for (int y = (int) Math.max(area.y(), heights.getMin());
                    y < Math.min(area.bottom(), heights.getMax());
                    y++) {
                int[] edges = crossings(piece, y + 0.5);
                for (int i = 0; i + 1 < edges.length; i += 2) {
                    int left = Math.max(area.x(), edges[i]);
                    int right = Math.min(area.right(), edges[i + 1]);
                    if (left < right) {
                        runs.add(new Rect(left, y, right - left, 1));
                    }
                }
            }
        }
        return runs;
    }

    /** For each edge that crosses this height, the first texel whose centre is not left of it, in order. */
    private static int[] crossings(List<Point> piece, double y) {
        int[] found = new int[piece.size()];
        int count = 0;
        for (int i = 0; i < piece.size(); i++) {
            Point from = piece.get(i);
            Point to = piece.get((i + 1) % piece.size());
            // Two triangles that share an edge must work it out alike, or a texel could fall between them.
            Point top = from.y() < to.y() ? from : to;
            Point bottom = from.y() < to.y() ? to : from;
            if (top.y() <= y && y < bottom.y()) {
                found[count++] = (int)
                        Math.ceil(top.x() + (y - top.y()) * (bottom.x() - top.x()) / (bottom.y() - top.y()) - 0.5);
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.copyOf(found, count);
    }
}
