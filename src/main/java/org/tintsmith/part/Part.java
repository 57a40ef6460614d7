package org.tintsmith.part;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;

/**
 * A named set of texels, such as "metal". {@link PartRules} decides which texels are in it.
 *
 * @param layers the names of Aseprite layers and groups
 * @param except colours that are excluded from its ranges
 * @param sheets those that have it. Parts may share a name if they share no sheet
 */
public record Part(
        String name,
        List<String> layers,
        Set<Rgb> colors,
        List<ColorRange> ranges,
        Set<Rgb> except,
        SheetScope sheets) {
    /** The name that stands for being in no part. */
    public static final String NONE = "";

    /** The most that one sheet can have. */
    public static final int MAX_COUNT = 255;

    public Part {
        layers = List.copyOf(layers);
        colors = Collections.unmodifiableSet(new LinkedHashSet<>(colors));
        ranges = List.copyOf(ranges);
        except = Collections.unmodifiableSet(new LinkedHashSet<>(except));
    }

    /** A part of every sheet. */
    public Part(String name, List<String> layers, Set<Rgb> colors, List<ColorRange> ranges, Set<Rgb> except) {
        this(name, layers, colors, ranges, except, SheetScope.ALL);
    }

    /** Those that a sheet has, in their order. */
    public static List<Part> onSheet(List<Part> parts, String sheet) {
        return parts.stream().filter(part -> part.sheets.includes(sheet)).toList();
    }

    public static Part named(String name) {
        return new Part(name, List.of(), Set.of(), List.of(), Set.of());
    }

    /**
     * Whether one of its ranges contains this pixel. An earlier part, or any part's list of colours, may still win.
     */
    public boolean rangesHold(int pixel) {
        for (ColorRange range : ranges) {
            if (range.holds(pixel)) {
                return !except.contains(Rgb.of(pixel));
            }
        }
        return false;
    }

    public Part withName(String newName) {
        return new Part(newName, layers, colors, ranges, except, sheets);
    }

    public Part withLayers(List<String> newLayers) {
        return new Part(name, newLayers, colors, ranges, except, sheets);
    }

    public Part withColors(Set<Rgb> newColors) {
        return new Part(name, layers, newColors, ranges, except, sheets);
    }

    public Part withRanges(List<ColorRange> newRanges) {
        return new Part(name, layers, colors, newRanges, except, sheets);
    }

    public Part withExcept(Set<Rgb> newExcept) {
        return new Part(name, layers, colors, ranges, newExcept, sheets);
    }

    public Part withSheets(SheetScope newSheets) {
        return new Part(name, layers, colors, ranges, except, newSheets);
    }

    /** The union of the two parts, on this one's sheets. A colour stays an exception only if the other's ranges do not contain it. */
    public Part merge(Part other) {
        return new Part(
                name,
                Stream.concat(layers.stream(), other.layers.stream()).distinct().toList(),
                new LinkedHashSet<>(
                        Stream.concat(colors.stream(), other.colors.stream()).toList()),
                Stream.concat(ranges.stream(), other.ranges.stream()).distinct().toList(),
                new LinkedHashSet<>(Stream.concat(except.stream(), other.except.stream())
                        .filter(color -> Stream.of(this, other)
                                .noneMatch(part -> part.rangesHold(Argb.ALPHA_MASK | color.packed())))
                        .toList()),
                sheets);
    }
}
