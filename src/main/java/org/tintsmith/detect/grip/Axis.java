package org.tintsmith.detect.grip;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.tintsmith.image.Point;

/** A stretch of a line, from {@code start} for {@code length} texels in the unit direction (dx, dy). */
record Axis(Point start, double dx, double dy, double length) {
    /** The line along which the texels with these centres spread most. */
    static Axis principal(List<Point> centers) {
        Point middle = middleOf(centers);
        double stretch = 0;
        double shear = 0;
        for (Point center : centers) {
            double x = center.x() - middle.x();
            double y = center.y() - middle.y();
            stretch += x * x - y * y;
            shear += 2 * x * y;
        }
        double angle = StrictMath.atan2(shear, stretch) / 2;
        return new Axis(middle, StrictMath.cos(angle), StrictMath.sin(angle), 1).spanning(centers);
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
