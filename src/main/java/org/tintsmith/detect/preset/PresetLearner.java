package org.tintsmith.detect.preset;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;
import org.tintsmith.tint.Tone;

/** Finds the simplest preset that explains some recoloured copies, and carries over to the colours that they lack. */
public final class PresetLearner {
    /** Paint programs round in their own ways, so a copy may be a level off. */
    private static final int TOLERANCE = 1;

    private static final Tint.PerChannel NEUTRAL_MULTIPLY = new Tint.Multiply(Rgb.WHITE);

    private PresetLearner() {}

    /**
     * Returns the first of multiply, mix, add, screen and ramp that is within one level of the copies, apart from what was
     * redrawn. If none is, it returns an example step with this reach.
     */
    public static PresetMatch learn(List<ExamplePair> pairs, int reach) {
        Samples samples = Samples.of(pairs);
        Tint.Example example = pairs.stream()
                .map(PresetLearner::lesson)
                .reduce(Tint.Example.EMPTY.withReach(reach), Tint.Example::taught);
        if (example.isIdentity()) {
            return samples.measure(List.of());
        }
        return samples.measure(List.of(Stream.of(samples, samples.agreeingWith(example.colors()))
                .flatMap(evidence -> plainOp(evidence).stream())
                .findFirst()
                .orElse(example)));
    }

    /** What one pair teaches, at the default reach. */
    public static Tint.Example lesson(ExamplePair pair) {
        Map<Rgb, Rgb> table = ColorVotes.table(Samples.of(List.of(pair)));
        return new Tint.Example(table, Accents.of(pair.base(), table), Tint.Example.DEFAULT_REACH);
    }

    /** How close a tint comes to these copies. */
    public static PresetMatch measure(Tint tint, List<ExamplePair> pairs) {
        return Samples.of(pairs).measure(List.of(tint));
    }

    /** The multiply or mix that comes closest to turning {@code base} into {@code variant}, which has its size. */
    public static PresetMatch closestMultiplyOrMix(PixelBuffer base, PixelBuffer variant) {
        Samples samples = Samples.of(List.of(new ExamplePair(base, variant, 1)));
        ChannelFit fit = new ChannelFit(samples);
        return Stream.of(fit.best(NEUTRAL_MULTIPLY), fit.bestMix())
                .map(tint -> samples.measure(List.of(tint)))
                .min(Comparator.comparingInt(PresetMatch::largestError))
                .orElseThrow();
    }

    private static Optional<Tint> plainOp(Samples samples) {
        if (isCoincidence(samples)) {
            return Optional.empty();
        }
        ChannelFit fit = new ChannelFit(samples);
        return Stream.<Supplier<Optional<Tint>>>of(
                        () -> Optional.of(fit.best(NEUTRAL_MULTIPLY)),
                        () -> Optional.of(fit.bestMix()),
                        () -> Optional.of(fit.best(new Tint.Add(Rgb.BLACK))),
                        () -> Optional.of(fit.best(new Tint.Screen(Rgb.BLACK))),
                        () -> isOneHue(samples) ? Optional.empty() : RampFit.best(samples, TOLERANCE))
                .flatMap(candidate -> candidate.get().stream())
                .filter(tint -> samples.measure(List.of(tint)).largestError() <= TOLERANCE)
                .findFirst();
    }

    /** A ramp gives all hues one colour. An example whose only hue it explains does not show that the artist meant that. */
    private static boolean isOneHue(Samples samples) {
        List<Tone> tinted = samples.pairs().stream()
                .map(pair -> Tone.of(Oklab.of(pair.from().packed())))
                .filter(tone -> !tone.isGrey())
                .toList();
        return tinted.stream()
                .max(Comparator.comparingDouble(Tone::strength))
                .filter(strongest -> tinted.stream().allMatch(strongest::hasHueOf))
                .isPresent();
    }

    /** Some op explains the change of any one colour, and would spoil all others. Only grey or flat art is made to be tinted so. */
    private static boolean isCoincidence(Samples samples) {
        Set<Rgb> changed = samples.changedColors();
        return changed.size() < 2
                && samples.pairs().size() > 1
                && changed.stream().anyMatch(color -> color.red() != color.green() || color.red() != color.blue());
    }
}
