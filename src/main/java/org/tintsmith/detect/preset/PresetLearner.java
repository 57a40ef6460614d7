package org.tintsmith.detect.preset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Finds the simplest preset that explains a recoloured copy. */
public final class PresetLearner {
    /** Paint programs round in their own ways, so a copy may be a level off. */
    private static final int TOLERANCE = 1;

    private static final Tint.PerChannel NEUTRAL_MULTIPLY = new Tint.Multiply(Rgb.WHITE);

    private PresetLearner() {}

    /**
     * Returns the first candidate that is within one level of the variant, or else the closest. The order is:
     * multiply, mix, add, screen and ramp; the same on the changed colours only; a replace table.
     *
     * @throws Failure if the pictures differ in size or outline
     */
    public static PresetMatch learn(PixelBuffer base, PixelBuffer variant) {
        requireSameOutline(base, variant);
        Samples samples = Samples.of(base, variant);
        Set<Rgb> changed = samples.changedColors();
        if (changed.isEmpty()) {
            return samples.measure(List.of());
        }
        List<Supplier<Optional<Step>>> candidates = new ArrayList<>(oneOp(samples, null));
        candidates.addAll(oneOp(samples.limitedTo(changed), changed));
        candidates.add(() -> Optional.of(new Step(samples.commonestTargets())));
        List<PresetMatch> tried = new ArrayList<>();
        for (Supplier<Optional<Step>> candidate : candidates) {
            Optional<PresetMatch> match = candidate.get().map(step -> samples.measure(List.of(step)));
            if (match.isPresent() && match.get().largestError() <= TOLERANCE) {
                return match.get();
            }
            match.ifPresent(tried::add);
        }
        return Collections.min(tried, Comparator.comparingDouble(PresetMatch::meanError));
    }

    /** The multiply or mix that comes closest to turning {@code base} into {@code variant}. */
    public static PresetMatch closestMultiplyOrMix(PixelBuffer base, PixelBuffer variant) {
        Samples samples = Samples.of(base, variant);
        ChannelFit fit = new ChannelFit(samples);
        return Stream.of(fit.best(NEUTRAL_MULTIPLY), fit.bestMix())
                .map(tint -> samples.measure(List.of(new Step(tint))))
                .min(Comparator.comparingInt(PresetMatch::largestError))
                .orElseThrow();
    }

    private static List<Supplier<Optional<Step>>> oneOp(Samples samples, @Nullable Set<Rgb> only) {
        ChannelFit fit = new ChannelFit(samples);
        return List.of(
                () -> Optional.of(new Step(fit.best(NEUTRAL_MULTIPLY), only)),
                () -> Optional.of(new Step(fit.bestMix(), only)),
                () -> Optional.of(new Step(fit.best(new Tint.Add(Rgb.BLACK)), only)),
                () -> Optional.of(new Step(fit.best(new Tint.Screen(Rgb.BLACK)), only)),
                () -> RampFit.best(samples, TOLERANCE).map(ramp -> new Step(ramp, only)));
    }

    private static void requireSameOutline(PixelBuffer base, PixelBuffer variant) {
        if (!base.bounds().equals(variant.bounds())) {
            throw new Failure("the two differ in size: " + base.width() + "x" + base.height() + " and "
                    + variant.width() + "x" + variant.height() + ". Choose a recoloured copy of the same sprite.");
        }
        for (int y = 0; y < base.height(); y++) {
            for (int x = 0; x < base.width(); x++) {
                if (isOpaque(base.get(x, y)) != isOpaque(variant.get(x, y))) {
                    throw new Failure("the two differ in outline, first at texel " + x + ", " + y
                            + ". A tint changes only colours: choose a recoloured copy of the same sprite.");
                }
            }
        }
    }

    private static boolean isOpaque(int pixel) {
        return Argb.alpha(pixel) >= SpriteShape.MIN_OPAQUE_ALPHA;
    }
}
