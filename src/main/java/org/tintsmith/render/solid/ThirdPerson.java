package org.tintsmith.render.solid;

import static org.tintsmith.render.solid.Boxes.box;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;
import org.tintsmith.render.solid.Boxes.Stuff;
import org.tintsmith.shape.Quad;

/**
 * An item in the right hand of a figure of a Minecraft player's size, in sixteenths of a block. The grip is the origin, and
 * from the front the figure faces right.
 */
public record ThirdPerson(HeldItem item, ItemModel model) implements HeldPicture {
    /** How far the game lifts an arm that holds something. */
    private static final double ARM_LIFT = 18;

    /** The game's space for a held item, as it lies from the shoulder of an arm that hangs down. */
    private static final Transform HAND =
            new Transform(new Vector(0, 0, 1), new Vector(1, 0, 0), new Vector(0, -1, 0), new Vector(2, 10, 1));

    /** The body's origin is its neck. */
    private static final Vector SHOULDER = new Vector(0, 2, 5);

    private static final List<Quad> ARM = quads(box(-2, -2, 2, 3, 2, Stuff.SLEEVE), box(-2, 3, 2, 10, 2, Stuff.SKIN));
    private static final List<Quad> EYE = quads(box(4, -4, 4.1, -2.5, 0.5, Stuff.DARK_CLOTH));
    private static final List<Quad> BODY = quads(
            box(-4, -8, 4, -6, 4, Stuff.HAIR),
            box(-4, -6, -1, 0, 4, Stuff.HAIR),
            box(-1, -6, 4, 0, 4, Stuff.SKIN),
            box(-2, 0, 2, 12, 4, Stuff.SLEEVE),
            box(-2, 12, 2, 24, 4, Stuff.DARK_CLOTH));

    private static final Vector GRIP = arm(0).apply(HAND.apply(HandView.THIRD_PERSON.hand()));

    /** Around the whole figure, from the grip. */
    private static final Rect FIGURE = new Rect(-9, -20, 18, 36);

    /** It does not depend on the pose, so the view stands still as it is turned. */
    @Override
    public Rect extent(boolean withHolder, boolean swinging) {
        Transform held = toArm().then(arm(0)).then(Transform.move(GRIP.times(-1)));
        // The front and the back take in the sprite's clear margin, so only the sides count.
        Rect side = item.form().stream()
                .skip(2)
                .flatMap(quad -> quad.corners().stream())
                .map(corner -> held.apply(Vector.of(corner)))
                .map(corner -> new Rect((int) corner.x() - 1, (int) corner.y() - 1, 2, 2))
                .reduce(withHolder ? FIGURE : new Rect(-1, -1, 2, 2), Rect::union);
        int across = Math.max(-side.x(), side.right());
        int extra = across / (swinging ? 2 : 8);
        return new Rect(-across, side.y() - extra, 2 * across, side.height() + 2 * extra);
    }

    @Override
    public Rect reach(Pose pose, boolean withHolder) {
        return Face.pixelsOf(faces(Boxes.SKIN, Viewport.ACTUAL_SIZE, pose, withHolder));
    }

    @Override
    public void draw(
            PixelBuffer frame, PixelBuffer texture, Viewport view, Pose pose, boolean withHolder, boolean outlined) {
        Rasteriser.draw(frame, faces(new Face.Skin(texture, item.content(), outlined), view, pose, withHolder));
    }

    private List<Face> faces(Face.Skin skin, Viewport view, Pose pose, boolean withHolder) {
        Transform camera = Transform.move(GRIP.times(-1)).then(pose.camera(view));
        Transform arm = arm(pose.swing()).then(camera);
        List<Face> faces = new ArrayList<>(Face.of(item.form(), toArm().then(arm), skin));
        if (withHolder) {
            faces.addAll(Face.of(ARM, sideways(1).then(arm), Boxes.SKIN));
            faces.addAll(Face.of(ARM, Transform.move(new Vector(0, 2, -6)).then(camera), Boxes.SKIN));
            faces.addAll(Face.of(BODY, camera, Boxes.SKIN));
            faces.addAll(Face.of(EYE, sideways(2).then(camera), Boxes.SKIN));
            faces.addAll(Face.of(EYE, sideways(-2).then(camera), Boxes.SKIN));
        }
        return faces;
    }

    private Transform toArm() {
        return model.toHand(HandView.THIRD_PERSON, item.shape().texelsPerBase()).then(HAND);
    }

    private static Transform arm(double swing) {
        return Transform.roll(swing - ARM_LIFT).then(Transform.move(SHOULDER));
    }

    private static Transform sideways(double distance) {
        return Transform.move(new Vector(0, 0, distance));
    }

    @SafeVarargs
    private static List<Quad> quads(Stream<Quad>... boxes) {
        List<Quad> quads = new ArrayList<>();
        for (Stream<Quad> box : boxes) {
            box.forEach(quads::add);
        }
        return List.copyOf(quads);
    }
}
