package org.tintsmith.ui.canvas;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Tinter;
import org.tintsmith.sheet.Page;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Highlight;
import org.tintsmith.ui.model.Playback;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/** What the canvas shows at this moment: the current preset, or the original, a spotlight, a flash or an animation. */
public final class Preview {
    private static final int FLASH_MILLIS = 1000;
    private static final int FLASH_RISE = 50;
    private static final int FLASH_HOLD = 110;
    private static final int FLASH_FALL = 260;

    private final PresetSelection presets;
    private final Tinting tinting;
    private final Highlight highlight;
    private final ViewOptions options;
    private final Playback playback;

    public Preview(EditorModel model) {
        playback = model.playback;
        presets = model.presets;
        tinting = model.tinting;
        highlight = model.highlight;
        options = model.options;
    }

    public Playback playback() {
        return playback;
    }

    /** A sprite in the chosen presets, at the flash's strength if one is playing. */
    public Tinted tint(OpenSprite sprite) {
        return tinting.onScreen(sprite.sprite().page(), tint(sprite.sprite().pixels(), () -> tinting.shades(sprite)));
    }

    /** As for a sprite, for any picture of the sheet, in stored values. A part that is being edited is shown in its own colours. */
    public Tinted tint(PixelBuffer picture, Supplier<Optional<ShadeMap>> shades) {
        Tinted full = highlight.tint(picture, shades, recipe(highlight.isOn() ? Recipe.ORIGINAL : presets.shown()));
        if (!options.flashing.get()) {
            return full;
        }
        Tinter original = tinting.tinter(Recipe.ORIGINAL);
        Recolor from = full.source().equals(picture)
                ? original.forPart(0)
                : original.tint(shades.get().orElseThrow()).recolor();
        return full.withRecolor(to -> from.toward(to, flashStrength()));
    }

    /** A picture that was put together from a page's art, in that page's colour profile. */
    public Tinted plain(Page page, PixelBuffer picture) {
        return tinting.onScreen(page, Tinted.plain(picture));
    }

    /** A sprite in a recipe of its own, with no flash and no part highlighted. */
    public Tinted tint(OpenSprite sprite, Recipe recipe) {
        return tinting.tint(sprite, recipe(recipe));
    }

    /** Says in words which colours {@link #tint(OpenSprite)} gives. */
    public String describe() {
        if (highlight.isOn()) {
            return "Showing the part "
                    + highlight.parts().current().orElseThrow().name();
        }
        boolean isTinted = !presets.shown().steps().isEmpty() && !options.showOriginal.get() && !options.slicing.get();
        return isTinted ? "Showing " + inWords(presets.chosen().with(presets.recipe())) : "Showing the art as drawn";
    }

    /** Such as "gold metal + ruby gem". */
    public static String inWords(List<Recipe> recipes) {
        return recipes.stream()
                .map(recipe -> (recipe.name() + " " + recipe.group()).strip())
                .collect(joining(" + "));
    }

    /** The recipe that is drawn in place of this one: the original while that is asked for, and with the spotlight. */
    public Recipe recipe(Recipe wanted) {
        Recipe shown = options.showOriginal.get() ? Recipe.ORIGINAL : wanted;
        return options.spotlight.get().map(color -> spotlit(shown, color)).orElse(shown);
    }

    /** From 0 to 255, and always full unless a flash is playing. */
    public int flashStrength() {
        long time = playback.millis() % FLASH_MILLIS;
        long strength =
                Math.min(255 * time / FLASH_RISE, 255 * (FLASH_RISE + FLASH_HOLD + FLASH_FALL - time) / FLASH_FALL);
        return options.flashing.get() ? (int) Math.max(0, Math.min(255, strength)) : 255;
    }

    /** What the pointer is on, if it is on this sprite. */
    public Optional<Probe> probe(PlacedSprite placed, Pointer pointer, Recipe recipe) {
        Texel texel = placed.texelsAt(pointer).texel();
        return placed.covers(pointer)
                ? Optional.of(probe(
                        texel,
                        placed.sprite().sprite().pixelAt(texel),
                        tinting.partAt(placed.sprite(), texel),
                        Optional.of(placed.sprite()),
                        recipe))
                : Optional.empty();
    }

    public Probe probe(Texel texel, int pixel, String part, Optional<OpenSprite> sprite, Recipe recipe) {
        return new Probe(texel, pixel, tinting.tint(pixel, part, sprite, recipe), part);
    }

    private static Recipe spotlit(Recipe recipe, Rgb color) {
        Stream<Step> light = Stream.of(
                new Step(Tint.mix(Rgb.of(0x202024), 150)), new Step(Tint.mix(Rgb.of(0xfff27a), 255), Set.of(color)));
        return recipe.withSteps(Stream.concat(recipe.steps().stream(), light.map(RecipeStep::new))
                .toList());
    }
}
