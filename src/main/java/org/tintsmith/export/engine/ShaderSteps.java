package org.tintsmith.export.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/**
 * A preset as statements that change the {@code ivec3 c}, given the artwork's colour {@code own}. They keep to what
 * GLSL and both Godots share: no bit operators, no integer {@code min}, no arrays.
 */
public final class ShaderSteps {
    /** Declares all that the statements use, from {@code own} and the mask's foreground {@code mask}. */
    public static final String PRELUDE = """
            ivec3 c = (own * mask + ivec3(127)) / 255;
            ivec3 before = c;
            int luma = 0;
            bool touched = false;
            """;

    private ShaderSteps() {}

    public static String of(Preset preset) {
        return preset.steps().stream()
                .filter(step -> !step.isIdentity())
                .map(ShaderSteps::step)
                .collect(joining());
    }

    private static String step(Step step) {
        Set<Rgb> only = step.only();
        if (only == null) {
            return tint(step.tint());
        }
        return "touched = false;\n"
                + only.stream()
                        .map(color -> "if (own == " + vector(color) + ") { touched = true; }\n")
                        .collect(joining())
                + "if (touched) {\n" + tint(step.tint()).indent(4) + "}\n";
    }

    private static String tint(Tint tint) {
        if (tint instanceof Tint.Multiply multiply) {
            return "c = (c * " + vector(multiply.color()) + " + ivec3(127)) / 255;\n";
        } else if (tint instanceof Tint.Mix mix) {
            return "c = (c * " + (255 - mix.amount()) + " + " + vector(mix.color()) + " * " + mix.amount()
                    + " + ivec3(127)) / 255;\n";
        } else if (tint instanceof Tint.Add add) {
            return "c = ivec3(min(vec3(c + " + vector(add.color()) + "), vec3(255.0)));\n";
        } else if (tint instanceof Tint.Screen screen) {
            return "c = ivec3(255) - ((ivec3(255) - c) * (ivec3(255) - " + vector(screen.color())
                    + ") + ivec3(127)) / 255;\n";
        } else if (tint instanceof Tint.Replace replace) {
            return "before = c;\n"
                    + replace.colors().entrySet().stream()
                            .map(swap -> "if (before == " + vector(swap.getKey()) + ") { c = " + vector(swap.getValue())
                                    + "; }\n")
                            .collect(joining());
        }
        return ramp(((Tint.Ramp) tint).stops());
    }

    private static String ramp(List<Tint.Ramp.Stop> stops) {
        StringBuilder code = new StringBuilder("luma = (54 * c.r + 183 * c.g + 19 * c.b + 128) / 256;\n");
        code.append("c = " + vector(stops.get(0).color()) + ";\n");
        for (int i = 1; i < stops.size(); i++) {
            Tint.Ramp.Stop low = stops.get(i - 1);
            Tint.Ramp.Stop high = stops.get(i);
            int span = high.at() - low.at();
            code.append("if (luma > " + low.at() + ") { c = (" + vector(low.color()) + " * (" + high.at()
                    + " - luma) + " + vector(high.color()) + " * (luma - " + low.at() + ") + ivec3(" + span / 2
                    + ")) / " + span + "; }\n");
        }
        Tint.Ramp.Stop last = stops.get(stops.size() - 1);
        return code.append("if (luma > " + last.at() + ") { c = " + vector(last.color()) + "; }\n")
                .toString();
    }

    private static String vector(Rgb color) {
        return "ivec3(" + color.red() + ", " + color.green() + ", " + color.blue() + ")";
    }
}
