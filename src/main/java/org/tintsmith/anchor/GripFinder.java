package org.tintsmith.anchor;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;

/** Finds the {@code auto} grip from a sprite's pixels alone. */
final class GripFinder {
    private static final double SURE = 0.5;
    /** Items are more often drawn pointing up than down. This only breaks near ties. */
    private static final double UPRIGHT = 0.15;

    private GripFinder() {}

    static FoundGrip find(Sprite sprite) {
        return find(sprite, Cue.weights());
    }

    static FoundGrip find(Sprite sprite, double[] weights) {
        Body body = Body.of(Miniature.of(sprite));
        if (body.mask().count() == 0) {
            Point center = new Point(sprite.width() / 2.0, sprite.height() / 2.0);
            return new FoundGrip(
                    new FoundGrip.Hold(center, 90),
                    new FoundGrip.Hold(center, 270),
                    sprite.shape(),
                    center,
                    center,
                    center,
                    "There is nothing to hold.");
        }
        Optional<Reading> bow = Bow.read(body);
        if (bow.isPresent()) {
            Reading held = bow.get();
            return found(sprite, body, held, new Reading(held.axis().reversed(), held.grip(), held.neck()), "");
        }
        Axis axis = Axis.through(body.mask());
        Profile start = new Profile(body, axis);
        Profile end = new Profile(body, axis.reversed());
        double lead = 0;
        for (Cue cue : Cue.values()) {
            lead += weights[cue.ordinal()] * (cue.at(start) - cue.at(end));
        }
        boolean fromStart = lead - UPRIGHT * axis.dy() >= 0;
        return found(
                sprite,
                body,
                Reading.hafted(fromStart ? start : end),
                Reading.hafted(fromStart ? end : start),
                Math.abs(lead) < SURE ? "The grip may be on the blade." : "");
    }

    private static FoundGrip found(Sprite sprite, Body body, Reading held, Reading swapped, String doubt) {
        Miniature art = body.art();
        Axis axis = held.axis();
        return new FoundGrip(
                hold(body, held),
                hold(body, swapped),
                body.shape(sprite),
                art.toSprite(axis.start()),
                art.toSprite(axis.at(held.neck(), 0)),
                art.toSprite(axis.at(1, 0)),
                doubt);
    }

    private static FoundGrip.Hold hold(Body body, Reading reading) {
        Miniature art = body.art();
        Point exact = art.toSprite(reading.grip());
        Point grip = new Point(Math.rint(exact.x() * 2) / 2, Math.rint(exact.y() * 2) / 2);
        if (!body.mask().has(art.column(grip.texel().x()), art.row(grip.texel().y()))) {
            Texel nearest = Collections.min(
                    body.mask().texels(),
                    Comparator.comparingDouble(texel -> Axis.squaredDistance(texel.center(), reading.grip())));
            grip = art.source(nearest.x(), nearest.y()).center();
        }
        double angle = Angles.between(
                art.toSprite(reading.axis().start()),
                art.toSprite(reading.axis().at(1, 0)));
        return new FoundGrip.Hold(grip, Angles.normalized(Math.rint(angle)));
    }
}
