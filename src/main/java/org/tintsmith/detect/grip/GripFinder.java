package org.tintsmith.detect.grip;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;

/** Finds the {@code auto} grip from a sprite's pixels alone. The package's comment tells the rule in plain words. */
final class GripFinder {
    /** How much stricter the limits are under which a bow is read again. */
    private static final double STRICTER = 1.33;
    /** Items are more often drawn pointing up than down. This is small, so that it only breaks near ties. */
    private static final double UPRIGHT_LEAD = 0.5;
    /** A hand closes around nothing wider than this share of the item's length. */
    private static final double WIDEST_HANDLE = 0.33;

    private final Sprite sprite;
    private final Body body;
    private final Profile start;
    private final Profile end;

    /** {@code art} must not be empty. */
    GripFinder(Sprite sprite, Miniature art) {
        this.sprite = sprite;
        body = Body.of(art);
        Axis axis = AxisSearch.through(body.core());
        start = new Profile(body, axis);
        end = new Profile(body, axis.reversed());
    }

    static FoundGrip find(Sprite sprite) {
        Miniature art = Miniature.of(sprite);
        if (art.isEmpty()) {
            Point center = new Point(sprite.width() / 2.0, sprite.height() / 2.0);
            return new FoundGrip(
                    new FoundGrip.Hold(center, 90),
                    new FoundGrip.Hold(center, 270),
                    sprite.shape(),
                    center,
                    center,
                    center,
                    "There is too little here to hold.",
                    null);
        }
        return new GripFinder(sprite, art).find(Tuning.USUAL);
    }

    FoundGrip find(Tuning tuning) {
        return BowDetector.read(body, tuning)
                .map(bow -> found(bow, bow.reversed(), doubtAboutBow(tuning)).withOuterSide(true))
                .or(() -> asGun(start, end, tuning))
                .or(() -> asGun(end, start, tuning))
                .orElseGet(() -> asHafted(tuning));
    }

    private Optional<FoundGrip> asGun(Profile stock, Profile muzzle, Tuning tuning) {
        return GunDetector.read(stock, tuning)
                .map(gun -> found(
                        gun,
                        GripCandidate.hafted(muzzle, tuning),
                        "This looks like a gun, but what hangs below may be a blade."))
                .map(gun -> gun.withOuterSide(gun.isHeldClockwise()));
    }

    private FoundGrip asHafted(Tuning tuning) {
        EndChoice forward = new EndChoice(start, end, tuning);
        EndChoice choice = forward.lead() - UPRIGHT_LEAD * start.axis().dy() >= 0 ? forward : forward.reversed();
        Profile held = choice.held();
        Profile other = choice.other();
        if (choice.isNearTie() && held.unlikeness() < tuning.mostUnlike() / 2) {
            return found(GripCandidate.balanced(held), GripCandidate.balanced(other), "Both ends look alike.");
        }
        return found(GripCandidate.hafted(held, tuning), GripCandidate.hafted(other, tuning), doubtAbout(choice));
    }

    private String doubtAbout(EndChoice choice) {
        if (choice.held().width(2, 4) > WIDEST_HANDLE) {
            return "Nothing here is slim enough to be a handle.";
        }
        if (choice.isNearTie()) {
            return "The grip may be on the blade.";
        }
        return choice.isConfirmed(body) ? "" : "The other end may be the handle.";
    }

    /** A bow is sure only if it is still one under stricter limits. */
    private String doubtAboutBow(Tuning tuning) {
        Tuning strict = new Tuning(
                tuning.weights(),
                tuning.leastArch() * STRICTER,
                tuning.mostUnlike() / STRICTER,
                tuning.leastHang(),
                tuning.hand());
        return BowDetector.read(body, strict).isPresent() ? "" : "This looks like a bow, but may be a curved blade.";
    }

    private FoundGrip found(GripCandidate held, GripCandidate swapped, String doubt) {
        Miniature art = body.art();
        Axis axis = held.axis();
        PaddedShape shape = body.shape(sprite);
        return new FoundGrip(
                hold(held, shape),
                hold(swapped, shape),
                shape,
                art.toSprite(axis.start()),
                art.toSprite(axis.at(held.neck(), 0)),
                art.toSprite(axis.at(1, 0)),
                doubt,
                null);
    }

    private FoundGrip.Hold hold(GripCandidate candidate, PaddedShape shape) {
        Miniature art = body.art();
        Point exact = art.toSprite(candidate.grip());
        Point grip = new Point(Math.rint(exact.x() * 2) / 2, Math.rint(exact.y() * 2) / 2);
        if (!isWithin(shape, grip)) {
            Texel nearest = Collections.min(
                    body.core().texels(),
                    Comparator.comparingDouble(texel -> Axis.squaredDistance(texel.center(), candidate.grip())));
            grip = art.source(nearest.x(), nearest.y()).center();
        }
        double angle = Angles.between(
                art.toSprite(candidate.axis().start()),
                art.toSprite(candidate.axis().at(1, 0)));
        return new FoundGrip.Hold(grip, Angles.normalized(Math.rint(angle)));
    }

    /** Whether every texel that meets at a point belongs to the shape. */
    private static boolean isWithin(PaddedShape shape, Point point) {
        return Stream.of(
                        point.plus(-0.25, -0.25),
                        point.plus(0.25, -0.25),
                        point.plus(-0.25, 0.25),
                        point.plus(0.25, 0.25))
                .map(Point::texel)
                .allMatch(texel -> shape.opaque(texel.x(), texel.y()));
    }
}
