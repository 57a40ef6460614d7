package org.tintsmith.render.solid;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;
import org.tintsmith.support.Angles;

/**
 * A sprite's form, ready to be drawn around its grip. The fist is always the same, and the item is turned to stand
 * upright in it.
 *
 * @param form the shape's {@link PaddedShape#formInTexels()}
 * @param content the texels that the sprite's pixels cover
 * @param angle the way that the item points as it is drawn
 */
public record HeldItem(PaddedShape shape, List<Quad> form, Rect content, Point grip, double angle)
        implements HeldPicture {
    /** The texels around the grip that the item and the arm can reach, however they are turned about the upright. */
    @Override
    public Rect extent(boolean withFist, boolean swinging) {
        double arm = (withFist ? -Fist.ELBOW_X : 1) * shape.texelsPerBase();
        double across = arm;
        double above = arm / 2;
        double below = arm / 2;
        // The rotation is computed once for all corners, since this runs several times in each frame.
        Point perX = Angles.turned(new Point(1, 0), 90 - angle);
        for (Quad side : form.subList(Math.min(2, form.size()), form.size())) {
            Quad.Corner corner = side.corners().get(0);
            double x = corner.x() - grip.x();
            double y = corner.y() - grip.y();
            Point upright = new Point(x * perX.x() - y * perX.y(), y * perX.x() + x * perX.y());
            across = Math.max(across, Math.abs(upright.x()));
            above = Math.max(above, -upright.y());
            below = Math.max(below, upright.y());
        }
        int up = (int) Math.ceil(above + (swinging ? arm * 0.6 : across / 4));
        int down = (int) Math.ceil(below + (swinging ? arm * 0.8 : across / 4));
        int side = (int) Math.ceil(swinging ? Math.max(across * 1.4, above * 0.9) : across * 1.15);
        return new Rect(-side, -up, 2 * side, up + down);
    }

    /** Draws the item with its grip at the view's origin. */
    @Override
    public void draw(
            PixelBuffer frame, PixelBuffer texture, Viewport view, Pose pose, boolean withFist, boolean outlined) {
        Rasteriser.draw(frame, faces(new Face.Skin(texture, content, outlined), view, pose, withFist));
    }

    @Override
    public Rect reach(Pose pose, boolean withFist) {
        return Face.pixelsOf(faces(Boxes.SKIN, Viewport.ACTUAL_SIZE, pose, withFist));
    }

    private List<Face> faces(Face.Skin skin, Viewport view, Pose pose, boolean withFist) {
        Transform hand = Transform.scale(shape.texelsPerBase());
        Vector elbow = hand.apply(new Vector(Fist.ELBOW_X, 0, 0));
        Transform camera = Transform.move(-elbow.x(), -elbow.y())
                .then(Transform.roll(pose.swing()))
                .then(Transform.move(elbow.x(), elbow.y()))
                .then(pose.camera(view));
        Transform item = Transform.move(-grip.x(), -grip.y())
                .then(Transform.roll(angle - 90))
                .then(camera);

        List<Face> faces = new ArrayList<>(Face.of(form, item, skin));
        if (withFist) {
            faces.addAll(Face.of(Fist.QUADS, hand.then(camera), Boxes.SKIN));
        }
        return faces;
    }
}
