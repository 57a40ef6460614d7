package org.tintsmith.detect.preset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tone;

/**
 * Finds the changed colours that speak for no material: a thin trim, or the few greys that shade a coloured thing. Their change
 * must not spread to every grey or yellow of a set.
 */
final class Accents {
    /** Tones this close, whatever their lightness, are kin. */
    private static final double KIN = 0.3;

    /** Kin that cover this share of what the largest kin cover are a material. */
    private static final double MAJOR = 0.25;

    /** Colours are counted in cells of tone, this many to a unit, so that the work does not grow with their number. */
    private static final int CELLS = 16;

    /** The changed colours of nearly one tone, and what their texels touch. */
    private static final class Cell {
        final Tone tone;
        final List<Rgb> colors = new ArrayList<>();
        long texels;
        long sidesOnKin;

        Cell(Tone tone) {
            this.tone = tone;
        }

        boolean isKin(Cell other) {
            return tone.squaredDistance(other.tone, 0) < KIN * KIN;
        }
    }

    private Accents() {}

    static List<Rgb> of(PixelBuffer base, Map<Rgb, Rgb> table) {
        Map<List<Long>, Cell> cells = new LinkedHashMap<>();
        Map<Integer, Cell> cellOf = new HashMap<>();
        table.forEach((color, target) -> {
            if (!color.equals(target)) {
                Tone tone = Tone.of(Oklab.of(color.packed()));
                Cell cell = cells.computeIfAbsent(
                        List.of(Math.round(tone.x() * CELLS), Math.round(tone.y() * CELLS)), absent -> new Cell(tone));
                cell.colors.add(color);
                cellOf.put(color.packed(), cell);
            }
        });
        count(base, cellOf);
        List<Cell> all = List.copyOf(cells.values());
        List<Cell> kin = all.stream().map(cell -> withKin(cell, all)).toList();
        long largest = kin.stream().mapToLong(group -> group.texels).max().orElse(0);
        List<Cell> major =
                kin.stream().filter(group -> group.texels >= MAJOR * largest).toList();
        // In a patch, most of the four sides of a texel lie on its kin. In a line, half of them do at best.
        return kin.stream()
                .filter(group ->
                        group.texels < MAJOR * largest && (group.tone.isGrey() || group.sidesOnKin < 2 * group.texels))
                // A material's highlights and soft edges are paler than it, and still belong to it.
                .filter(group -> major.stream().noneMatch(other -> group.tone.hasHueOf(other.tone)))
                .flatMap(group -> group.colors.stream())
                .toList();
    }

    /** The cell's own colours, with the counts of all its kin. */
    private static Cell withKin(Cell cell, List<Cell> all) {
        Cell sum = new Cell(cell.tone);
        sum.colors.addAll(cell.colors);
        for (Cell other : all) {
            if (cell.isKin(other)) {
                sum.texels += other.texels;
                sum.sidesOnKin += other.sidesOnKin;
            }
        }
        return sum;
    }

    private static void count(PixelBuffer base, Map<Integer, Cell> cellOf) {
        // Until a column's entry is replaced, it is the cell of the texel above.
        Map<Integer, Cell> lastInColumn = new HashMap<>();
        for (int y = 0; y < base.height(); y++) {
            for (int x = 0; x < base.width(); x++) {
                int pixel = base.get(x, y);
                Cell cell = Argb.alpha(pixel) == 0 ? null : cellOf.get(pixel & Argb.RGB_MASK);
                if (cell == null) {
                    lastInColumn.remove(x);
                    continue;
                }
                cell.texels++;
                for (int column = x - 1; column <= x; column++) {
                    Cell neighbour = lastInColumn.get(column);
                    if (neighbour != null && cell.isKin(neighbour)) {
                        cell.sidesOnKin++;
                        neighbour.sidesOnKin++;
                    }
                }
                lastInColumn.put(x, cell);
            }
        }
    }
}
