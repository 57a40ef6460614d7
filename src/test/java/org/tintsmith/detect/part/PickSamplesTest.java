package org.tintsmith.detect.part;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

@Tag("samples")
class PickSamplesTest {
    private static PixelBuffer read(String path) {
        return ImageFiles.read(Folders.sample(path), warning -> {}, Progress.NONE);
    }

    private static Part click(List<PixelBuffer> art, PixelBuffer sprite, Texel texel) {
        return MaterialPick.at(art, sprite, texel, Progress.NONE).orElseThrow().addTo(Part.named("part"), 1);
    }

    @ParameterizedTest
    @CsvSource({
        "crawl,dagger,20,9",
        "crawl,falchion2,25,6",
        "crawl,scythe1,8,1",
        "7soul,W_Sword001,7,6",
        "7soul,W_Sword001,4,4",
        "7soul,W_Axe001,6,5"
    })
    void oneClickTakesTheBladesAndLeavesHaftsOutlinesAndShadows(String set, String name, int x, int y) {
        String folder = "grips/" + set + "/";
        List<PixelBuffer> art = Folders.list(Folders.sample(folder)).stream()
                .filter(file -> file.endsWith(".png"))
                .map(file -> read(folder + file))
                .toList();
        Part part = click(art, read(folder + name + ".png"), new Texel(x, y));
        assertThat(part.ranges()).hasSizeLessThanOrEqualTo(3);
        assertThat(part.colors().size() + part.except().size()).isLessThanOrEqualTo(12);
        // These weapons are of steel, wood, gold and black alone, so warmth tells haft from blade.
        List<String> plain = set.equals("crawl")
                ? List.of("dagger", "spear1", "scythe1", "hand_axe1", "long_sword1", "greatsword1", "scimitar1", "club")
                : List.of(
                        "W_Axe001",
                        "W_Axe003",
                        "W_Dagger002",
                        "W_Dagger003",
                        "W_Mace003",
                        "W_Spear001",
                        "W_Spear007",
                        "W_Sword005",
                        "W_Sword013");
        for (String weapon : plain) {
            for (int pixel : read(folder + weapon + ".png").toArray()) {
                if (Argb.luma(pixel) < 8 || Argb.red(pixel) > 1.4 * Argb.blue(pixel)) {
                    assertThat(Drawings.holds(part, pixel))
                            .as("%s %08x", weapon, pixel)
                            .isFalse();
                } else if (Argb.alpha(pixel) == 255 && Argb.luma(pixel) >= 40 && Argb.blue(pixel) >= Argb.red(pixel)) {
                    assertThat(Drawings.holds(part, pixel))
                            .as("%s %08x", weapon, pixel)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void oneClickOnAnySkinTakesTheSkinAndLeavesTheEyes() {
        PixelBuffer sheet = read("lpc/body/light.png");
        List<PixelBuffer> cells = Drawings.texels(new PixelBuffer(13, 21), pixel -> true).stream()
                .map(cell -> sheet.region(new Rect(cell.x() * 64, cell.y() * 64, 64, 64)))
                .toList();
        int[] colors = Arrays.stream(sheet.toArray())
                .filter(pixel -> Argb.alpha(pixel) == 255)
                .distinct()
                .toArray();
        IntPredicate skin = pixel -> Argb.luma(pixel) > 60 && Argb.red(pixel) > Argb.blue(pixel);
        int[] skins = Arrays.stream(colors).filter(skin).toArray();
        assertThat(skins).hasSizeGreaterThan(4);
        for (int clicked : skins) {
            Part part = click(
                    cells,
                    sheet,
                    Drawings.texels(sheet, pixel -> pixel == clicked).get(0));
            assertThat(Arrays.stream(colors)
                            .filter(pixel -> Drawings.holds(part, pixel))
                            .toArray())
                    .as("a click on %08x", clicked)
                    .containsExactly(skins);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hair/long/blonde",
                "hair/long/brunette",
                "hair/bangs/blonde",
                "hair/long/pink",
                "body/tanned",
                "body/dark",
                "gear/teal_pants_male"
            })
    void aRampThatShiftsItsHueIsOnePart(String sheet) {
        assertThat(PartFinder.propose(List.of(read("lpc/" + sheet + ".png")), Progress.NONE))
                .hasSize(1);
    }
}
