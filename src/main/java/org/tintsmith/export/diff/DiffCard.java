package org.tintsmith.export.diff;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Backdrop;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;

/** Draws a variant before and after, side by side and at one zoom, for the window and for a picture. Sizes are in points. */
public final class DiffCard {
    public static final int HEIGHT = 104;

    private static final int GAP = 12;
    public static final int WIDTH = 2 * HEIGHT + GAP;

    private static final int MARGIN = 4;
    private static final int MAX_ZOOM = 8;
    private static final int FAINT = 0x70808088;
    private static final int PIVOT = 0xffffffff;
    private static final int POINT = 0xff7dff9a;
    private static final int CHANGE = 0xffe3b341;

    private DiffCard() {}

    /** Covers the pen's frame. A side that has no picture is an empty outline. */
    public static void draw(Pen pen, BeforeAndAfter variant, Backdrop backdrop, int surround) {
        PixelBuffer frame = pen.frame();
        frame.fill(surround);
        int width = Math.max(1, (frame.width() - pen.pixels(GAP)) / 2);
        Rect cell = new Rect(0, 0, width, frame.height());
        Rect drawn = Stream.of(variant.before(), variant.after())
                .flatMap(Optional::stream)
                .map(DiffCard::drawn)
                .reduce(Rect.EMPTY, Rect::union);
        int margin = pen.pixels(MARGIN);
        Rect inside = new Rect(0, 0, Math.max(1, width - 2 * margin), Math.max(1, frame.height() - 2 * margin));
        Viewport view = Viewport.centering(
                drawn,
                cell,
                Math.min(pen.pixels(MAX_ZOOM), Viewport.fitting(drawn, inside).zoom()));
        Rect changed = variant.before()
                .flatMap(before -> variant.after().map(before::difference))
                .orElse(Rect.EMPTY);

        for (boolean isAfter : List.of(false, true)) {
            Pen side = new Pen(frame.region(cell.moved(isAfter ? frame.width() - width : 0, 0)), pen.scale());
            (isAfter ? variant.after() : variant.before())
                    .ifPresentOrElse(
                            look -> {
                                Compositor.draw(
                                        side.frame(),
                                        backdrop.on(cell, pen.pixels(8)),
                                        view,
                                        Tinted.plain(look.pixels()));
                                // A change of a few texels would be hard to find.
                                if (isAfter && !changed.isEmpty() && changed.area() * 10 <= drawn.area()) {
                                    side.box(
                                            view.toPixels(new Rect(
                                                    changed.x() - 2,
                                                    changed.y() - 2,
                                                    changed.width() + 4,
                                                    changed.height() + 4)),
                                            1,
                                            CHANGE);
                                }
                                drawMarks(side, view, look, variant.changes());
                            },
                            () -> side.outline(cell, pen.pixels(1), FAINT));
        }
        drawArrow(pen);
    }

    /** Marks would hide the art, so they are drawn only where they have changed. */
    private static void drawMarks(Pen pen, Viewport view, Look look, List<String> changes) {
        if (look.pivot() != null && changes.contains("pivot")) {
            pen.marker(Pen.Marker.RING, view.toPixels(look.pivot()), 4, PIVOT);
        }
        if (changes.contains("points")) {
            look.points().forEach(point -> pen.marker(Pen.Marker.DIAMOND, view.toPixels(point), 4, POINT));
        }
    }

    private static void drawArrow(Pen pen) {
        int length = pen.pixels(4);
        for (int x = 0; x < length; x++) {
            int half = length - x;
            pen.fill(
                    new Rect((pen.frame().width() - length) / 2 + x, pen.frame().height() / 2 - half, 1, 2 * half - 1),
                    FAINT | Argb.ALPHA_MASK);
        }
    }

    /** The texels that show, and those under the marks. */
    private static Rect drawn(Look look) {
        return Stream.concat(Stream.ofNullable(look.pivot()), look.points().stream())
                .map(Point::texel)
                .map(texel -> new Rect(texel.x(), texel.y(), 1, 1)
                        .intersection(look.pixels().bounds()))
                .reduce(look.pixels().boundsOfAlpha(1), Rect::union);
    }
}
