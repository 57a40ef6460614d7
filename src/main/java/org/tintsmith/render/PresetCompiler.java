package org.tintsmith.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/**
 * Turns a preset into the fewest passes over a row. Every table is filled by the reference, {@link Tint#apply(int)}.
 *
 * <p>Since {@code only} looks at the artwork's own colour, a pixel either has one of the listed colours, and its whole
 * result is looked up, or it is touched by the unlimited steps alone. An op with no kernel of its own takes {@link CachedRecolor}.
 */
final class PresetCompiler {
    private PresetCompiler() {}

    static Recolor compile(Preset preset, SheetMode mode) {
        List<Tint> unlimited = new ArrayList<>(List.of(mode.stage()));
        Map<Rgb, Rgb> listed = new HashMap<>();
        for (Step step : preset.steps()) {
            Set<Rgb> only = step.only();
            if (only == null) {
                unlimited.add(step.tint());
            } else if (!step.isIdentity()) {
                only.forEach(color -> listed.put(color, Rgb.of(preset.apply(color.packed(), mode))));
            }
        }
        unlimited.removeIf(Tint::isIdentity);
        Recolor general = passes(unlimited).stream().reduce(Recolor::then).orElse(Recolor.IDENTITY);
        if (listed.isEmpty()) {
            return general;
        }
        ColorTable exceptions = new ColorTable(listed);
        return (from, to, count) -> {
            general.apply(from, to, count);
            exceptions.overwrite(from, to, count);
        };
    }

    /** Each pass here also works in place. */
    private static List<Recolor> passes(List<Tint> tints) {
        List<Recolor> passes = new ArrayList<>();
        int next = 0;
        while (next < tints.size()) {
            Tint tint = tints.get(next);
            if (tint instanceof Tint.Ramp ramp) {
                // After a ramp, the colour depends on the luma alone, so all later steps fold into its table.
                List<Tint> later = tints.subList(next + 1, tints.size());
                int[] byLuma = table(luma -> applyAll(later, ramp.colorAt(luma).packed()));
                passes.add((from, to, count) -> RowKernels.lookUpLuma(from, to, count, byLuma));
                break;
            } else if (tint instanceof Tint.Replace replace) {
                ColorTable swaps = new ColorTable(replace.colors());
                passes.add((from, to, count) -> {
                    System.arraycopy(from, 0, to, 0, count);
                    swaps.overwrite(to, to, count);
                });
                next++;
            } else if (tint instanceof Tint.PerChannel) {
                List<Tint> stack = tints.stream()
                        .skip(next)
                        .takeWhile(Tint.PerChannel.class::isInstance)
                        .toList();
                passes.add(perChannel(stack));
                next += stack.size();
            } else {
                passes.add(new CachedRecolor(
                        tints.stream()
                                .skip(next)
                                .map(PresetCompiler::mapping)
                                .reduce(IntUnaryOperator::andThen)
                                .orElseThrow(),
                        // Each new colour costs an example about a microsecond.
                        tints.stream().anyMatch(Tint.Example.class::isInstance)
                                ? CachedRecolor.LARGE
                                : CachedRecolor.SMALL));
                break;
            }
        }
        return passes;
    }

    private static IntUnaryOperator mapping(Tint tint) {
        return tint instanceof Tint.Snap snap ? new NearestColor(snap) : tint::apply;
    }

    private static Recolor perChannel(List<Tint> stack) {
        if (stack.size() == 1 && stack.get(0) instanceof Tint.Multiply multiply) {
            return (from, to, count) -> RowKernels.multiply(from, to, count, multiply.color());
        }
        int[] byLevel = table(level -> applyAll(stack, level * 0x010101));
        return (from, to, count) -> RowKernels.lookUpChannels(from, to, count, byLevel);
    }

    private static int[] table(IntUnaryOperator entry) {
        int[] table = new int[256];
        Arrays.setAll(table, entry);
        return table;
    }

    private static int applyAll(List<Tint> tints, int rgb) {
        int result = rgb;
        for (Tint tint : tints) {
            result = tint.apply(result);
        }
        return result;
    }
}
