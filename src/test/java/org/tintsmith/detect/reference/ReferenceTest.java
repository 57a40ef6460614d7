package org.tintsmith.detect.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tintsmith.testing.WeaponArt.AXE;
import static org.tintsmith.testing.WeaponArt.GOLD_SWORD;
import static org.tintsmith.testing.WeaponArt.KNIFE;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.recipe.Material;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WeaponArt;

class ReferenceTest {
    private static Reference of(PixelBuffer picture) {
        return new Reference(picture, Progress.NONE);
    }

    private static void assertGold(Material material) {
        assertThat(material.colors())
                .allMatch(color -> WeaponArt.isGold(color.packed()))
                .isSortedAccordingTo(Comparator.comparingInt(Rgb::luma));
    }

    @Test
    void aGoldSwordGivesGoldAndItsGemOnlyWhereThatIsClicked() {
        Reference sword = of(GOLD_SWORD);
        assertGold(sword.materials().get(0));
        assertThat(sword.materialAt(new Texel(15, 2)))
                .contains(sword.materials().get(0));
        assertThat(sword.materialAt(new Texel(7, 3)).orElseThrow().colors())
                .noneMatch(color -> WeaponArt.isGold(color.packed()));
        for (Texel nothing : List.of(new Texel(0, 0), new Texel(1, 0), new Texel(-1, 2), new Texel(99, 2))) {
            assertThat(sword.materialAt(nothing)).isEmpty();
        }
    }

    @Test
    void aLargeNoisyPictureOnWhiteGivesItsSubject() {
        Random random = new Random(3);
        PixelBuffer painting = Pictures.drawn(1500, 1100, (x, y) -> {
            int light = 130 + x / 14;
            return Math.hypot(x - 750, y - 550) > 400
                    ? -1 - random.nextInt(4) * 0x010101
                    : Argb.pack(
                            255, light + random.nextInt(20), light * 4 / 5 + random.nextInt(12), random.nextInt(40));
        });
        Reference reference = of(painting);
        assertGold(reference.materials().get(0));
        assertThat(reference.picture().width()).isLessThanOrEqualTo(512);
    }

    @Test
    void aFlatColourStillShadesAndBlackIsAMaterialWhereItIsAll() {
        for (int color : new int[] {0xff3060c0, 0xff0a0a0c, 0xffffffff}) {
            List<Rgb> ramp =
                    of(Pictures.drawn(4, 4, (x, y) -> color)).materials().get(0).colors();
            assertThat(ramp.get(ramp.size() - 1).luma() - ramp.get(0).luma()).isGreaterThan(30);
        }
    }

    @Test
    void aPaletteIsOfferedWhole() {
        int[] colors = {0xffffe080, 0xff200040, 0xffc03060};
        PixelBuffer strip = Pictures.drawn(24, 8, (x, y) -> colors[x / 8]);
        assertThat(of(strip).materials().get(0).colors())
                .containsExactly(Rgb.of(colors[1]), Rgb.of(colors[2]), Rgb.of(colors[0]));
        assertThat(PaletteStrip.is(GOLD_SWORD)).isFalse();
    }

    @Test
    void aClearPictureIsRefusedAndTheWorkCanBeCancelled() {
        assertThatThrownBy(() -> of(new PixelBuffer(3, 3))).isInstanceOf(Failure.class);
        assertThatThrownBy(() -> new Reference(GOLD_SWORD, (done, total) -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void whatBothSidesHaveIsLeftAloneEvenWhereItIsTheLargest() {
        PixelBuffer spear = Pictures.drawn(20, 3, (x, y) -> x < 16 ? KNIFE.get(1, y + 1) : KNIFE.get(6, y + 1));
        ReferenceMatch match = ReferenceMatch.of(List.of(spear), of(GOLD_SWORD), "", "", Progress.NONE);
        assertThat(match.part().rangesHold(WeaponArt.STEEL)).isTrue();
        assertThat(match.part().rangesHold(WeaponArt.WOOD)).isFalse();
    }

    @Test
    void aReferenceWithNothingNewIsUnsure() {
        assertThat(ReferenceMatch.of(List.of(KNIFE), of(AXE), "", "", Progress.NONE)
                        .doubts())
                .containsExactly("The reference has no main material that the source lacks.");
    }

    @Test
    void anyArtGivesAMatch() {
        Random random = new Random(11);
        for (int round = 0; round < 80; round++) {
            ReferenceMatch match = ReferenceMatch.of(
                    List.of(scribble(random), scribble(random)), of(scribble(random)), "", "", Progress.NONE);
            assertThat(match.part().ranges()).isNotEmpty();
        }
    }

    private static PixelBuffer scribble(Random random) {
        int[] colors = random.ints(1 + random.nextInt(30)).toArray();
        return Pictures.drawn(
                1 + random.nextInt(12),
                1 + random.nextInt(12),
                (x, y) -> colors[random.nextInt(colors.length)]
                        | (x + y == 0 || random.nextInt(5) > 0 ? Argb.ALPHA_MASK : 0));
    }
}
