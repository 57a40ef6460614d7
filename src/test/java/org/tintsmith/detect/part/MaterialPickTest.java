package org.tintsmith.detect.part;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tintsmith.detect.part.Drawings.ART;
import static org.tintsmith.detect.part.Drawings.KNIFE;
import static org.tintsmith.detect.part.Drawings.SWORD;
import static org.tintsmith.detect.part.Drawings.holds;
import static org.tintsmith.detect.part.Drawings.lettersIn;
import static org.tintsmith.detect.part.Drawings.texels;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

class MaterialPickTest {
    private static final Part EMPTY = Part.named("part");

    private static MaterialPick pick(PixelBuffer sprite, String letter) {
        return MaterialPick.at(ART, sprite, texels(sprite, letter).get(0), Progress.NONE)
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"abcd,abcdefg,metal", "uvw,uvw,wood", "rs,rs,red", "'#','#',outline"})
    void anyTexelTakesItsWholeMaterialAndNothingElse(String clicked, String taken, String name) {
        for (Texel texel : texels(SWORD, clicked)) {
            MaterialPick pick =
                    MaterialPick.at(ART, SWORD, texel, Progress.NONE).orElseThrow();
            Part part = pick.addTo(EMPTY, 1);
            assertThat(lettersIn(part)).isEqualTo(taken);
            assertThat(part.ranges()).hasSizeBetween(1, 2);
            assertThat(pick.suggestedName()).isEqualTo(name);
        }
    }

    @Test
    void nothingIsPickedOnTheClearOrOutside() {
        for (Texel texel : List.of(new Texel(0, 0), new Texel(-1, 2), new Texel(16, 2), new Texel(2, 7))) {
            assertThat(MaterialPick.at(ART, SWORD, texel, Progress.NONE)).isEmpty();
        }
    }

    @Test
    void theArtMayLackTheSprite() {
        assertThat(lettersIn(MaterialPick.at(List.of(KNIFE), SWORD, new Texel(6, 2), Progress.NONE)
                        .orElseThrow()
                        .addTo(EMPTY, 1)))
                .isEqualTo("rs");
    }

    @Test
    void furtherClicksAddAndARepeatedOneChangesNothing() {
        Part both = pick(SWORD, "r").addTo(pick(SWORD, "v").addTo(EMPTY, 1), 1);
        assertThat(lettersIn(both)).isEqualTo("rsuvw");
        assertThat(pick(SWORD, "v").addTo(both, 1)).isEqualTo(both);
    }

    @Test
    void takingAwayLeavesTheRestAndCanBeTakenBack() {
        Part all = pick(SWORD, "b").addTo(pick(SWORD, "v").addTo(EMPTY, 1), 1);
        assertThat(lettersIn(pick(KNIFE, "f").takeFrom(all, 1))).isEqualTo("abcduvw");
        Part metal = pick(SWORD, "v").takeFrom(all, 1);
        assertThat(lettersIn(metal)).isEqualTo("abcdefg");
        assertThat(metal.ranges()).isEqualTo(pick(SWORD, "b").addTo(EMPTY, 1).ranges());
        assertThat(lettersIn(pick(SWORD, "u").addTo(metal, 1))).isEqualTo(lettersIn(all));
    }

    private static MaterialPick pick(List<PixelBuffer> art, PixelBuffer sprite, String letter) {
        return MaterialPick.at(art, sprite, texels(sprite, letter).get(0), Progress.NONE)
                .orElseThrow();
    }

    @Test
    void aGreyOutlineIsLeftOutAmongSpritesOfOtherStyles() {
        PixelBuffer outlined = Drawings.draw(".=====.", "=ddddd=", "=bbbbb=", "=aaaaa=", ".=====.");
        PixelBuffer bare = Drawings.draw("dddddddddddddddddddddddddddddd", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb");
        List<PixelBuffer> art = List.of(SWORD, bare, outlined);
        for (PixelBuffer clicked : art) {
            assertThat(lettersIn(pick(art, clicked, "b").addTo(EMPTY, 1), art)).isEqualTo("abcd");
        }
    }

    @Test
    void aLightOutlineRoundTheWholeSpriteIsLeftOutButALightEdgeIsNot() {
        PixelBuffer outlined = Drawings.draw(".+++++++++.", "+wwwwccccc+", "+vvvvbbbbb+", "+uuuuaaaaa+", ".+++++++++.");
        assertThat(lettersIn(pick(List.of(outlined), outlined, "b").addTo(EMPTY, 1), List.of(outlined)))
                .isEqualTo("abc");
        PixelBuffer edged = Drawings.draw("....+++++.", "wwwwccccc+", "vvvvbbbbb+", "uuuuaaaaa+", "....+++++.");
        assertThat(lettersIn(pick(List.of(edged), edged, "b").addTo(EMPTY, 1), List.of(edged)))
                .isEqualTo("+abc");
    }

    @Test
    void dullBluesThatRunAlongSteelGoWithItButABlueGripStays() {
        PixelBuffer shaded = Drawings.draw("tttttttttt", "cccccccccc", "bbbbbbbbbb", "pppppppppp");
        assertThat(lettersIn(pick(List.of(shaded), shaded, "b").addTo(EMPTY, 1), List.of(shaded)))
                .isEqualTo("bcpt");
        PixelBuffer gripped = Drawings.draw("ppppppppppppcccccccccccc", "ppppppppppppbbbbbbbbbbbb");
        assertThat(lettersIn(pick(List.of(gripped), gripped, "b").addTo(EMPTY, 1), List.of(gripped)))
                .isEqualTo("bc");
    }

    @Test
    void takingAwayADarkGreyKeepsTheMidGreys() {
        PixelBuffer bar = Drawings.draw("dddddd", "cccccc", "bbbbbb", "aaaaaa", "======");
        List<PixelBuffer> art = List.of(bar);
        for (Part all : List.of(pick(art, bar, "b").addTo(EMPTY, 1), EMPTY.withRanges(List.of(ColorRange.ALL)))) {
            assertThat(lettersIn(all, art)).isEqualTo("=abcd");
            assertThat(lettersIn(pick(art, bar, "=").takeFrom(all, 1), art)).isEqualTo("abcd");
        }
    }

    @Test
    void takingAwayNeverRemovesAnotherColourThatWasAddedByHand() {
        Part metal = pick(SWORD, "b").addTo(EMPTY, 1);
        assertThat(lettersIn(pick(SWORD, "d").takeFrom(metal, 1), List.of(SWORD)))
                .isEqualTo("abc");
        for (String letter : List.of("a", "c", "d", "#")) {
            assertThat(lettersIn(pick(SWORD, letter).takeFrom(metal, 4)))
                    .contains("b")
                    .doesNotContain(letter);
        }
    }

    @Test
    void deepBluesAndRedsDabbedIntoMetalGoWithItButAGemStays() {
        PixelBuffer painted = Drawings.draw(
                ".###B####R###B##.",
                "#wwwgggggggggggg#",
                "#vvvffRfffsffRff#",
                "#uuueeeeBeeeeeee#",
                ".#####R####B####.");
        List<PixelBuffer> art = List.of(painted);
        MaterialPick blade = pick(art, painted, "f");
        Part metal = blade.addTo(EMPTY, 1);
        assertThat(lettersIn(metal, art)).isEqualTo("BRefg");
        assertThat(lettersIn(blade.takeFrom(metal, 1), art)).isEmpty();
    }

    @Test
    void theLongestReachStillLeavesOutlineAndShadow() {
        assertThat(lettersIn(pick(SWORD, "a").addTo(EMPTY, 4))).doesNotContain("#", "~");
    }

    @Test
    void canBeCancelled() {
        Progress cancelled = (done, total) -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> MaterialPick.at(ART, SWORD, new Texel(2, 2), cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void reachIsMonotonicAndTheClickedColourObeysOnAnyArt() {
        Random random = new Random(7);
        for (int round = 0; round < 60; round++) {
            int side = round == 0 ? 100 : 14;
            int[] palette = random.ints(round == 0 ? 40_000 : 2 + random.nextInt(90))
                    .map(pixel -> random.nextInt(8) == 0 ? pixel | 1 << 24 : pixel | Argb.ALPHA_MASK)
                    .toArray();
            int[] pixels = random.ints((long) side * side, 0, palette.length)
                    .map(index -> palette[index])
                    .toArray();
            PixelBuffer sprite = PixelBuffer.wrap(side, side, pixels);
            Part part = round % 3 == 0 ? EMPTY.withRanges(List.of(ColorRange.ALL)) : EMPTY;
            for (int x = 0; x < (round == 0 ? 1 : 4); x++) {
                MaterialPick pick = MaterialPick.at(List.of(sprite), sprite, new Texel(x, 0), Progress.NONE)
                        .orElseThrow();
                Part more = part;
                Part less = part;
                for (double reach : new double[] {0.25, 0.6, 1, 1.4, 2, 4}) {
                    Part added = pick.addTo(part, reach);
                    Part taken = pick.takeFrom(part, reach);
                    assertThat(holds(added, pixels[x])).isTrue();
                    assertThat(holds(taken, pixels[x])).isFalse();
                    assertThat(lost(more, added, pixels))
                            .as("added in round %d at %s", round, reach)
                            .isEmpty();
                    assertThat(lost(taken, less, pixels))
                            .as("taken in round %d at %s", round, reach)
                            .isEmpty();
                    more = added;
                    less = taken;
                }
                part = x == 2 ? less : more;
            }
        }
    }

    private static int[] lost(Part before, Part after, int[] pixels) {
        return Arrays.stream(pixels)
                .filter(pixel -> holds(before, pixel) && !holds(after, pixel))
                .toArray();
    }
}
