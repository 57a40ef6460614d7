package org.tintsmith.ui.feature.grip;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Stamp;
import org.tintsmith.render.Viewport;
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

    private final KnownGrips known;
    private final ViewOptions options;

    SheetMarks(KnownGrips known, ViewOptions options) {
        this.known = known;
        this.options = options;
    }

    void draw(Pen pen, Viewport view) {
        known.current().ifPresent(grips -> {
            double room = grips.spacing() * view.zoom() / pen.scale();
            if (room < CROWDED && !options.marksGrips()) {
                return;
            }
            grips.findIn(view.toTexels(pen.frame().bounds()));

            stamp(grips, room, pen, view);
        });
    }

    /** The nearest mark within the pointer's reach. */
    Optional<Mark> at(Pointer pointer) {
        List<Mark> near = new ArrayList<>();
        known.current().ifPresent(grips -> {
            double room = grips.spacing() * pointer.view().zoom() / pointer.scale();
            // Among crowded marks, a drag must still be able to select.
            if (room >= CROWDED) {
                grips.forEach(mark -> {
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
        Map<Kind, StampLayer> layers = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            layers.put(kind, new StampLayer(stampOf(kind, room, pen.scale()), pen.frame(), square));
        }
        grips.forEach(mark -> requireNonNull(layers.get(mark.kind()))
                .add((int) Math.floor(view.x() + mark.x() * view.zoom()), (int)
                        Math.floor(view.y() + mark.y() * view.zoom())));
    }

    /** The marks of one kind on one frame. */
    private static final class StampLayer {
        private final Stamp stamp;
        private final PixelBuffer frame;
        private final int square;
        private final int columns;
        private final boolean[] taken;

        StampLayer(Stamp stamp, PixelBuffer frame, int square) {
            this.stamp = stamp;
            this.frame = frame;
            this.square = square;
            columns = frame.width() / square + 1;
            taken = new boolean[columns * (frame.height() / square + 1)];
        }

        void add(int x, int y) {
            if (x >= 0 && y >= 0 && x < frame.width() && y < frame.height()) {
                int place = y / square * columns + x / square;
                if (taken[place]) {
                    return;
                }
                taken[place] = true;
            }
            stamp.draw(frame, x, y);
        }
    }
}
