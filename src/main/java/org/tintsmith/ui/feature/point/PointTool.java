package org.tintsmith.ui.feature.point;

import java.util.Optional;
import javafx.scene.Cursor;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Snap;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.model.ViewOptions;

/** Places the current point on the lead sprite, and turns it by its knob. */
record PointTool(ViewOptions options, PointController points) implements CanvasTool {
    @Override
    public Info info() {
        return new Info("point", "Place a named point", Icon.POINT, "J", PointFeature.PANEL, true);
    }

    @Override
    public Optional<Drag> press(CanvasScene scene, Pointer pointer) {
        String name = points.name().get();
        return scene.overlaidSprite(pointer.view()).flatMap(placed -> {
            OpenSprite frame = placed.sprite();
            Optional<NamedPoint> own = Optional.ofNullable(frame.points().get(name));
            Optional<Knob> knob =
                    own.flatMap(point -> PointMarks.knob(point, Optional.empty(), placed.view(), pointer.scale()));
            Drag move = to ->
                    points.adjust(frame, name, point -> point.withAt(Snap.point(placed.texelsAt(to), to.shift())));
            Optional<Drag> drag = knob.filter(found -> found.isOnKnob(pointer))
                    .map(found -> found.turning(angle -> points.adjust(frame, name, point -> point.withAngle(angle))))
                    .or(() -> own.filter(point ->
                                    new Knob(placed.view().toPixels(point.at()), 0, pointer.scale()).isOnPoint(pointer))
                            .map(point -> move));
            if (drag.isEmpty() && placed.covers(pointer)) {
                move.moveTo(pointer);
                drag = Optional.of(move);
            }
            return drag.map(started -> started.andFinally(() -> points.finish(frame.owner(), name)));
        });
    }

    @Override
    public Cursor cursor(CanvasScene scene, Pointer pointer) {
        return scene.overlaidSprite(pointer.view())
                        .filter(placed -> placed.covers(pointer))
                        .isPresent()
                ? Cursor.CROSSHAIR
                : Cursor.DEFAULT;
    }

    @Override
    public void decorate(Pen pen, CanvasScene scene, Viewport view) {
        String name = points.name().get();
        scene.overlaidSprite(view)
                .filter(placed -> options.inspector.get() == PointFeature.PANEL)
                .ifPresent(placed -> {
                    for (int side : new int[] {-1, 1}) {
                        placed.sprite()
                                .neighbour(side)
                                .map(other -> other.points().get(name))
                                .ifPresent(point -> pen.marker(
                                        Pen.Marker.DOT,
                                        view.toPixels(point.at()),
                                        3,
                                        side < 0 ? Inks.EARLIER : Inks.LATER));
                    }
                    placed.sprite().points().forEach((other, point) -> {
                        if (other.equals(name)) {
                            PointMarks.draw(pen, view, point, Optional.empty());
                        } else {
                            pen.marker(Pen.Marker.PLUS, view.toPixels(point.at()), 5, Inks.POINT);
                        }
                    });
                });
    }
}
