package org.tintsmith.detect.grip;

import java.util.Map;

/**
 * The constants of the {@code auto} grip that are fitted to art. Lengths are shares of the item's length.
 *
 * @param weights scale the features so that their sum is the log of the odds that an end is the handle
 * @param leastArch how far a bow's middle lies from its tips, at least
 * @param mostUnlike how much two ends may differ and still mirror each other
 * @param leastHang how far a gun's grip or magazine hangs below it, at least
 * @param hand how far from the butt a haft is held
 */
record Tuning(Map<HandleFeature, Double> weights, double leastArch, double mostUnlike, double leastHang, double hand) {
    static final Tuning USUAL = new Tuning(
            Map.of(
                    HandleFeature.DARK,
                    8.0,
                    HandleFeature.WARM,
                    4.0,
                    HandleFeature.SLIM,
                    2.0,
                    HandleFeature.SHAFT,
                    4.5,
                    HandleFeature.GUARD,
                    2.5),
            0.035,
            0.4,
            0.08,
            0.17);
}
