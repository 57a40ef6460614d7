package org.tintsmith.ui.model;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Tinted;
import org.tintsmith.tint.Tint;

/** Shows the part that is being edited, by dimming the rest of the art. */
public record Highlight(PartSelection parts, Tinting tinting, ViewOptions options) {
    /** The rest is dimmed to dark purple, since grey would look like metal. */
    private static final int[] DUSK_BY_LUMA = IntStream.range(0, 256)
            .map(luma -> Tint.mix(Rgb.of(0x241c48), 208).apply(luma * 0x010101))
            .toArray();

    private static final int DIMMED_OPACITY = 215;

    public boolean isOn() {
        return options.inspector.get().has(Inspector.Trait.HIGHLIGHTS_PART)
                && options.highlighting.get()
                && parts.current().isPresent()
                && !options.showOriginal.get();
    }

    /** The name of the part that is shown, if one is. */
    public Optional<String> part() {
        return parts.current().filter(current -> isOn()).map(Part::name);
    }

    /** From now on, choosing a preset shows it undimmed, until work on a part goes on. */
    void yieldTo(PresetSelection presets) {
        Signal.onChange(() -> options.highlighting.set(false), presets.picked());
        Signal.onChange(() -> options.highlighting.set(true), parts.changed(), options.inspector, options.tool);
    }

    /** A sprite under a recipe, highlighted if a part is being edited. */
    public Tinted tint(OpenSprite sprite, Recipe recipe) {
        return tinting.onScreen(
                sprite.sprite().page(), tint(sprite.sprite().pixels(), () -> tinting.shades(sprite), recipe));
    }

    /** In stored values. */
    public Tinted tint(PixelBuffer picture, Supplier<Optional<ShadeMap>> shades, Recipe recipe) {
        return (isOn() ? shades.get() : Optional.<ShadeMap>empty())
                .map(map -> highlighted(map, recipe))
                .orElseGet(() -> tinting.tint(picture, shades, recipe));
    }

    private Tinted highlighted(ShadeMap map, Recipe recipe) {
        int[] table = tinting.tinter(recipe).tint(map.shades(), map.groups());
        IntUnaryOperator partOf = map.shades().partsUnder(parts.rules());
        int current = parts.index() + 1;
        for (int shade = 0; shade < table.length; shade++) {
            if (partOf.applyAsInt(shade) != current) {
                table[shade] = Argb.multiply(Argb.alpha(table[shade]), DIMMED_OPACITY) << 24
                        | DUSK_BY_LUMA[Argb.luma(table[shade])];
            }
        }
        return Tinted.lookingUp(map, table);
    }
}
