package org.tintsmith.detect.grip;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.Point;
import org.tintsmith.support.Angles;

/** Finds the line of an item's haft or blade: the one that covers most of it, and most nearly mirrors it. */
final class AxisSearch {
    private static final int DIRECTIONS = 60;
    /**
     * What a texel adds to a line's score, by how many lines away it lies. Texels to the side lower the score, since a
     * haft has nothing beside it.
     */
    private static final double[] RIDGE = {4, 3, 2, 1, -0.7, -0.7, -0.7, -0.7};

    private final Mask shape;
    private final Point middle;
    private final double[] xs;
    private final double[] ys;
    private final double radius;

    private record Line(Point way, double offset, double score) {}

    private AxisSearch(Mask shape, List<Point> centers) {
        this.shape = shape;
        Point mean = Axis.middleOf(centers);
        middle = mean;
        xs = centers.stream().mapToDouble(center -> center.x() - mean.x()).toArray();
        ys = centers.stream().mapToDouble(center -> center.y() - mean.y()).toArray();
        radius = 1
                + Math.sqrt(centers.stream()
                        .mapToDouble(center -> Axis.squaredDistance(center, mean))
                        .max()
                        .orElseThrow());
    }

    /** The shape must not be empty. The axis spans all of it. */
    static Axis through(Mask shape) {
        List<Point> centers = shape.centers();
        AxisSearch search = new AxisSearch(shape, centers);
        Line best = IntStream.range(0, DIRECTIONS)
                .mapToObj(turn -> search.bestLine(Angles.along(Point.ZERO, turn * 180.0 / DIRECTIONS, 1)))
                .max(Comparator.comparingDouble(Line::score))
                .orElseThrow();
        Point way = best.way();
        return new Axis(search.middle.plus(-way.y() * best.offset(), way.x() * best.offset()), way.x(), way.y(), 1)
                .spanning(centers);
    }

    /** Texels far from the middle count most, since a haft reaches farther than a head. */
    private Line bestLine(Point way) {
        double gap = Math.max(0.5, radius / 24);
        int half = (int) (radius / gap);
        int center = half + RIDGE.length;
        double[] lines = new double[2 * center + 1];
        for (int i = 0; i < xs.length; i++) {
            double place = center + (ys[i] * way.x() - xs[i] * way.y()) / gap;
            double weight = 0.1 * radius * radius + xs[i] * xs[i] + ys[i] * ys[i];
            int line = (int) place;
            lines[line] += weight * (line + 1 - place);
            lines[line + 1] += weight * (place - line);
        }
        double most = Double.NEGATIVE_INFINITY;
        double offset = 0;
        for (int line = -half; line <= half; line++) {
            double covered = 0;
            for (int i = 1 - RIDGE.length; i < RIDGE.length; i++) {
                covered += RIDGE[Math.abs(i)] * lines[center + line + i];
            }
            covered *= 1 - Math.abs(line) * gap / radius;
            if (covered > most) {
                most = covered;
                offset = line * gap;
            }
        }
        return new Line(way, offset, most * (1 + StrictMath.pow(mirroredShare(way, offset), 4)));
    }

    private double mirroredShare(Point way, double offset) {
        int mirrored = 0;
        for (int i = 0; i < xs.length; i++) {
            double jump = 2 * (ys[i] * way.x() - xs[i] * way.y() - offset);
            if (shape.has((int) Math.floor(middle.x() + xs[i] + jump * way.y()), (int)
                    Math.floor(middle.y() + ys[i] - jump * way.x()))) {
                mirrored++;
            }
        }
        return (double) mirrored / xs.length;
    }
}
