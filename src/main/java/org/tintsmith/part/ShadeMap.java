package org.tintsmith.part;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tintsmith.image.PixelBuffer;

/**
 * A picture in which each texel is an index into {@link Shades}. It does not depend on the parts' rules, so
 * changing them needs no pass over the texels, and applying a preset is one look-up for each texel.
 */
public record ShadeMap(PixelBuffer numbers, Shades shades) {
    public static ShadeMap of(PixelBuffer picture, Optional<Marks> marks) {
        Shades.Builder shades = new Shades.Builder();
        int[] kinds = marks.map(Marks::kinds).orElse(List.of(Mark.NONE)).stream()
                .mapToInt(shades::kindOf)
                .toArray();
        int width = picture.width();
        PixelBuffer numbers = new PixelBuffer(width, picture.height());
        int[] row = new int[width];
        int[] places = new int[width];
        for (int y = 0; y < picture.height(); y++) {
            picture.readRow(0, y, row, width);
            if (marks.isPresent()) {
                marks.get().places().readRow(0, y, places, width);
            }
            int start = 0;
            while (start < width) {
                int end = start + 1;
                while (end < width && row[end] == row[start] && places[end] == places[start]) {
                    end++;
                }
                Arrays.fill(row, start, end, shades.add(row[start], kinds[places[start]], end - start));
                start = end;
            }
            numbers.writeRow(0, y, row, width);
        }
        return new ShadeMap(numbers, shades.build());
    }

    /** The number of a texel's part. */
    public int partAt(int x, int y, PartRules rules) {
        return shades.partsUnder(rules).applyAsInt(numbers.get(x, y));
    }
}
