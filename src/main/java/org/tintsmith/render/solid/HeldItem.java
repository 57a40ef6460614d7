package org.tintsmith.render.solid;

import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;

/**
 * A sprite's form, ready to be drawn around its grip.
 *
 * @param form the shape's {@link PaddedShape#formInTexels()}
 * @param texture the sprite's pixels, tinted, which cover {@code content}
 */
public record HeldItem(PaddedShape shape, List<Quad> form, PixelBuffer texture, Rect content, Point grip) {
    /** The texels around the grip that the item and the arm can reach, however they are turned about the upright. */
    public Rect extent(boolean withFist, boolean swinging) {
        Rect bounds = shape.bounds();
        double arm = (withFist ? -Fist.ELBOW_X : 1) * shape.texelsPerBase();
        double across = Math.max(arm, Math.max(grip.x() - bounds.x(), bounds.right() - grip.x()));
        double lift = swinging ? across * 0.75 : across / 6;
        int up = (int) Math.ceil(Math.max(arm / 2, grip.y() - bounds.y()) + lift);
        int down = (int) Math.ceil(Math.max(arm * 0.8, bounds.bottom() - grip.y()) + lift);
        int side = (int) Math.ceil(across * (swinging ? 1.4 : 1));
        return new Rect(-side, -up, 2 * side, up + down);
    }

    /** Draws the item with its grip at the view's origin. */
    public void draw(Rasteriser target, Viewport view, Pose pose, boolean withFist, boolean outlined) {
        double base = shape.texelsPerBase();
        Point toMass = shape.centroid().plus(-grip.x(), -grip.y());
        // The fist closes around the line from the grip to the item's mass. A thing held by its middle stands upright.
        double lean = toMass.distanceTo(Point.ZERO) < base ? 0 : Math.toDegrees(Math.atan2(toMass.x(), -toMass.y()));
        // The arm comes from below, as in a first-person game.
        boolean armFromRight = lean > -10;
        Transform hand = Transform.scale(base)
                .then(Transform.yaw(armFromRight ? 180 : 0))
                .then(Transform.roll(lean));
        Vector elbow = hand.apply(new Vector(Fist.ELBOW_X, 0, 0));
        Transform camera = Transform.move(-elbow.x(), -elbow.y())
                .then(Transform.roll(armFromRight ? -pose.swing() : pose.swing()))
                .then(Transform.move(elbow.x(), elbow.y()))
                .then(Transform.yaw(pose.yaw()))
                .then(Transform.pitch(pose.pitch()))
                .then(Transform.scale(view.zoom()))
                .then(Transform.move(view.x(), view.y()));
        Transform item = Transform.move(-grip.x(), -grip.y()).then(camera);
        form.forEach(quad -> target.draw(quad, item, texture, content, outlined));
        if (withFist) {
            Transform arm = hand.then(camera);
            Fist.QUADS.forEach(quad -> target.draw(quad, arm, Fist.TEXTURE, Fist.TEXTURE.bounds(), false));
        }
    }
}
