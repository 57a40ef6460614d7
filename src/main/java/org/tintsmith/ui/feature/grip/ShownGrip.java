package org.tintsmith.ui.feature.grip;

import java.util.function.UnaryOperator;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.PageLayout;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Angles;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;

/** A sprite's grip on the canvas, where an atlas may show the sprite turned or mirrored. */
record ShownGrip(OpenSprite sprite, UnaryOperator<Point> toPixels, UnaryOperator<Point> toTexels) {
    static ShownGrip of(PlacedSprite placed) {
        return new ShownGrip(placed.sprite(), placed.view()::toPixels, placed.view()::toTexels);
    }

    static ShownGrip onSheet(OpenSprite open, PageLayout layout, Viewport view) {
        return new ShownGrip(
                open,
                own -> view.toPixels(layout.onSheet(open.sprite(), own)),
                pixel -> layout.inSprite(open.sprite(), view.toTexels(pixel)));
    }

    Point texelsAt(Pointer pointer) {
        return toTexels.apply(pointer.pixel());
    }

    /** The sprite must have been measured. */
    Knob knob(double scale) {
        Point grip = toPixels.apply(sprite.gripPoint());
        Point ahead = toPixels.apply(Angles.along(sprite.gripPoint(), sprite.angle(), 1));
        return new Knob(grip, Angles.between(grip, ahead), scale);
    }

    /** The sprite's own angle that looks like this one on the canvas, to a whole degree. */
    double ownAngle(double shown) {
        return Math.rint(
                Angles.between(toTexels.apply(Point.ZERO), toTexels.apply(Angles.along(Point.ZERO, shown, 1))));
    }
}
