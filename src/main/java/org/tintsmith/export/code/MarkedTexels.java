package org.tintsmith.export.code;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;

/** The visible texels that paint or a layer puts in another part than their colour would. A shader misjudges only these. */
final class MarkedTexels {
    /** Texels of the part {@code actual}, which a shader takes for the part {@code byColor}. */
    private record Mistake(String sheet, String actual, String byColor, SheetMode mode) {}

    /** For each mistake, its pixels, each with the first sprite that has it. */
    private final Map<Mistake, Map<Integer, OpenSprite>> mistakes = new LinkedHashMap<>();

    MarkedTexels(List<Part> parts, List<OpenSprite> art, Progress progress) {
        Map<String, PartRules> rules = new HashMap<>();
        boolean layered = parts.stream().anyMatch(part -> !part.layers().isEmpty());
        for (OpenSprite sprite : art) {
            progress.advance(0, 0);
            if (layered || !sprite.settings().paint().isEmpty()) {
                add(
                        sprite,
                        rules.computeIfAbsent(sprite.sheetName(), sheet -> new PartRules(Part.onSheet(parts, sheet))));
            }
        }
    }

    /** A sprite on which the recipe gives another result when parts are judged by colour alone. */
    Optional<OpenSprite> spriteSpoiledBy(Recipe recipe) {
        return mistakes.entrySet().stream()
                .flatMap(entry -> spoiled(recipe, entry.getKey(), entry.getValue()).stream())
                .findFirst();
    }

    private static Optional<OpenSprite> spoiled(Recipe recipe, Mistake mistake, Map<Integer, OpenSprite> pixels) {
        Preset right = recipe.lower(mistake.actual);
        Preset shaded = recipe.lower(mistake.byColor);
        if (right.equals(shaded) || !recipe.sheets().includes(mistake.sheet)) {
            return Optional.empty();
        }
        return pixels.entrySet().stream()
                .filter(pixel ->
                        right.apply(pixel.getKey(), mistake.mode) != shaded.apply(pixel.getKey(), mistake.mode))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private void add(OpenSprite sprite, PartRules rules) {
        Shades shades = sprite.shades().shades();
        for (int shade = 0; shade < shades.size(); shade++) {
            int pixel = shades.pixel(shade);
            int actual = rules.numberOf(pixel, shades.mark(shade));
            int byColor = rules.numberOf(pixel, Mark.NONE);
            if (actual != byColor && shades.visibleCount(shade) > 0) {
                mistakes.computeIfAbsent(
                                new Mistake(
                                        sprite.sheetName(), rules.nameOf(actual), rules.nameOf(byColor), sprite.mode()),
                                added -> new LinkedHashMap<>())
                        .putIfAbsent(pixel, sprite);
            }
        }
    }
}
