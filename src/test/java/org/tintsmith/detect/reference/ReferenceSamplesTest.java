package org.tintsmith.detect.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.part.PartRules;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** Holds and prints the figures of {@code docs/guesses.md}. */
@Tag("samples")
class ReferenceSamplesTest {
    private record Trial(boolean forward, boolean usual, boolean sure, double removed) {}

    @Test
    void anyFinishedSpriteRecoloursTheRestOfItsSet() throws IOException {
        List<Trial> trials = new ArrayList<>();
        try (Stream<Path> sets = Files.list(Folders.sample("recolours"))) {
            for (Path set : sets.filter(Files::isDirectory).toList()) {
                trials.addAll(trials(set, "before", "after"));
                trials.addAll(trials(set, "after", "before"));
            }
        }
        assertThat(removed("the usual example", trials, trial -> trial.usual && trial.forward))
                .isGreaterThan(0.68);
        assertThat(removed("all", trials, trial -> true)).isGreaterThan(0.58);
        assertThat(removed("sure", trials, Trial::sure)).isGreaterThan(0.62);
        assertThat(removed("unsure", trials, trial -> !trial.sure)).isLessThan(0.4);
    }

    @Test
    void theGemOfAGoldHiltStaysOutOfTheGold() {
        Reference sword = new Reference(Pictures.read(Folders.sample("grips/7soul/W_Gold_Sword.png")), Progress.NONE);
        List<Rgb> gold = sword.materials().stream()
                .filter(material -> material.name().equals("gold"))
                .findFirst()
                .orElseThrow()
                .colors();
        assertThat(gold).allMatch(color -> color.green() > 0.6 * color.red());
    }

    private static double removed(String label, List<Trial> trials, Predicate<Trial> counted) {
        double mean = trials.stream()
                .filter(counted)
                .mapToDouble(Trial::removed)
                .average()
                .orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f%% removed in %d trials%n",
                label,
                100 * mean,
                trials.stream().filter(counted).count());
        return mean;
    }

    /** Each finished sprite is the reference once, for all the others. The example comes last, and is in no source. */
    private static List<Trial> trials(Path set, String from, String to) {
        List<String> names = Folders.list(set.resolve(from));
        List<PixelBuffer> before = names.stream()
                .map(name -> Pictures.read(set.resolve(from).resolve(name)))
                .toList();
        List<PixelBuffer> after = Stream.concat(
                        names.stream().map(set.resolve(to)::resolve), Stream.of(set.resolve("example-" + to + ".png")))
                .map(Pictures::read)
                .toList();
        return IntStream.range(0, after.size())
                .mapToObj(reference -> {
                    List<Integer> rest = IntStream.range(0, before.size())
                            .filter(index -> index != reference)
                            .boxed()
                            .toList();
                    ReferenceMatch match = ReferenceMatch.of(
                            rest.stream().map(before::get).toList(),
                            new Reference(after.get(reference), Progress.NONE),
                            "",
                            "",
                            Progress.NONE);
                    double left = 0;
                    double whole = 0;
                    for (int index : rest) {
                        left += error(recolored(before.get(index), match), after.get(index));
                        whole += error(before.get(index), after.get(index));
                    }
                    return new Trial(
                            from.equals("before"),
                            reference == before.size(),
                            match.doubts().isEmpty(),
                            1 - left / whole);
                })
                .toList();
    }

    private static PixelBuffer recolored(PixelBuffer sprite, ReferenceMatch match) {
        PartRules rules = new PartRules(List.of(match.part()));
        return sprite.map(pixel -> rules.numberOf(pixel, Mark.NONE) == 0
                ? pixel
                : (pixel & Argb.ALPHA_MASK) | match.ramp().apply(pixel));
    }

    private static double error(PixelBuffer result, PixelBuffer wanted) {
        int[] got = result.toArray();
        int[] right = wanted.toArray();
        return IntStream.range(0, got.length)
                .filter(at -> Argb.alpha(got[at]) >= 128 && Argb.alpha(right[at]) >= 128)
                .mapToDouble(at -> Oklab.of(got[at]).distance(Oklab.of(right[at])))
                .average()
                .orElseThrow();
    }
}
