package org.tintsmith.export.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.recipe.Recipe;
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

    /** An example's guesses need doubles, which a shader cannot match to the level. */
    public static boolean canRun(Tint tint) {
        return !(tint instanceof Tint.Example example) || example.reach() == 0 || example.isIdentity();
    }

    /** If the recipe uses parts, the statements of {@link ShaderParts} must come first. */
    public static String of(Recipe recipe, List<Part> parts) {
        return recipe.steps().stream()
                .filter(step -> !step.off() && !step.step().isIdentity())
                .map(step -> step.parts() == null
                        ? step(step.step())
                        : ShaderParts.limit(step(step.step()), step.parts(), parts))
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
            return swaps(replace.colors());
        } else if (tint instanceof Tint.Example example && canRun(example)) {
            return swaps(example.colors());
        } else if (tint instanceof Tint.Ramp ramp) {
            return ramp(ramp.stops());
        } else if (tint instanceof Tint.Hsl hsl) {
            return hsl(hsl);
        } else if (tint instanceof Tint.Snap snap) {
            return snap(snap.palette());
        }
        throw new IllegalArgumentException("The op " + tint.op() + " has no shader.");
    }

    private static String swaps(Map<Rgb, Rgb> colors) {
        return "before = c;\n"
                + colors.entrySet().stream()
                        .map(swap -> "if (before == " + vector(swap.getKey()) + ") { c = " + vector(swap.getValue())
                                + "; }\n")
                        .collect(joining());
    }

    /** No dividend is negative, since GLSL leaves the rounding of such a division open. */
    private static String hsl(Tint.Hsl hsl) {
        return """
                if (c.r != c.g || c.g != c.b) {
                    int hi = int(max(float(c.r), max(float(c.g), float(c.b))));
                    int lo = int(min(float(c.r), min(float(c.g), float(c.b))));
                    int chroma = hi - lo;
                    int place = c.r - c.g + 4 * chroma;
                    if (c.g == hi) { place = c.b - c.r + 2 * chroma; }
                    if (c.r == hi) { place = c.g - c.b + 6 * chroma; }
                    ivec3 wheel = ivec3(place + (%s * chroma + 30) / 60) + ivec3(0, 4, 2) * chroma;
                    wheel = wheel - (wheel / (6 * chroma)) * (6 * chroma);
                    c = ivec3(lo) + ivec3(clamp(abs(vec3(wheel - ivec3(3 * chroma))) - vec3(float(chroma)), 0.0, float(chroma)));
                    int scaled = int(min(float((chroma * %s + 50) / 100), 255.0 - abs(float(hi + lo - 255))));
                    c = (ivec3((hi + lo + 1) * chroma) + (c * 2 - ivec3(hi + lo)) * scaled) / (2 * chroma);
                }
                c = (c * %s + ivec3(%s)) / 100;
                """.formatted(
                        Math.floorMod(hsl.hue(), 360),
                        100 + hsl.saturation(),
                        100 - Math.abs(hsl.lightness()),
                        255 * Math.max(hsl.lightness(), 0) + 50);
    }

    private static String snap(List<Rgb> palette) {
        String candidates = palette.stream()
                .distinct()
                .map(color -> """
                gap = before - %1$s; red = (before.r + %2$s) / 2;
                far = (512 + red) * gap.r * gap.r + 1024 * gap.g * gap.g + (767 - red) * gap.b * gap.b;
                if (far < least) { least = far; c = %1$s; }
                """.formatted(vector(color), color.red()))
                .collect(joining());
        return """
                before = c;
                {
                    ivec3 gap = ivec3(0);
                    int red = 0;
                    int far = 0;
                    int least = 1000000000;
                %s}
                """.formatted(candidates.indent(4));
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

    static String vector(Rgb color) {
        return "ivec3(" + color.red() + ", " + color.green() + ", " + color.blue() + ")";
    }
}
