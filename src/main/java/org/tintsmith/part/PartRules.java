package org.tintsmith.part;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.Rgb;

/** Decides which of an ordered list of parts a texel is in. Parts are numbered from 1, and 0 is no part. */
public final class PartRules {
    public static final PartRules NONE = new PartRules(List.of());

    private final List<Part> parts;
    private final Map<String, Integer> byName = new HashMap<>();
    private final Map<String, Integer> byLayer = new HashMap<>();
    private final Map<Rgb, Integer> byColor = new HashMap<>();

    public PartRules(List<Part> parts) {
        this.parts = List.copyOf(parts);
        for (int index = 0; index < parts.size(); index++) {
            int number = index + 1;
            byName.put(parts.get(index).name(), number);
            parts.get(index).layers().forEach(layer -> byLayer.putIfAbsent(layer, number));
            parts.get(index).colors().forEach(color -> byColor.putIfAbsent(color, number));
        }
    }

    public List<Part> parts() {
        return parts;
    }

    /** The name of the part with this number, or {@link Part#NONE} for 0. */
    public String nameOf(int number) {
        return number == 0 ? Part.NONE : parts.get(number - 1).name();
    }

    /**
     * The number of an untinted pixel's part. The first of these that applies decides: paint, layers, listed colours,
     * ranges.
     */
    public int numberOf(int pixel, Mark mark) {
        if (mark.paint() != null) {
            return byName.getOrDefault(mark.paint(), 0);
        }
        int found = 0;
        for (String layer : mark.layers()) {
            int number = byLayer.getOrDefault(layer, 0);
            found = found == 0 || (number != 0 && number < found) ? number : found;
        }
        found = found == 0 ? byColor.getOrDefault(Rgb.of(pixel), 0) : found;
        for (int index = 0; found == 0 && index < parts.size(); index++) {
            found = parts.get(index).rangesHold(pixel) ? index + 1 : 0;
        }
        return found;
    }
}
