package org.tintsmith.detect.preset;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;

class HarvestTest {
    private final Map<String, PixelBuffer> art = new TreeMap<>();

    @Test
    void onlyTheFinerPictureOfAManyToOnePairIsTheBase() {
        art.put("a.png", stripes(8, 1, 1, 2));
        art.put("b.png", stripes(8, 3, 4, 5));
        assertThat(families()).containsExactly("b.png: a.png=a");
    }

    @Test
    void alphaMustBeEqualButHiddenColoursNeedNotBe() {
        for (String name : List.of("a", "b", "c")) {
            art.put(name, stripes(8, name.hashCode(), 2));
        }
        art.get("a").set(3, 3, 0);
        art.get("b").set(3, 3, 0x123456);
        art.get("c").set(3, 3, 0x01000002);
        assertThat(families()).containsExactly("a: b=b");
        assertThat(harvest().alone()).containsExactly("c");
    }

    @ParameterizedTest
    @CsvSource({"256, 4, 1", "257, 4, 0", "256, 3, 0"})
    void aBaseHasFewColoursAndFourTexelsForEach(int colors, int height, int families) {
        art.put("a", Pictures.drawn(colors, height, (x, y) -> Argb.ALPHA_MASK | x));
        art.put("b", Pictures.drawn(colors, height, (x, y) -> Argb.ALPHA_MASK | x << 8));
        assertThat(families()).hasSize(families);
    }

    @Test
    void oneRareTexelDecidesInALargePicture() {
        art.put("base", stripes(500, 1, 2, 3));
        art.get("base").set(200, 301, 0xff000009);
        art.put("merged", stripes(500, 4, 4, 5));
        art.put("retouched", stripes(500, 6, 6, 7));
        art.get("retouched").set(200, 302, 0xff000006);
        assertThat(families()).containsExactly("base: merged=merged");
    }

    @Test
    void presetsAreSharedAndNamedByWhatTheNamesHaveInCommon() {
        art.put("sword_steel.png", stripes(8, 1, 2));
        art.put("sword_dark_gold.png", stripes(8, 3, 4));
        art.put("sword_steel copy.png", stripes(8, 1, 2));
        art.put("dark_gold/axe.png", stripes(9, 3, 4, 6));
        art.put("steel/axe.png", stripes(9, 1, 2, 5));
        assertThat(families())
                .containsExactly(
                        "dark_gold/axe.png: steel/axe.png=steel",
                        "sword_dark_gold.png: sword_steel copy.png=steel, sword_steel.png=steel");
        assertThat(harvest().families()).extracting(Harvest.Family::name).containsExactly("axe", "sword");
    }

    @Test
    void aColourThatMustStayKeepsTwoTablesApart() {
        art.put("axe/a.png", stripes(8, 1, 2));
        art.put("axe/red.png", stripes(8, 3, 2));
        art.put("bow/a.png", stripes(9, 1, 2));
        art.put("bow/red.png", stripes(9, 3, 4));
        assertThat(families()).containsExactly("axe/a.png: axe/red.png=red", "bow/a.png: bow/red.png=red-2");
    }

    @Test
    void aCopyHasAPresetThatChangesNothing() {
        art.put("axe.png", stripes(8, 1, 2));
        art.put("axe copy.png", stripes(8, 1, 2));
        assertThat(harvest().presets()).containsExactly(Recipe.of(Preset.of("copy")));
    }

    @Test
    void itFindsTheFewestBasesThatComparingEveryTexelDoes() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            art.clear();
            for (int i = 0; i < 12; i++) {
                art.put(
                        "p" + i,
                        stripes(8 + random.nextInt(2), random.ints(5, 0, 4).toArray()));
            }
            Harvest harvest = harvest();
            List<String> roots = Stream.concat(
                            harvest.families().stream().map(Harvest.Family::base), harvest.alone().stream())
                    .toList();
            assertThat(roots)
                    .allSatisfy(root -> assertThat(roots)
                            .filteredOn(other -> makes(art.get(other), art.get(root)))
                            .containsExactly(root));
            assertThat(roots.size()
                            + harvest.families().stream()
                                    .mapToInt(family -> family.variants().size())
                                    .sum())
                    .isEqualTo(art.size());
            harvest.families()
                    .forEach(family -> family.variants()
                            .forEach(variant -> Pictures.assertSame(
                                    Pictures.tinted(
                                            art.get(family.base()),
                                            variant.preset().lower()),
                                    art.get(variant.file()))));
            List<String> shuffled = new ArrayList<>(art.keySet());
            Collections.shuffle(shuffled, random);
            assertThat(Harvest.of(shuffled, art::get, Progress.NONE)).isEqualTo(harvest);
        }
    }

    @Test
    void itCanBeCancelled() {
        art.put("a", stripes(8, 1));
        assertThatThrownBy(() -> Harvest.of(art.keySet(), art::get, (done, total) -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    private static boolean makes(PixelBuffer base, PixelBuffer variant) {
        Map<Integer, Integer> table = new HashMap<>();
        int[] from = base.toArray();
        int[] to = variant.toArray();
        return from.length == to.length
                && IntStream.range(0, from.length)
                        .allMatch(i -> table.computeIfAbsent(from[i], absent -> to[i]) == to[i]);
    }

    private static PixelBuffer stripes(int side, int... colors) {
        return Pictures.drawn(side, side, (x, y) -> Argb.ALPHA_MASK | colors[x % colors.length]);
    }

    private Harvest harvest() {
        return Harvest.of(art.keySet(), art::get, Progress.NONE);
    }

    private List<String> families() {
        return harvest().families().stream()
                .map(family -> family.base() + ": "
                        + family.variants().stream()
                                .map(variant ->
                                        variant.file() + "=" + variant.preset().name())
                                .collect(joining(", ")))
                .toList();
    }
}
