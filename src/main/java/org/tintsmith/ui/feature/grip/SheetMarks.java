package org.tintsmith.ui.feature.grip;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Stamp;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.feature.grip.SheetGrips.Kind;
import org.tintsmith.ui.feature.grip.SheetGrips.Mark;
import org.tintsmith.ui.model.ViewOptions;

/** Marks every grip in the Sheet view: a ring if it is automatic, a dot if it was set, and a triangle if it is doubted. */
final class SheetMarks {
    /** Where sprites are smaller on screen, in points, marks hide the art. They then show only while grips are being set. */
    private static final double CROWDED = 12;

    /** Of the marks of one kind in a square this many points wide, only one is drawn. */
    private static final int CROWD_SQUARE = 6;

    /** No mark affects a pixel that is more points away than this, by its own ink or by hiding another's. */
    private static final int REACH = 26;

    private final KnownGrips known;
    private final ViewOptions options;

    SheetMarks(KnownGrips known, ViewOptions options) {
        this.known = known;
        this.options = options;
    }

    void draw(Pen pen, Viewport view) {
        known.current().ifPresent(grips -> {
            double room = roomOf(grips, view, pen.scale());
            if (!isMarked(room)) {
                return;
            }

            stamp(grips, room, pen, view);
        });
    }

    /** Starts to find the grips that are missing on the canvas, and returns the pixels whose marks have changed. */
    Rect takeChangedArea(Pen whole, Viewport view) {
        return known.current()
                .filter(grips -> isMarked(roomOf(grips, view, whole.scale())))
                .map(grips -> {
                    grips.findIn(view.toTexels(whole.frame().bounds()));
                    Rect texels = grips.takeChangedArea();
                    return texels.isEmpty() ? texels : view.toPixels(texels).grown(whole.pixels(REACH));
                })
                .orElse(Rect.EMPTY);
    }

    private boolean isMarked(double room) {
        return room >= CROWDED || options.marksGrips();
    }

    /** About how many points lie between two grips. */
    private static double roomOf(SheetGrips grips, Viewport view, double scale) {
        return grips.spacing() * view.zoom() / scale;
    }

    /** The nearest mark within the pointer's reach. */
    Optional<Mark> at(Pointer pointer) {
        List<Mark> near = new ArrayList<>();
        known.current().ifPresent(grips -> {
            double room = roomOf(grips, pointer.view(), pointer.scale());
            // Among crowded marks, a drag must still be able to select.
            if (room >= CROWDED) {
                grips.forEachIn(CanvasScene.ALL, mark -> {
                    if (pointer.distanceTo(mark.at()) <= radius(room) + 3) {
                        near.add(mark);
                    }
                });
            }
        });
        return near.stream().min(Comparator.comparingDouble(mark -> pointer.distanceTo(mark.at())));
    }

    private static double radius(double room) {
        return Math.max(0.6, Math.min(6, room / 11));
    }

    /** Crowded marks are plain dots, since a halo or a triangle would hide the art. */
    private static Stamp stampOf(Kind kind, double room, double scale) {
        double radius = radius(room);
        boolean halo = room >= 2 * CROWDED;
        return switch (kind) {
            case AUTOMATIC ->
                new Stamp(radius < 2.5 ? Pen.Marker.DOT : Pen.Marker.RING, radius, Inks.GRIP, scale, halo);
            case MANUAL -> new Stamp(Pen.Marker.DOT, radius, Inks.MANUAL_GRIP, scale, halo);
            case DOUBTED ->
                room < CROWDED
                        ? new Stamp(Pen.Marker.DOT, radius, Inks.WARNING, scale, false)
                        : new Stamp(Pen.Marker.TRIANGLE, radius + 2, Inks.WARNING, scale, halo);
        };
    }

    private static void stamp(SheetGrips grips, double room, Pen pen, Viewport view) {
        // Marks that are nearer than a square say only where the doubts lie, and fewer say it as well.
        int square = pen.pixels(room < CROWD_SQUARE ? CROWDED : CROWD_SQUARE);
        // The squares start at the sheet's corner, so a part of the canvas gets the marks that the whole would.
        Rect near = pen.frame().bounds().grown(pen.pixels(REACH));
        Texel corner = new Point(view.x(), view.y()).texel();
        int left = Math.floorMod(near.x() - corner.x(), square);
        int top = Math.floorMod(near.y() - corner.y(), square);
        Rect squares = new Rect(near.x() - left, near.y() - top, near.width() + left, near.height() + top);
        Map<Kind, StampLayer> layers = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            layers.put(kind, new StampLayer(stampOf(kind, room, pen.scale()), squares, square));
        }
        grips.forEachIn(view.toTexels(squares), mark -> {
            int x = (int) Math.floor(view.x() + mark.x() * view.zoom());
            int y = (int) Math.floor(view.y() + mark.y() * view.zoom());
            if (squares.contains(x, y)) {
                requireNonNull(layers.get(mark.kind())).add(pen.frame(), x, y);
            }
        });
    }

    /** The marks of one kind in one area. */
    private static final class StampLayer {
        private final Stamp stamp;
        private final Rect area;
        private final int square;
        private final int columns;
        private final BitSet taken = new BitSet();

        StampLayer(Stamp stamp, Rect area, int square) {
            this.stamp = stamp;
            this.area = area;
            this.square = square;
            columns = area.width() / square + 1;
        }

        void add(PixelBuffer frame, int x, int y) {
            int place = (y - area.y()) / square * columns + (x - area.x()) / square;
            if (!taken.get(place)) {
                taken.set(place);
                stamp.draw(frame, x, y);
            }
        }
    }
}
