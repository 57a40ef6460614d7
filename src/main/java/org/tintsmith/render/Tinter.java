package org.tintsmith.render;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.FitGroups;
import org.tintsmith.part.Mark;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.SheetMode;

/**
 * A recipe compiled for some parts and a sheet's mode. It is a fast equivalent of {@link Recipe#lower} on each
 * texel's part, and it alone fits ramps to sprites.
 */
public final class Tinter {
    private static final int ROW_LENGTH = 1024;

    private final Recipe recipe;
    private final PartRules rules;
    private final SheetMode mode;
    private final Map<Integer, Recolor> byPart = new ConcurrentHashMap<>();
    private final @Nullable FittedSteps fitted;

    public Tinter(Recipe recipe, PartRules rules, SheetMode mode) {
        this.recipe = recipe;
        this.rules = rules;
        this.mode = mode;
        fitted = recipe.usesFit() ? new FittedSteps(recipe, rules, mode) : null;
    }

    /** Whether a texel's colour is not enough to tint it. */
    public boolean needsShades() {
        return fitted != null || recipe.usesParts();
    }

    /** The recolouring of the texels of the part with this number, with no ramp fitted. */
    public Recolor forPart(int number) {
        return byPart.computeIfAbsent(number, key -> Recolor.of(recipe.lower(rules.nameOf(number)), mode));
    }

    /** {@code map} is the picture's, and is asked for only if the recipe {@link #needsShades}. */
    public Tinted tint(PixelBuffer picture, Supplier<ShadeMap> map) {
        return needsShades() ? tint(map.get()) : new Tinted(picture, forPart(0));
    }

    public Tinted tint(ShadeMap map) {
        return Tinted.lookingUp(map, tint(map.shades(), map.groups()));
    }

    /** What one texel becomes, with ramps fitted to {@code art}. */
    public int tint(int pixel, Mark mark, Supplier<Shades> art) {
        int part = rules.numberOf(pixel, mark);
        if (fitted != null) {
            return fitted.apply(() -> new int[] {pixel}, only -> part, FitGroups.one(art))[0];
        }
        int[] tinted = new int[1];
        forPart(part).apply(new int[] {pixel}, tinted, 1);
        return tinted[0];
    }

    /** Whether any visible texel gets a different result from {@code other}. Ramps are fitted to all the shades together. */
    public boolean differsFrom(Tinter other, Shades shades) {
        FitGroups together = FitGroups.one(() -> shades);
        int[] own = tint(shades, together);
        int[] others = other.tint(shades, together);
        return IntStream.range(0, own.length)
                .anyMatch(shade -> own[shade] != others[shade] && shades.visibleCount(shade) > 0);
    }

    /** The pixel that each shade becomes. */
    public int[] tint(Shades shades, FitGroups groups) {
        if (fitted != null) {
            return fitted.apply(shades::pixels, recipe.usesParts() ? shades.partsUnder(rules) : shade -> 0, groups);
        }
        int[] table = shades.pixels();
        if (!recipe.usesParts()) {
            forPart(0).apply(shades.pixels(), table, table.length);
            return table;
        }
        for (int part = 0; part <= rules.parts().size(); part++) {
            int[] own = shades.inPart(part, rules);
            if (own.length > 0 && forPart(part) != Recolor.IDENTITY) {
                recolorSome(table, own, forPart(part));
            }
        }
        return table;
    }

    /** Gathers the pixels at these places into short rows, which stay in the processor's cache, and puts the results back. */
    private static void recolorSome(int[] pixels, int[] places, Recolor recolor) {
        int[] row = new int[Math.min(places.length, ROW_LENGTH)];
        int[] tinted = new int[row.length];
        for (int start = 0; start < places.length; start += row.length) {
            int count = Math.min(row.length, places.length - start);
            for (int i = 0; i < count; i++) {
                row[i] = pixels[places[start + i]];
            }
            recolor.apply(row, tinted, count);
            for (int i = 0; i < count; i++) {
                pixels[places[start + i]] = tinted[i];
            }
        }
    }
}
