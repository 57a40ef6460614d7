package org.tintsmith.ui.feature.grip;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.tintsmith.detect.grip.FoundGrip;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.HandleTrace;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Run;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.model.Overlay;

/** Draws what is measured of one sprite, whose shape must be ready. */
public record ShapeOverlays(Pen pen, Viewport view, OpenSprite sprite, List<Run> runs) {
    private static final int MAX_OUTLINE_RUNS = 5000;
    private static final double SIDE_POINTS = 2;
    private static final double BAND_POINTS = 4;

    public void draw(Overlay overlay) {
        PaddedShape shape = sprite.sprite().shape();
        if (shape.isEmpty() && overlay != Overlay.HANDLE) {
            return;
        }
        switch (overlay) {
            case SIDES ->
                drawBars(
                        run -> bar(run, -SIDE_POINTS, 0, 0),
                        index -> Inks.of(runs.get(index).facing()));
            case QUADS -> drawBars(this::band, index -> Inks.BANDS.get(index % Inks.BANDS.size()));
            case CENTROID -> pen.marker(Pen.Marker.DIAMOND, view.toPixels(shape.centroid()), 6, Inks.CENTROID);
            case BOUNDS -> pen.dashedBox(view.toPixels(shape.bounds()), Inks.BOUNDS);
            case EXPLANATION -> explain(sprite.found());
            case HANDLE_RULE -> explain(trace().orElseGet(shape::handle));
            case HANDLE -> drawGrips();
        }
    }

    public void highlight(Run run) {
        pen.box(band(run), 1.5, Inks.GRIP);
    }

    /** The run nearest to the pointer, if one is within reach. */
    public static Optional<Run> runAt(List<Run> runs, Pointer pointer) {
        ToDoubleFunction<Run> distance = run -> {
            Point at = pointer.texels();
            Point nearest = new Point(
                    Math.max(run.start().x(), Math.min(run.end().x(), at.x())),
                    Math.max(run.start().y(), Math.min(run.end().y(), at.y())));
            return pointer.distanceTo(nearest);
        };
        return runs.stream()
                .min(Comparator.comparingDouble(distance))
                .filter(run -> distance.applyAsDouble(run) < 2.5 * BAND_POINTS);
    }

    private Optional<HandleTrace> trace() {
        return sprite.automaticGrip()
                .trace(sprite.sprite().shape())
                .filter(trace -> !sprite.sprite().shape().isEmpty());
    }

    private void drawGrips() {
        if (sprite.grip() == Grip.Rule.NONE) {
            return;
        }
        trace().ifPresent(trace -> pen.box(texel(trace.handle()), 1, Inks.HANDLE));
        Point grip = view.toPixels(sprite.gripPoint());
        boolean manual = sprite.grip() instanceof Grip.At;
        if (manual) {
            pen.marker(Pen.Marker.PLUS, view.toPixels(sprite.locate(sprite.automaticGrip())), 5, Inks.HANDLE);
        }
        pen.marker(Pen.Marker.RING, grip, 8, manual ? Inks.MANUAL_GRIP : Inks.GRIP);
        pen.marker(Pen.Marker.DOT, grip, manual ? 3.5 : 1.8, manual ? Inks.MANUAL_GRIP : Inks.GRIP);
    }

    /** Draws how the grip was found: the outline without its shadow, and the item's axis from butt to head. */
    private void explain(FoundGrip found) {
        if (found.body().quadCount() <= MAX_OUTLINE_RUNS) {
            found.body().runs().forEach(run -> pen.fill(bar(run, -SIDE_POINTS, 0, 0), Inks.BOUNDS));
        }
        pen.line(view.toPixels(found.neck()), view.toPixels(found.tip()), 2, Inks.SELECTION);
        pen.line(view.toPixels(found.butt()), view.toPixels(found.neck()), 4, Inks.POMMEL);
        pen.marker(Pen.Marker.CROSS, view.toPixels(found.butt()), 6, Inks.POMMEL);
        pen.marker(Pen.Marker.DOT, view.toPixels(found.tip()), 4, Inks.SELECTION);
    }

    private void explain(HandleTrace trace) {
        pen.fill(view.toPixels(trace.lowRows()), Inks.LOW_ROWS);
        pen.outline(view.toPixels(trace.lowRows()), pen.pixels(1), Inks.SELECTION);
        if (!trace.pommel().isEmpty()) {
            pen.box(view.toPixels(trace.pommel()), 1.5, Inks.POMMEL);
        }
        trace.climb().stream()
                .skip(1)
                .forEach(step -> pen.marker(Pen.Marker.DOT, view.toPixels(step.center()), 2.5, Inks.HANDLE));
        pen.marker(Pen.Marker.CROSS, view.toPixels(trace.end().center()), 6, Inks.POMMEL);
        pen.box(texel(trace.handle()), 1, Inks.HANDLE);
    }

    private void drawBars(Function<Run, Rect> barOf, IntUnaryOperator ink) {
        List<Rect> bars = runs.stream().map(barOf).toList();
        bars.forEach(pen::halo);
        for (int index = 0; index < bars.size(); index++) {
            pen.fill(bars.get(index), ink.applyAsInt(index));
        }
    }

    /** Outside the outline and short of the corners, so that each run is seen to end. */
    private Rect band(Run run) {
        return bar(run, 1.5, 1.5 + BAND_POINTS, Math.min(pen.pixels(2), (int) (view.zoom() / 8)));
    }

    /** A bar along a run, between two distances in points outward from it, and {@code inset} pixels short at each end. */
    private Rect bar(Run run, double near, double far, int inset) {
        Rect texels = view.toPixels(run.texels());
        double scale = Math.min(pen.scale(), view.zoom() / 12);
        int from = (int) Math.round(near * scale);
        int thickness = (int) Math.max(1, Math.round((far - near) * scale));
        int width = Math.max(1, texels.width() - 2 * inset);
        int height = Math.max(1, texels.height() - 2 * inset);
        return switch (run.facing()) {
            case LEFT -> new Rect(texels.x() - from - thickness, texels.y() + inset, thickness, height);
            case RIGHT -> new Rect(texels.right() + from, texels.y() + inset, thickness, height);
            case UP -> new Rect(texels.x() + inset, texels.y() - from - thickness, width, thickness);
            case DOWN -> new Rect(texels.x() + inset, texels.bottom() + from, width, thickness);
        };
    }

    private Rect texel(Texel at) {
        return view.toPixels(new Rect(at.x(), at.y(), 1, 1));
    }
}
