package org.tintsmith.render;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.Mark;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.SheetMode;

/**
 * A recipe compiled for some parts and a sheet's mode. It is a fast equivalent of {@link Recipe#lower} on each
 * texel's part.
 */
public final class Tinter {
    private final Recipe recipe;
    private final PartRules rules;
    private final SheetMode mode;
    private final Map<Integer, Recolor> byPart = new ConcurrentHashMap<>();

    public Tinter(Recipe recipe, PartRules rules, SheetMode mode) {
        this.recipe = recipe;
        this.rules = rules;
        this.mode = mode;
    }

    public boolean usesParts() {
        return recipe.usesParts();
    }

    /** The recolouring of the texels of the part with this number. */
    public Recolor forPart(int number) {
        return byPart.computeIfAbsent(number, key -> Recolor.of(recipe.lower(rules.nameOf(number)), mode));
    }

    /** {@code map} is the picture's, and is asked for only if the recipe uses parts. */
    public Tinted tint(PixelBuffer picture, Supplier<ShadeMap> map) {
        return usesParts() ? tint(map.get()) : new Tinted(picture, forPart(0));
    }

    public Tinted tint(ShadeMap map) {
        return Tinted.lookingUp(map, tint(map.shades()));
    }

    /** What one texel becomes. */
    public int tint(int pixel, Mark mark) {
        int[] tinted = new int[1];
        forPart(rules.numberOf(pixel, mark)).apply(new int[] {pixel}, tinted, 1);
        return tinted[0];
    }

    /** Whether any visible texel gets a different result from {@code other}. */
    public boolean differsFrom(Tinter other, Shades shades) {
        int[] own = tint(shades);
        int[] others = other.tint(shades);
        return IntStream.range(0, own.length)
                .anyMatch(shade -> own[shade] != others[shade] && shades.visibleCount(shade) > 0);
    }

    /** The pixel that each shade becomes. */
    public int[] tint(Shades shades) {
        IntUnaryOperator partOf = usesParts() ? shades.partsUnder(rules) : shade -> 0;
        int[] sizes = new int[rules.parts().size() + 1];
        for (int shade = 0; shade < shades.size(); shade++) {
            sizes[partOf.applyAsInt(shade)]++;
        }
        // Each part's shades are gathered into one row, recoloured together, and then put back in the same
        // order.
        int[][] pixels = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        int[] next = new int[pixels.length];
        for (int shade = 0; shade < shades.size(); shade++) {
            int part = partOf.applyAsInt(shade);
            pixels[part][next[part]++] = shades.pixel(shade);
        }
        for (int part = 0; part < pixels.length; part++) {
            if (pixels[part].length > 0) {
                int[] own = pixels[part];
                pixels[part] = new int[own.length];
                forPart(part).apply(own, pixels[part], own.length);
            }
        }
        Arrays.fill(next, 0);
        int[] table = new int[shades.size()];
        for (int shade = 0; shade < table.length; shade++) {
            int part = partOf.applyAsInt(shade);
            table[shade] = pixels[part][next[part]++];
        }
        return table;
    }
}
