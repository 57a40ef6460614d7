package org.tintsmith.ui.feature.figure;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.tintsmith.detect.hand.HandFinder;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Facing;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.canvas.Brush;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.model.FigureSelection;
import org.tintsmith.ui.model.Signal;

/** Corrects which texels of a frame are drawn over its item. A stroke that starts on one takes away, and any other adds. */
final class FingerBrush {
    /** The brush is one texel wide on a fist of less than twice this radius, and grows with the art. */
    private static final int RADIUS_PER_TEXEL = 4;

    private final FigureSelection figures;
    private final PointController points;
    private final BooleanProperty wanted = new SimpleBooleanProperty();

    FingerBrush(FigureSelection figures, PointController points) {
        this.figures = figures;
        this.points = points;
    }

    boolean isOn() {
        return wanted.get() && pointName().isPresent();
    }

    Observable switched() {
        return wanted;
    }

    Node controls() {
        Node reset = new Action("Find this frame's fingers again", this::reset)
                .icon(Icon.RESET)
                .iconButton();
        Signal.follow(() -> Widgets.show(reset, isOn()), wanted, figures.changed());
        return new HBox(
                reset,
                Action.toggle("Paint the fingers that go over the item", wanted)
                        .icon(Icon.BRUSH)
                        .enabledWhen(() -> pointName().isPresent(), figures.changed())
                        .iconButton());
    }

    /** {@code view} is that of the frame itself, inside the figure's padding. */
    Optional<Drag> press(OpenSprite frame, Viewport view, Pointer from) {
        Sprite sprite = frame.sprite();
        Function<Pointer, Texel> texelAt =
                pointer -> view.toTexels(pointer.pixel()).texel();
        Brush brush = new Brush((int) Math.max(1, HandFinder.radiusOn(sprite) / RADIUS_PER_TEXEL));
        return pointName().map(name -> {
            boolean adds = !frame.fingers(name).contains(texelAt.apply(from));
            return Brush.dragFrom(
                    from,
                    texelAt,
                    (last, next) -> points.paintFingers(frame, name, brush.stroke(last, next, sprite.bounds()), adds));
        });
    }

    /** Draws a line around the fingers, which leaves them in sight. */
    void decorate(Pen pen, OpenSprite frame, Viewport view) {
        Set<Texel> texels = Set.copyOf(pointName()
                .map(frame::fingers)
                .orElse(Fingers.NONE)
                .texelsIn(frame.sprite().bounds()));
        for (Texel texel : texels) {
            for (Facing way : Facing.values()) {
                if (!texels.contains(new Texel(texel.x() + way.dx(), texel.y() + way.dy()))) {
                    Point side = texel.center().plus(way.dx() / 2.0, way.dy() / 2.0);
                    pen.line(
                            view.toPixels(side.plus(way.dy() / 2.0, way.dx() / 2.0)),
                            view.toPixels(side.plus(-way.dy() / 2.0, -way.dx() / 2.0)),
                            1,
                            Inks.POINT);
                }
            }
        }
    }

    private void reset() {
        pointName().ifPresent(name -> figures.frame().ifPresent(frame -> points.resetFingers(frame, name)));
    }

    /** The point that holds the current item, if fingers are drawn over it on this frame. */
    private Optional<String> pointName() {
        return figures.itemLayer()
                .filter(Figure.Layer::fingers)
                .map(Figure.Layer::point)
                .filter(name -> figures.frame()
                        .map(frame -> frame.points().get(name))
                        .filter(point -> !point.behind())
                        .isPresent());
    }
}
