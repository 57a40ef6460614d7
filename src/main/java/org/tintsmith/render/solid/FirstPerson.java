package org.tintsmith.render.solid;

import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Viewport;

/** An item as its Minecraft player sees it, on a 16:9 screen whose middle is the origin. The game draws no arm there. */
public record FirstPerson(HeldItem item, ItemModel model) implements HeldPicture {
    private static final Rect SCREEN = new Rect(-16, -9, 32, 18);

    /** The game draws the hand at a vertical field of view of 70 degrees, whatever the player has chosen. */
    private static final double FOCAL_LENGTH = SCREEN.height() / 2.0 / Math.tan(Math.toRadians(35));

    /** Where the right hand rests before the eye, in sixteenths of a block. */
    private static final Vector HAND = new Vector(0.56, -0.52, -0.72).times(16);

    private static final int SKY = 0xff8fb0d4;
    private static final int GROUND = 0xff62805a;
    private static final int CROSSHAIR = 0xfff4f4f4;

    @Override
    public Rect extent(boolean withHolder, boolean swinging) {
        return SCREEN;
    }

    @Override
    public Rect reach(Pose pose, boolean withHolder) {
        return SCREEN;
    }

    /** Of the pose, only the swing counts. */
    @Override
    public void draw(
            PixelBuffer frame, PixelBuffer texture, Viewport view, Pose pose, boolean withHolder, boolean outlined) {
        Rect screen = view.toPixels(SCREEN);
        fill(frame, view.toPixels(new Rect(SCREEN.x(), SCREEN.y(), SCREEN.width(), SCREEN.height() / 2)), SKY);
        fill(frame, view.toPixels(new Rect(SCREEN.x(), 0, SCREEN.width(), SCREEN.height() / 2)), GROUND);
        int arm = Math.max(1, screen.height() / 60);
        fill(frame, new Rect((int) view.x() - arm, (int) view.y() - 1, 2 * arm, 2), CROSSHAIR);
        fill(frame, new Rect((int) view.x() - 1, (int) view.y() - arm, 2, 2 * arm), CROSSHAIR);

        Transform toEye = model.toHand(HandView.FIRST_PERSON, item.shape().texelsPerBase())
                .then(Transform.pitch(pose.swing()))
                .then(Transform.move(HAND))
                .then(Transform.scale(new Vector(1, -1, 1)));
        new PerspectiveRasteriser(view.x(), view.y(), FOCAL_LENGTH * view.zoom())
                .draw(
                        frame,
                        screen.intersection(frame.bounds()),
                        item.form(),
                        toEye,
                        new Face.Skin(texture, item.content(), outlined));
    }

    private static void fill(PixelBuffer frame, Rect area, int color) {
        Rect shown = area.intersection(frame.bounds());
        if (!shown.isEmpty()) {
            frame.region(shown).fill(color);
        }
    }
}
