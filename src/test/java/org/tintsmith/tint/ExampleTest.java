package org.tintsmith.tint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.ExampleArt.GOLD;
import static org.tintsmith.testing.ExampleArt.STEEL;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.Pictures;

class ExampleTest {
    private final Tint.Example gold = new Tint.Example(pairs(), List.of(), Tint.Example.DEFAULT_REACH);

    @Test
    void isExactOnItsOwnColoursAtEveryReach() {
        for (int reach : new int[] {0, 1, 50, 100}) {
            pairs().forEach((from, to) ->
                    assertThat(gold.withReach(reach).apply(from)).isEqualTo(to));
        }
        assertThat(gold.withReach(0).apply(0xffb0b4bc)).isEqualTo(0xb0b4bc);
    }

    @Test
    void unseenShadesFollowInOrderAndWithoutJumps() {
        List<Rgb> shades = IntStream.rangeClosed(0x58, 0xe0)
                .mapToObj(level -> gold.apply(new Rgb(level, level + 4, level + 13)))
                .toList();
        assertThat(shades).allMatch(shade -> shade.red() > shade.blue() + 80);
        assertThat(shades).map(Rgb::luma).isSorted();
        for (int i = 1; i < shades.size(); i++) {
            assertThat(Oklab.of(shades.get(i).packed())
                            .distance(Oklab.of(shades.get(i - 1).packed())))
                    .isLessThan(0.02);
        }
    }

    @Test
    void otherMaterialsStayAndAreLessCertain() {
        for (int other : new int[] {0x30a040, 0x905830, 0x000000, 0xc040c0}) {
            assertThat(gold.apply(other)).isEqualTo(other);
        }
        assertThat(List.of(0x30a040, 0xb0b4bc, 0x9096a0))
                .map(gold::certainty)
                .isSorted()
                .startsWith(0.0)
                .endsWith(1.0);
    }

    @Test
    void aPaintingsThousandsOfPairsStillCarryOverWhateverTheirOrder() {
        Tint dim = Tint.multiply(230, 200, 160);
        Random random = new Random(2);
        Map<Rgb, Rgb> pairs = new LinkedHashMap<>();
        random.ints(20_000).mapToObj(Rgb::of).forEach(color -> pairs.put(color, dim.apply(color)));
        Map<Rgb, Rgb> reordered = new TreeMap<>(Comparator.comparingInt(color -> -color.packed()));
        reordered.putAll(pairs);
        Tint one = new Tint.Example(pairs, List.of(), 50);
        Tint other = new Tint.Example(reordered, List.of(), 50);
        int[] unseen = random.ints(500).toArray();
        assertThat(Arrays.stream(unseen)).allMatch(rgb -> one.apply(rgb) == other.apply(rgb));
        assertThat(Arrays.stream(unseen)
                        .map(rgb -> Pictures.distance(one.apply(rgb), dim.apply(rgb)))
                        .average()
                        .orElseThrow())
                .isLessThan(15);
    }

    @Test
    void shadesLighterThanTheExampleDoNotBurnOut() {
        Tint silver =
                new Tint.Example(Map.of(Rgb.of(0x203890), Rgb.of(0xb0c0c8)), List.of(), Tint.Example.DEFAULT_REACH);
        int lighter = silver.apply(Rgb.of(0x3050c0)).luma();
        assertThat(lighter).isBetween(Rgb.of(0xb0c0c8).luma() + 5, 225);
    }

    /** Stored projects must keep their pixels, on every machine and in every release. */
    @Test
    void everyResultIsPinned() {
        assertThat(Arrays.hashCode(IntStream.range(0, 1 << 14)
                        .map(i -> gold.apply(i * 1021))
                        .toArray()))
                .isEqualTo(41369969);
    }

    @Test
    void oklabGivesEachColourBack() {
        assertThat(new Random(3).ints(5000, 0, 1 << 24))
                .allMatch(rgb -> Oklab.of(rgb).packed() == rgb);
    }

    private static Map<Rgb, Rgb> pairs() {
        Map<Rgb, Rgb> pairs = new LinkedHashMap<>();
        STEEL.forEach((letter, color) -> pairs.put(Rgb.of(color), Rgb.of(GOLD.get(letter))));
        return pairs;
    }
}
