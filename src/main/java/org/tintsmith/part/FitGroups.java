package org.tintsmith.part;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * Says, for each shade of a picture, which art a ramp that fits each sprite is fitted to.
 *
 * @param groupOf maps a shade to its place in {@code art}
 * @param art the shades of each sprite, or of all the frames that share its fit. They are asked for only if a ramp fits
 */
public record FitGroups(IntUnaryOperator groupOf, List<Supplier<Shades>> art) {
    /** One fit for the whole picture. */
    public static FitGroups one(Supplier<Shades> art) {
        return new FitGroups(shade -> 0, List.of(art));
    }
}
