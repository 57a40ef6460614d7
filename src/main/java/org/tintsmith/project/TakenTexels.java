package org.tintsmith.project;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;

/**
 * The texels of one sheet that an edit has moved out of one part and into another.
 *
 * @param from the name of the part that lost them
 * @param examples the first few of the sprites, with all their other texels faded
 */
public record TakenTexels(String sheet, String from, long count, List<Sprite> sprites, List<PixelBuffer> examples) {
    private static final int MAX_EXAMPLES = 5;
    private static final int FADED_ALPHA = 48;

    /** What the part {@code taker} holds now, of these sprites, that was another's before. A part that has gone lost nothing. */
    public static List<TakenTexels> find(
            OpenSheet sheet, List<Sprite> sprites, List<Part> before, List<Part> after, String taker) {
        String name = sheet.entry().name();
        PartRules old = new PartRules(Part.onSheet(before, name));
        PartRules now = new PartRules(Part.onSheet(after, name));
        Set<String> others = now.parts().stream()
                .map(Part::name)
                .filter(part -> !part.equals(taker))
                .collect(Collectors.toSet());
        if (others.isEmpty() || old.parts().equals(now.parts())) {
            return List.of();
        }
        Map<String, TakenTexels> byLoser = new LinkedHashMap<>();
        for (Sprite sprite : sprites) {
            ShadeMap map = sheet.open(sprite).shades();
            Shades shades = map.shades();
            Map<String, Set<Integer>> moved = new HashMap<>();
            for (int shade = 0; shade < shades.size(); shade++) {
                String from = old.nameOf(old.numberOf(shades.pixel(shade), shades.mark(shade)));
                if (shades.visibleCount(shade) > 0
                        && others.contains(from)
                        && now.nameOf(now.numberOf(shades.pixel(shade), shades.mark(shade)))
                                .equals(taker)) {
                    moved.computeIfAbsent(from, added -> new HashSet<>()).add(shade);
                }
            }
            moved.forEach((from, taken) -> byLoser.put(
                    from,
                    byLoser.getOrDefault(from, new TakenTexels(name, from, 0, List.of(), List.of()))
                            .plus(sprite, map, taken)));
        }
        return List.copyOf(byLoser.values());
    }

    private TakenTexels plus(Sprite sprite, ShadeMap map, Set<Integer> taken) {
        return new TakenTexels(
                sheet,
                from,
                count + taken.stream().mapToLong(map.shades()::visibleCount).sum(),
                Lists.appended(sprites, sprite),
                examples.size() < MAX_EXAMPLES ? Lists.appended(examples, example(map, taken)) : examples);
    }

    private static PixelBuffer example(ShadeMap map, Set<Integer> taken) {
        return map.numbers().map(shade -> {
            int pixel = map.shades().pixel(shade);
            return taken.contains(shade)
                    ? pixel | Argb.ALPHA_MASK
                    : Argb.multiply(Argb.alpha(pixel), FADED_ALPHA) << 24 | (pixel & Argb.RGB_MASK);
        });
    }
}
