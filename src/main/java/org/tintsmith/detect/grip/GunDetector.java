package org.tintsmith.detect.grip;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Recognises a long gun: a straight back, and a grip or a magazine that hangs below it, between the stock and the
 * barrel.
 */
final class GunDetector {
    /** The trigger lies about this far along, whatever the gun. */
    private static final double TRIGGER = 1 / 3.0;

    private GunDetector() {}

    /** Empty unless the item is a gun with its stock at the start of the profile. */
    static Optional<GripCandidate> read(Profile gun, Tuning tuning) {
        int under = hang(gun, 1) > hang(gun, -1) ? 1 : -1;
        double hang = hang(gun, under);
        double receiver = gun.width(6, 11);
        boolean hangs = hang >= tuning.leastHang() && hang(gun, -under) < hang * 0.6;
        boolean straightBack = gun.reach(-under, 5, 11) - gun.reach(-under, 13, 19) < hang / 2;
        // An axe or a hoe is widest at its very end, a flail hangs farther, and a haft is thinner than a barrel.
        boolean stocked = gun.width(0, 4) < 0.8 * receiver
                && gun.width(0, 4) > gun.width(20, 24)
                && gun.width(13, 17) > 0.4 * receiver
                && hang < 0.2;
        // A barrel is neither bright like a blade nor wooden like a haft.
        boolean barrelled = gun.light(16, 24) < gun.light(0, 15) + 0.05 && gun.warmth(18, 24) < gun.warmth(0, 6) + 0.2;
        return hangs && straightBack && stocked && barrelled
                ? Optional.of(new GripCandidate(
                        gun.axis(), gun.axis().at(TRIGGER, under * gun.reach(under, 7, 9) * 0.6), 0.5))
                : Optional.empty();
    }

    /** The most that a station near the middle stands out, on one side, from the narrowest places just before and after it. */
    private static double hang(Profile gun, int side) {
        return IntStream.rangeClosed(6, 15)
                .mapToDouble(at ->
                        gun.reach(side, at, at) - Math.max(narrowest(gun, side, at - 4), narrowest(gun, side, at + 1)))
                .max()
                .orElseThrow();
    }

    private static double narrowest(Profile gun, int side, int from) {
        return IntStream.range(from, from + 4)
                .mapToDouble(at -> gun.reach(side, at, at))
                .min()
                .orElseThrow();
    }
}
