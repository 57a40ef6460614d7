package org.tintsmith.render;

import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.turn.CleanTurn;
import org.tintsmith.render.turn.TexelMap;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Angles;

/**
 * An item whose grip is put on a point of a frame.
 *
 * @param grip in the item's own texels, as it is drawn
 * @param width the item's
 * @param turn how far it is turned about its grip, counter-clockwise, after any mirroring
 */
public record ItemPlacement(Point at, Point grip, int width, boolean mirror, double turn) {
    /** A nudge that makes a pixel centre on a texel's edge fall on the same side, however the rotation rounds. */
    private static final double TIE = 1e-9;

    /** {@code at} is the point's place in the frame, and {@code angle} the item's own. */
    public static ItemPlacement of(NamedPoint point, Point at, Point grip, double angle, int width) {
        Double wanted = point.angle();
        return new ItemPlacement(
                at, grip, width, point.mirror(), wanted == null ? 0 : wanted - (point.mirror() ? 180 - angle : angle));
    }

    /** Converts a displacement in the frame to one in the item's own texels. */
    public Point toItem(Point move) {
        Point back = Angles.turned(move, -turn);
        return mirror ? new Point(-back.x(), back.y()) : back;
    }

    /** Whether the item's texels fall on the frame's one for one. */
    public boolean isQuarterTurn() {
        return turn % 90 == 0;
    }

    /** As {@link #draw}, but turned as pixel art. {@code clean} was made from the same item's untinted pixels. */
    public void drawCleanly(PixelBuffer frame, PixelBuffer pixels, Rect content, CleanTurn clean) {
        // Frames whose points differ by whole texels share one result.
        Texel cell = at.texel();
        TexelMap map = clean.turned(new CleanTurn.Placing(
                grip.plus(-content.x(), -content.y()), at.plus(-cell.x(), -cell.y()), mirror, turn));
        Rect area = map.area().moved(cell.x(), cell.y()).intersection(frame.bounds());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int texel = map.get(x - cell.x(), y - cell.y());
                if (texel != TexelMap.CLEAR) {
                    frame.set(
                            x,
                            y,
                            Layering.over(pixels.get(texel % pixels.width(), texel / pixels.width()), frame.get(x, y)));
                }
            }
        }
    }

    /** Draws the item's tinted pixels, which cover {@code content}, over a frame. Each texel takes the nearest one. */
    public void draw(PixelBuffer frame, PixelBuffer pixels, Rect content) {
        Point across = Angles.turned(new Point(1, 0), -turn);
        double gripX = mirror ? width - grip.x() : grip.x();
        double reach = Math.hypot(
                        Math.max(grip.x() - content.x(), content.right() - grip.x()),
                        Math.max(grip.y() - content.y(), content.bottom() - grip.y()))
                + 1;
        for (int y = (int) Math.max(0, at.y() - reach); y < Math.min(frame.height(), at.y() + reach); y++) {
            for (int x = (int) Math.max(0, at.x() - reach); x < Math.min(frame.width(), at.x() + reach); x++) {
                double dx = x + 0.5 - at.x();
                double dy = y + 0.5 - at.y();
                int column = (int) Math.floor(gripX + dx * across.x() - dy * across.y() + TIE);
                int row = (int) Math.floor(grip.y() + dx * across.y() + dy * across.x() + TIE);
                column = mirror ? width - 1 - column : column;
                if (content.contains(column, row)) {
                    frame.set(
                            x, y, Layering.over(pixels.get(column - content.x(), row - content.y()), frame.get(x, y)));
                }
            }
        }
    }
}
