package org.tintsmith.part;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.tintsmith.image.PixelBuffer;

/**
 * A picture in which each texel is an index into {@link Shades}. It does not depend on the parts' rules, so
 * changing them needs no pass over the texels, and applying a preset is one look-up for each texel.
 */
public record ShadeMap(PixelBuffer numbers, Shades shades, FitGroups groups) {
    /** The map of a picture that is fitted to itself. */
    public static ShadeMap of(PixelBuffer picture, Optional<Marks> marks) {
        Shades.Builder builder = new Shades.Builder();
        int[] kinds = marks.map(Marks::kinds).orElse(List.of(Mark.NONE)).stream()
                .mapToInt(builder::kindOf)
                .toArray();
        PixelBuffer numbers = number(picture, marks.map(Marks::places), place -> kinds[place], builder);
        Shades shades = builder.build();
        return new ShadeMap(numbers, shades, FitGroups.one(() -> shades));
    }

    public ShadeMap fittedTo(Supplier<Shades> art) {
        return new ShadeMap(numbers, shades, FitGroups.one(art));
    }

    /**
     * This picture with a shade of its own for each group that has it.
     *
     * @param groupByTexel each texel's place in {@code art}
     */
    public ShadeMap splitBy(PixelBuffer groupByTexel, List<Shades> art) {
        Shades.Builder pairs = new Shades.Builder();
        PixelBuffer split = number(numbers, Optional.of(groupByTexel), group -> group, pairs);
        int[] groupByShade = pairs.kindByShade();
        return new ShadeMap(
                split,
                pairs.buildFrom(shades),
                new FitGroups(
                        shade -> groupByShade[shade],
                        art.stream().<Supplier<Shades>>map(each -> () -> each).toList()));
    }

    /** The number of a texel's part. */
    public int partAt(int x, int y, PartRules rules) {
        return shades.partsUnder(rules).applyAsInt(numbers.get(x, y));
    }

    private static PixelBuffer number(
            PixelBuffer picture, Optional<PixelBuffer> labels, IntUnaryOperator kindOf, Shades.Builder shades) {
        int width = picture.width();
        PixelBuffer numbers = new PixelBuffer(width, picture.height());
        int[] row = new int[width];
        int[] places = new int[width];
        for (int y = 0; y < picture.height(); y++) {
            picture.readRow(0, y, row, width);
            if (labels.isPresent()) {
                labels.get().readRow(0, y, places, width);
            }
            int start = 0;
            while (start < width) {
                int end = start + 1;
                while (end < width && row[end] == row[start] && places[end] == places[start]) {
                    end++;
                }
                Arrays.fill(row, start, end, shades.add(row[start], kindOf.applyAsInt(places[start]), end - start));
                start = end;
            }
            numbers.writeRow(0, y, row, width);
        }
        return numbers;
    }
}
