package org.tintsmith.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.tint.Tint;

class MaterialTest {
    private static final int OUTLINE = Rgb.of(0x373737).luma();

    static Stream<Material> readyMade() {
        return Material.FAMILIES.stream().flatMap(family -> family.materials().stream());
    }

    @ParameterizedTest
    @MethodSource("readyMade")
    void aMaterialHoldsTheFormOfSeededArt(Material material) {
        assertHoldsForm(material, new Random(material.name().hashCode()), 200);
    }

    @Test
    void soDoesOneMadeAroundAColour() {
        Random random = new Random(1);
        Stream.generate(() -> Rgb.of(random.nextInt()))
                .filter(color -> color.luma() >= 87)
                .limit(300)
                .forEach(color -> assertHoldsForm(Material.around(color), random, 10));
    }

    @Test
    void shinyMaterialsEndInAGlint() {
        assertThat(Material.FAMILIES.stream()
                        .filter(family -> List.of("Metal", "Gem", "Element").contains(family.name()))
                        .flatMap(family -> family.materials().stream()))
                .hasSize(22)
                .allMatch(material -> material.ramp().colorAt(255).luma() > 205);
    }

    @Test
    void theNamesAreDistinctAndCoverTheLand() {
        assertThat(readyMade().map(Material::name))
                .doesNotHaveDuplicates()
                .contains("foliage", "autumn", "snow", "sand", "water", "stone");
    }

    @Test
    void anyColourGetsRisingShadesAroundItself() {
        Random random = new Random(2);
        Stream.concat(
                        Stream.of(Rgb.BLACK, Rgb.WHITE),
                        Stream.generate(() -> Rgb.of(random.nextInt())).limit(2000))
                .forEach(color -> {
                    List<Rgb> shades = Material.around(color).colors();
                    assertThat(shades.stream().map(Rgb::luma)).isSorted().doesNotHaveDuplicates();
                    assertThat(shades.get(2).equals(color) || color.luma() < 36 || color.luma() > 226)
                            .isTrue();
                });
    }

    @Test
    void shadowsTurnTowardBlueAndLightsTowardYellow() {
        assertThat(hues(0x40a040))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
        assertThat(hues(0xe08020)).isSorted().doesNotHaveDuplicates();
        List<Rgb> grey = Material.around(Rgb.of(0x808080)).colors();
        assertThat(grey.get(0).blue()).isGreaterThan(grey.get(0).red());
        assertThat(grey.get(4).blue()).isLessThan(grey.get(4).red());
    }

    @Test
    void onAWholeSheetAFlatColourTakesTheMiddleToo() {
        Material gold = Material.GOLD;
        assertThat(IntStream.range(0, 256).mapToObj(level -> new Rgb(level, level, level)))
                .allMatch(flat -> new StepInput(Map.of(flat, 9L))
                        .lay(gold)
                        .apply(flat)
                        .equals(gold.ramp().colorAt(128)));
    }

    private static List<Integer> hues(int color) {
        return Material.around(Rgb.of(color)).colors().stream()
                .map(shade -> Channel.HUE.of(shade.packed()))
                .toList();
    }

    /** The art has up to eight shades, at least 16 apart, and some of them are rare. */
    private static void assertHoldsForm(Material material, Random random, int sprites) {
        Tint.Ramp ramp = material.ramp();
        assertThat(ramp.colorAt(255).luma()).as("the highlight of %s", material).isBetween(168, 251);
        for (int sprite = 0; sprite < sprites; sprite++) {
            int[] shades = IntStream.iterate(
                            OUTLINE + 1 + random.nextInt(150),
                            luma -> luma < 256,
                            luma -> luma + 16 + random.nextInt(50))
                    .limit(1 + random.nextInt(8))
                    .toArray();
            long[] texels = new long[256];
            IntStream.of(shades).forEach(luma -> texels[luma] = 1L + random.nextInt(random.nextBoolean() ? 3 : 60));
            LumaFit fit = LumaFit.of(texels);
            int below = OUTLINE;
            int belowInArt = -1;
            for (int luma : shades) {
                int now = Argb.luma(
                        fit.colorAt(luma, position -> ramp.colorAt(position).packed()));
                boolean besideStray = belowInArt >= 0 && (belowInArt < fit.low() || luma > fit.high());
                assertThat(now)
                        .as("luma %d under %s in %s", luma, fit, material)
                        .isGreaterThanOrEqualTo(besideStray ? below : below + 1);
                below = now;
                belowInArt = luma;
            }
        }
    }
}
