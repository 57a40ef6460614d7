package org.tintsmith.export.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;

/**
 * Statements that declare {@code part} as the number that {@link PartRules} gives an unmarked texel, from {@code own}
 * and its {@code alpha}. They follow {@link ShaderSteps#PRELUDE}, and keep to the same language.
 */
public final class ShaderParts {
    /** No dividend is negative, since GLSL leaves the rounding of such a division open. */
    private static final String CHANNELS = """
        int own_hi = int(max(float(own.r), max(float(own.g), float(own.b))));
        int own_chroma = own_hi - int(min(float(own.r), min(float(own.g), float(own.b))));
        int own_luma = (54 * own.r + 183 * own.g + 19 * own.b + 128) / 256;
        int own_saturation = 0;
        int own_hue = 0;
        if (own_chroma > 0) {
            own_saturation = (200 * own_chroma + own_hi) / (2 * own_hi);
            own_hue = own.r - own.g + 4 * own_chroma;
            if (own.g == own_hi) { own_hue = own.b - own.r + 2 * own_chroma; }
            if (own.r == own_hi) { own_hue = own.g - own.b + 6 * own_chroma; }
            own_hue = (120 * own_hue + own_chroma) / (2 * own_chroma);
            own_hue = own_hue - (own_hue / 360) * 360;
        }
        """;

    private ShaderParts() {}

    /** The rules are written from the weakest to the strongest, so that the last to hold wins. */
    public static String of(List<Part> parts) {
        StringBuilder ranges = new StringBuilder();
        StringBuilder colors = new StringBuilder();
        for (int number = parts.size(); number > 0; number--) {
            Part part = parts.get(number - 1);
            String take = "{ part = " + number + "; }\n";
            if (!part.ranges().isEmpty()) {
                ranges.append("touched = false;\n");
                part.ranges().forEach(range -> ranges.append("if (" + condition(range) + ") { touched = true; }\n"));
                part.except()
                        .forEach(color ->
                                ranges.append("if (own == " + ShaderSteps.vector(color) + ") { touched = false; }\n"));
                ranges.append("if (touched) " + take);
            }
            part.colors().forEach(color -> colors.append("if (own == " + ShaderSteps.vector(color) + ") " + take));
        }
        return "int part = 0;\n" + (ranges.isEmpty() ? "" : CHANNELS) + ranges + colors;
    }

    /** Runs {@code statements} only on the named parts. */
    static String limit(String statements, List<String> names, List<Part> parts) {
        String condition = IntStream.range(0, parts.size())
                .filter(index -> names.contains(parts.get(index).name()))
                .mapToObj(index -> "part == " + (index + 1))
                .collect(joining(" || "));
        return condition.isEmpty() ? "" : "if (" + condition + ") {\n" + statements.indent(4) + "}\n";
    }

    private static String condition(ColorRange range) {
        return range.spans().isEmpty()
                ? "true"
                : range.spans().entrySet().stream()
                        .map(span -> condition(span.getKey(), span.getValue()))
                        .collect(joining(" && "));
    }

    private static String condition(Channel channel, Span span) {
        String value = channel == Channel.ALPHA ? "alpha" : "own_" + channel.key();
        return (channel == Channel.HUE ? "own_chroma > 0 && (" : "(") + value + " >= " + span.first()
                + (span.first() <= span.last() ? " && " : " || ") + value + " <= " + span.last() + ")";
    }
}
