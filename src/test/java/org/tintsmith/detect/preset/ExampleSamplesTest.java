package org.tintsmith.detect.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.render.Recolor;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** Holds and prints the figures of {@code docs/guesses.md}. */
@Tag("samples")
class ExampleSamplesTest {
    private static final Map<Integer, Oklab> LABS = new HashMap<>();

    private record Drawn(PixelBuffer before, PixelBuffer after) {
        Drawn reversed() {
            return new Drawn(after, before);
        }
    }

    /** {@code spoiled} is a percentage, or NaN where the artist left under 2% alone. */
    private record Score(double error, double spoiled) {
        static Score mean(List<Score> scores) {
            return new Score(
                    scores.stream().mapToDouble(Score::error).average().orElseThrow(),
                    scores.stream()
                            .mapToDouble(Score::spoiled)
                            .filter(Double::isFinite)
                            .average()
                            .orElseThrow());
        }

        Score printed(String label) {
            System.out.printf(Locale.ROOT, "%s: error %.3f, spoiled %.1f%%%n", label, error, spoiled);
            return this;
        }
    }

    @Test
    void oneExampleRecoloursItsSet() throws IOException {
        List<Score> given = new ArrayList<>();
        List<Score> reversed = new ArrayList<>();
        List<Score> others = new ArrayList<>();
        int refused = 0;
        for (Path folder : list(Folders.sample("recolours"))) {
            if (!Files.isDirectory(folder)) {
                continue;
            }
            List<Drawn> set = read(folder);
            List<Drawn> back = set.stream().map(Drawn::reversed).toList();
            given.add(score(set, 0).orElseThrow().printed(folder.getFileName().toString()));
            reversed.add(score(back, 0).orElseThrow());
            for (int example = 1; example < set.size(); example++) {
                for (List<Drawn> way : List.of(set, back)) {
                    Optional<Score> score = score(way, example);
                    score.ifPresent(others::add);
                    refused += score.isEmpty() ? 1 : 0;
                }
            }
        }
        assertWithin(Score.mean(given).printed("the given example"), 2.6, 5);
        assertWithin(Score.mean(reversed).printed("from after to before"), 3.7, 10);
        assertWithin(Score.mean(others).printed(others.size() + " other examples, " + refused + " refused"), 3.4, 5);
    }

    @Test
    void differentWeaponsAreSeldomTakenForOneDrawing() throws IOException {
        int taken = 0;
        int tried = 0;
        for (String game : List.of("7soul", "crawl")) {
            List<PixelBuffer> weapons = list(Folders.sample("grips/" + game)).stream()
                    .filter(file -> file.toString().endsWith(".png"))
                    .map(Pictures::read)
                    .toList();
            for (int one = 0; one < weapons.size(); one++) {
                for (int other = Math.max(0, one - 8); other < one; other++, tried++) {
                    taken += ExamplePair.lineUp(weapons.get(one), weapons.get(other))
                                    .isPresent()
                            ? 1
                            : 0;
                }
            }
        }
        System.out.println(taken + " of " + tried + " pairs of weapons are taken for one drawing");
        assertThat(taken).isLessThan(tried / 50);
    }

    private static void assertWithin(Score score, double error, double spoiled) {
        assertThat(score.error).isLessThanOrEqualTo(error);
        assertThat(score.spoiled).isLessThanOrEqualTo(spoiled);
    }

    /** Learns from one sprite, and scores the rest. Empty if that sprite's two variants are not one drawing. */
    private static Optional<Score> score(List<Drawn> set, int example) {
        Drawn teacher = set.get(example);
        return ExamplePair.lineUp(teacher.before, teacher.after)
                .map(pair -> PresetLearner.learn(List.of(pair), Tint.Example.DEFAULT_REACH))
                .map(match -> score(
                        set.stream().filter(drawn -> !drawn.equals(teacher)).toList(),
                        match.recipe().lower()));
    }

    private static Score score(List<Drawn> sprites, Preset preset) {
        double error = 0;
        double kept = 0;
        double spoiled = 0;
        for (Drawn sprite : sprites) {
            int[] before = sprite.before.toArray();
            int[] after = sprite.after.toArray();
            int[] result =
                    Recolor.of(preset, SheetMode.ART).applyTo(sprite.before).toArray();
            int[] opaque = IntStream.range(0, before.length)
                    .filter(i -> Argb.alpha(before[i]) >= 128 && Argb.alpha(after[i]) >= 128)
                    .toArray();
            double weight = 1.0 / opaque.length / sprites.size();
            for (int i : opaque) {
                error += weight * distance(result[i], after[i]);
                if (distance(before[i], after[i]) < 0.01) {
                    kept += weight;
                    spoiled += distance(before[i], result[i]) > 0.03 ? weight : 0;
                }
            }
        }
        return new Score(100 * error, kept < 0.02 ? Double.NaN : 100 * spoiled / kept);
    }

    private static double distance(int one, int other) {
        return one == other ? 0 : LABS.computeIfAbsent(one, Oklab::of).distance(LABS.computeIfAbsent(other, Oklab::of));
    }

    /** The given example comes first. */
    private static List<Drawn> read(Path folder) throws IOException {
        List<Drawn> set = new ArrayList<>(List.of(new Drawn(
                Pictures.read(folder.resolve("example-before.png")),
                Pictures.read(folder.resolve("example-after.png")))));
        for (Path before : list(folder.resolve("before"))) {
            set.add(new Drawn(
                    Pictures.read(before), Pictures.read(folder.resolve("after").resolve(before.getFileName()))));
        }
        return set;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
