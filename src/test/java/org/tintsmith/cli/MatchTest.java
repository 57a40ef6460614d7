package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.ExampleArt.GOLD;
import static org.tintsmith.testing.ExampleArt.STEEL;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.ExampleArt;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class MatchTest {
    private static final int RED = 0xffd02040;

    @TempDir
    Path folder;

    private Path steel;
    private Path gold;
    private Path presets;

    @BeforeEach
    void draw() {
        steel = Pictures.write(folder.resolve("steel.png"), ExampleArt.shield(STEEL));
        gold = Pictures.write(folder.resolve("gold.png"), ExampleArt.shield(GOLD));
        presets = folder.resolve("p.tints.json");
    }

    @Test
    void aShadeThatTheExampleLacksFollowsAndAnotherMaterialStays() {
        assertThat(Outcome.ofTintsmith("match", steel, gold, "--out", presets).succeeded())
                .contains("gold: example of 7 colours; largest error 0");
        int[] baked = baked();
        assertThat(Argb.red(baked[0])).isGreaterThan(Argb.blue(baked[0]) + 100);
        assertThat(baked[1]).isEqualTo(RED);
    }

    @Test
    void aSecondExampleTeachesMore() {
        Path ruby = Pictures.write(folder.resolve("ruby.png"), ExampleArt.drawn(STEEL, "rr."));
        Path jade = Pictures.write(
                folder.resolve("jade.png"), PixelBuffer.wrap(3, 1, new int[] {0xff20c080, 0xff20c080, 0}));
        Outcome.ofTintsmith("match", steel, gold, ruby, jade, "--out", presets).succeeded();
        assertThat(baked()).doesNotContain(ExampleArt.UNSEEN_STEEL).contains(0xff20c080);
        assertThat(Outcome.ofTintsmith("match", steel, gold, ruby, "--out", presets)
                        .err())
                .contains("ruby.png has no recoloured copy");
    }

    @Test
    void aShaderRunsAnExampleOnlyWithNoReach() {
        Path shader = folder.resolve("tints.glsl");
        Outcome.ofTintsmith("match", steel, gold, "--out", presets).succeeded();
        Outcome.ofTintsmith("match", steel, gold, "--out", presets, "--name", "table", "--reach", "0")
                .succeeded();
        Outcome.ofTintsmith("export", presets, "--to", "glsl", "--out", shader);
        assertThat(shader).content().contains("TINT_GOLD must be baked", "const int TINT_TABLE");
    }

    @Test
    void onAPartItGoesThroughBakesAndThePaletteExport() {
        Folders.write(presets, """
{"format": "tintsmith-presets", "version": 3, "parts": [{"name": "blade", "colors": ["#b0b4bc"]}],
 "presets": [{"name": "gold", "steps": [{"op": "example", "parts": ["blade"], "accents": [], "reach": 50,
   "colors": {"#9096a0": "#e0a020", "#d0d4dc": "#fce878", "#d02040": "#000000"}}]}]}
""");
        int[] baked = baked();
        assertThat(baked).doesNotContain(ExampleArt.UNSEEN_STEEL).endsWith(RED);
        Path out = folder.resolve("indexed");
        Outcome.ofTintsmith(
                        "bake", folder.resolve("axe.png"), "--presets", presets, "--layout", "palette", "--out", out)
                .succeeded();
        assertThat(Folders.list(out).stream()
                        .filter(name -> name.endsWith(".png"))
                        .flatMapToInt(name ->
                                Arrays.stream(Pictures.read(out.resolve(name)).toArray())))
                .contains(baked[0]);
    }

    private int[] baked() {
        Path art = Pictures.write(
                folder.resolve("axe.png"), PixelBuffer.wrap(2, 1, new int[] {ExampleArt.UNSEEN_STEEL, RED}));
        Path out = folder.resolve("out");
        Outcome.ofTintsmith("bake", art, "--presets", presets, "--out", out).succeeded();
        return Pictures.read(out.resolve(Folders.list(out).get(0))).toArray();
    }
}
