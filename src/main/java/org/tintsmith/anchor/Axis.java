package org.tintsmith.anchor;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.support.Angles;

/** A stretch of a line, from {@code start} for {@code length} texels in the unit direction (dx, dy). */
record Axis(Point start, double dx, double dy, double length) {
    private static final int DIRECTIONS = 60;

    /** The line that runs through the most of a shape, which must not be empty. It spans the whole shape. */
    static Axis through(Mask shape) {
        Point[] points = shape.texels().stream().map(Texel::center).toArray(Point[]::new);
        Point middle = middleOf(Arrays.asList(points));
        double radius = 1
                + Math.sqrt(Arrays.stream(points)
                        .mapToDouble(point -> squaredDistance(point, middle))
                        .max()
                        .orElse(0));
        // Each texel is shared between the two nearest lines, which lie a quarter of a strip apart.
        double gap = Math.max(0.5, radius / 24);
        int center = (int) (radius / gap) + 4;
        double most = -1;
        Axis best = new Axis(middle, 1, 0, 1);
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            Point way = Angles.along(Point.ZERO, turn * 180.0 / DIRECTIONS, 1);
            double[] lines = new double[2 * center + 2];
            for (Point point : points) {
                double x = point.x() - middle.x();
                double y = point.y() - middle.y();
                double place = center + (y * way.x() - x * way.y()) / gap;
                int line = (int) place;
                lines[line] += line + 1 - place;
                lines[line + 1] += place - line;
            }
            for (int line = 3; line <= 2 * center - 3; line++) {
                double offset = (line - center) * gap;
                double covered = 0;
                for (int i = -3; i <= 3; i++) {
                    covered += (4 - Math.abs(i)) * lines[line + i];
                }
                covered *= 1 - 0.5 * Math.abs(offset) / radius;
                if (covered > most) {
                    most = covered;
                    best = new Axis(middle.plus(-way.y() * offset, way.x() * offset), way.x(), way.y(), 1);
                }
            }
        }
        return best.spanning(Arrays.asList(points));
    }

    /** The points must differ. */
    static Axis between(Point from, Point to) {
        double length = Math.sqrt(squaredDistance(from, to));
        return new Axis(from, (to.x() - from.x()) / length, (to.y() - from.y()) / length, length);
    }

    static Point middleOf(List<Point> points) {
        return new Point(
                points.stream().mapToDouble(Point::x).average().orElse(0),
                points.stream().mapToDouble(Point::y).average().orElse(0));
    }

    static double squaredDistance(Point one, Point other) {
        double x = one.x() - other.x();
        double y = one.y() - other.y();
        return x * x + y * y;
    }

    /** The same line, from the first of the texels with these centres to the last. */
    Axis spanning(List<Point> centers) {
        DoubleSummaryStatistics span = centers.stream().mapToDouble(this::along).summaryStatistics();
        return new Axis(at(span.getMin() - 0.5 / length, 0), dx, dy, (span.getMax() - span.getMin()) * length + 1);
    }

    Axis reversed() {
        return new Axis(at(1, 0), -dx, -dy, length);
    }

    /** How far along a point lies: 0 at the start and 1 at the end. */
    double along(Point point) {
        return ((point.x() - start.x()) * dx + (point.y() - start.y()) * dy) / length;
    }

    /** How far a point lies to the clockwise side, as a share of the length. */
    double across(Point point) {
        return ((point.y() - start.y()) * dx - (point.x() - start.x()) * dy) / length;
    }

    Point at(double along, double across) {
        return start.plus((along * dx - across * dy) * length, (along * dy + across * dx) * length);
    }
}
