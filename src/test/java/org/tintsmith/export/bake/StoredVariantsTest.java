package org.tintsmith.export.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.Folders.FAULTS;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Point;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RawPng;

/** How a result is stored once a preset or a cut has changed it. */
class StoredVariantsTest extends Baking {
    private static final Path SKIN = FAULTS.resolve("premultiplied-light/skin.atlas");

    private Path row(int type, int bits, int[] samples, String... chunks) throws IOException {
        int channels = type == RawPng.RGB ? 3 : type == RawPng.RGBA ? 4 : 1;
        return RawPng.of(samples.length / channels, 1, type, bits, (x, y) -> samples[x], chunks)
                .write(folder.resolve("a.png"));
    }

    @Test
    void greyGainsBitsAndThenColourWithItsProfileAndBackground() throws IOException {
        ICC_Profile grey = ICC_Profile.getInstance(ColorSpace.CS_GRAY);
        Path source = row(
                RawPng.GREY,
                2,
                new int[] {0, 1, 3},
                RawPng.iccChunk(grey.getData()),
                "sBIT 02",
                "bKGD 0002",
                "unSF 00");
        RawPng darker = bake(source, multiply("#808080"));
        assertThat(List.of(darker.type(), darker.bits())).containsExactly(RawPng.GREY, 8);
        assertThat(darker.samples()).containsExactly(0, 43, 128);
        assertThat(darker.chunks()).contains("bKGD 00aa").noneMatch(chunk -> chunk.matches("(sBIT|unSF).*"));

        RawPng red = bake(source, multiply("#ff0000"));
        assertThat(red.samples()).containsExactly(0, 0, 0, 85, 0, 0, 255, 0, 0);
        assertThat(red.chunks()).contains("bKGD 00aa00aa00aa");
        ICC_Profile rgb = ICC_Profile.getInstance(red.icc());
        assertThat(rgb.getColorSpaceType()).isEqualTo(ColorSpace.TYPE_RGB);
        assertThat(rgb.getData(ICC_Profile.icSigGreenTRCTag)).isEqualTo(grey.getData(ICC_Profile.icSigGrayTRCTag));
    }

    @Test
    void aKeyIsTintedUnlessThatWouldClearTheArt() throws IOException {
        Path source = row(RawPng.RGB, 8, new int[] {255, 0, 255, 255, 9, 9}, "tRNS 00ff000000ff");
        assertThat(bake(source, multiply("#80ffff")).chunks()).contains("tRNS 0080000000ff");
        RawPng red = bake(source, multiply("#ff0000"));
        assertThat(red.type()).isEqualTo(RawPng.RGB);
        assertThat(red.samples()).containsExactly(255, 0, 255, 0, 255, 0, 0, 255);
        assertThat(bake(source, "{'op': 'mix', 'color': '#ff00ff', 'amount': 255}")
                        .type())
                .isEqualTo(RawPng.RGBA);
    }

    @Test
    void aFullPaletteGainsBitsForOneMoreColour() throws IOException {
        Path source = row(RawPng.INDEXED, 1, new int[] {0, 1, 1}, "PLTE 000000ffffff");
        assertThat(bake(source, multiply("#ff0000"), "--indexed").bits()).isEqualTo(1);
        RawPng result = bake(source, multiply("#ff0000"), "--tile", "1x1", "--sprite", "2");
        assertThat(result.bits()).isEqualTo(2);
        assertThat(result.samples()).containsExactly(0, 1, 2);
        assertThat(result.palette()).containsExactly(0xff000000, 0xffffffff, 0xffff0000);
    }

