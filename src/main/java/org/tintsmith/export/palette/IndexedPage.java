package org.tintsmith.export.palette;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.Picture;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.PageFits;
import org.tintsmith.render.Tinter;
import org.tintsmith.sheet.Sprite;

/** A page as numbers, and the column that each number stands for. */
record IndexedPage(PixelBuffer numbers, List<Column> columns) {
    /** Reads the whole page, and takes as much memory as its pixels do. */
    static IndexedPage of(ChosenSprites selection, OpenSheet sheet, int page, SheetLooks looks) {
        List<Sprite> sprites = sheet.sheet().spritesOn(page);
        ShadeMap map = looks.fitted().isEmpty()
                ? sheet.shades(sheet.sheet().pages().get(page), sprites)
                : PageFits.shades(sheet, page);
        Shades shades = map.shades();
        Map<Integer, int[]> fitted = new HashMap<>();
        looks.fitted()
                .forEach((row, recipe) -> fitted.put(
                        row, new Tinter(recipe, looks.rules(), sheet.entry().mode()).tint(shades, map.groups())));
        IntUnaryOperator partOf = shades.partsUnder(looks.rules());
        IntFunction<Column> columnOf = number -> {
            int shade = number % shades.size();
            return Argb.alpha(shades.pixel(shade)) == 0
                    ? Column.CLEAR
                    : new Column(
                            shades.pixel(shade),
                            looks.numbers().get(partOf.applyAsInt(shade)),
                            sheet.entry().mode(),
                            number == shade,
                            looks.rows(),
                            number == shade ? resultsOf(shade, fitted) : Map.of());
        };
        if (!selection.isPartial()) {
            return new IndexedPage(
                    map.numbers(),
                    IntStream.range(0, shades.size()).mapToObj(columnOf).toList());
        }
        // A texel outside the chosen sprites is numbered after all the shades.
        PixelBuffer numbers = map.numbers().map(shade -> shade + shades.size());
        sprites.stream()
                .filter(sprite -> selection.chosen().test(sheet.open(sprite)))
                .map(sprite -> sprite.frame().stored())
                .forEach(area -> numbers.paste(map.numbers().region(area), area.x(), area.y()));
        BitSet used = new BitSet();
        Arrays.stream(numbers.toArray()).forEach(used::set);
        return new IndexedPage(
                numbers,
                IntStream.range(0, 2 * shades.size())
                        .mapToObj(number -> used.get(number) ? columnOf.apply(number) : Column.CLEAR)
                        .toList());
    }

    private static Map<Integer, Integer> resultsOf(int shade, Map<Integer, int[]> tablesByRow) {
        return tablesByRow.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, row -> row.getValue()[shade]));
    }

    /** The index picture: R + 256 G is the column's place, and B its part. */
    Picture picture(Palettes palettes) {
        int[] table = columns.stream()
                .mapToInt(column -> {
                    int place = palettes.placeOf(column);
                    return Argb.pack(255, place % 256, place / 256, column.part());
                })
                .toArray();
        return Picture.of(numbers).recolored((from, to, count) -> {
            for (int i = 0; i < count; i++) {
                to[i] = table[from[i]];
            }
        });
    }
}