    @Test
    void aTrimmedMarginTakesTheClearEntry() throws IOException {
        row(RawPng.INDEXED, 1, new int[] {0}, "PLTE 102030ff00ff", "tRNS ff00");
        Path atlas = Folders.write(
                folder.resolve("a.atlas"), "a.png\nsize: 1, 1\nb\nbounds: 0, 0, 1, 1\noffsets: 1, 0, 2, 1\n");
        RawPng result = bake(atlas, "", "--layout", "split");
        assertThat(result.samples()).containsExactly(1, 0);
        assertThat(result.palette()).containsExactly(0xff102030, 0x00ff00ff);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#ffffff", "#808080", "#ff4000", "#000000"})
    void whateverItIsStoredAsAResultShowsWhatRgbaDoes(String color) throws IOException {
        Random random = new Random(5);
        int number = 0;
        for (int[] kind : new int[][] {{0, 1}, {0, 4}, {0, 8}, {2, 8}, {4, 8}, {3, 2}}) {
            for (boolean hasKey : new boolean[] {false, kind[0] < 3}) {
                String chunk = kind[0] == 3
                        ? "PLTE " + "10ff30".repeat(4)
                        : hasKey ? "tRNS " + "0001".repeat(kind[0] + 1) : "tEXt 610062";
                RawPng.of(9, 9, kind[0], kind[1], (x, y) -> random.nextInt(Math.min(3, 1 << kind[1])), chunk)
                        .write(folder.resolve("art/" + number++ + "x.png"));
            }
        }
        List<Path> kept = bakeAll(folder.resolve("art"), multiply(color));
        List<Path> rgba = bakeAll(folder.resolve("art"), multiply(color), "--png", "rgba");
        assertThat(kept).hasSize(number);
        for (int i = 0; i < number; i++) {
            assertThat(RawPng.read(rgba.get(i)).type()).isEqualTo(RawPng.RGBA);
            Pictures.assertSame(
                    Pictures.read(kept.get(i)).map(pixel -> pixel >>> 24 == 0 ? 0 : pixel),
                    Pictures.read(rgba.get(i)).map(pixel -> pixel >>> 24 == 0 ? 0 : pixel));
        }
    }

    @Test
    void offsetsGiveThePivotAndFollowACut() throws IOException {
        Path imp = FAULTS.resolve("png-offsets/imp.png");
        assertThat(Pictures.open(imp).sprites().get(0).frame().pivot()).isEqualTo(new Point(28, 19));
        assertThat(Pictures.open(imp.getParent()).sprites().get(0).frame().pivot())
                .isEqualTo(new Point(28, 19));
        assertThat(bake(imp, "", "--layout", "split", "--tile", "4x4", "--sprite", "3")
                        .chunks())
                .contains("grAb 000000180000000f");
    }

    @Test
    void aPremultipliedPageKeepsItsAddedLight() throws IOException {
        RawPng source = RawPng.read(SKIN.resolveSibling("skin.png"));
        assertMeansTheSame(bake(SKIN, ""), source, SKIN);
    }

    @Test
    void aSplitSpriteStaysPremultipliedUnlessItIsBare() throws IOException {
        row(RawPng.RGBA, 8, new int[] {1, 1, 1, 1, 229, 59, 79, 16, 40, 20, 0, 80});
        Path atlas = Folders.write(
                folder.resolve("a.atlas"),
                "a.png\nsize: 3, 1\npma: true\nc\nbounds: 1, 0, 2, 1\noffsets: 1, 0, 3, 1\n");
        assertThat(bake(atlas, "", "--layout", "split").samples())
                .containsExactly(0, 0, 0, 0, 229, 59, 79, 16, 40, 20, 0, 80);
        assertThat(outcome.err()).contains("are premultiplied");
        assertThat(bake(atlas, "", "--layout", "split", "--png", "bare").samples())
                .containsExactly(0, 0, 0, 0, 255, 255, 255, 16, 128, 64, 0, 80);
        assertThat(outcome.err()).doesNotContain("premultiplied");
    }

    @Test
    void addedLightIsTintedAtItsOwnStrength() throws IOException {
        row(RawPng.RGBA, 8, new int[] {229, 59, 79, 16, 10, 0, 0, 0, 40, 20, 0, 80});
        Path atlas = Folders.write(
                folder.resolve("a.atlas"),
                "a.png\nsize: 3, 1\npma: true\nb\nbounds: 0, 0, 1, 1\nc\nbounds: 1, 0, 2, 1\n");
        assertThat(bake(atlas, multiply("#ff00ff")).samples())
                .containsExactly(229, 0, 79, 16, 10, 0, 0, 0, 40, 0, 0, 80);
        String white = "{'op': 'mix', 'color': '#ffffff', 'amount': 255}";
        assertThat(bake(atlas, white, "--sprite", "c").samples())
                .containsExactly(229, 59, 79, 16, 10, 10, 10, 0, 80, 80, 80, 80);
    }

    @Test
    void aBuildNoticesAChangedChunkOrProfile() throws IOException {
        Path project = project(3, "");
        for (String chunk :
                List.of("tEXt 610062", "tEXt 610063", "gAMA 000186a0", "grAb 0000000100000002", "sRGB 00")) {
            row(RawPng.GREY, 8, new int[] {7}, chunk);
            assertThat(Outcome.ofTintsmith("build", project, "--check").status())
                    .isEqualTo(1);
            Outcome.ofTintsmith("build", project).succeeded();
            assertThat(RawPng.read(folder.resolve("built/a_p.png")).chunks())
                    .hasSize(4)
                    .contains(chunk);
        }
    }

    @Test
    void anOptimisedFileMayLoseItsNotesButNotItsProfile() throws IOException {
        Path project = project(3, "");
        row(RawPng.RGB, 8, new int[] {7, 7, 7}, "gAMA 000186a0", "tEXt 610062");
        Outcome.ofTintsmith("build", project).succeeded();
        RawPng.of(1, 1, RawPng.GREY, 8, (x, y) -> 7, "gAMA 000186a0").write(folder.resolve("built/a_p.png"));
        Outcome.ofTintsmith("build", project, "--check").succeeded();
        RawPng.of(1, 1, RawPng.GREY, 8, (x, y) -> 7).write(folder.resolve("built/a_p.png"));
        assertThat(Outcome.ofTintsmith("build", project, "--check").status()).isEqualTo(1);
    }

    @Test
    void anOlderProjectBuildsBarePixelsAndTakesNoPivot() throws IOException {
        row(RawPng.INDEXED, 1, new int[] {0, 0}, "gAMA 000186a0", "PLTE 102030", "grAb 0000001c00000013");
        Path project = project(2, ", 'grip': 'pivot'");
        Outcome.ofTintsmith("build", project).succeeded();
        RawPng result = RawPng.read(folder.resolve("built/a_p.png"));
        assertThat(result.type()).isEqualTo(RawPng.RGBA);
        assertThat(result.chunks()).hasSize(3);
        Outcome.ofTintsmith("grips", project, "--out", folder.resolve("g.csv")).succeeded();
        assertThat(Files.readString(folder.resolve("g.csv"))).contains("0.5").doesNotContain("28");
    }

    private Path project(int version, String sheetKeys) {
        return json(
                "a.tintsmith",
                "{'format': 'tintsmith-project', 'version': " + version + ", 'sheets': [{'name': 'a', 'path': 'a.png'"
                        + sheetKeys
                        + "}], 'presets': [{'name': 'p', 'steps': []}], 'outputs': [{'name': 'o', 'target': 'same', 'folder': 'built'}]}");
    }
}
