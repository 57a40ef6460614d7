package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WeaponArt;

class MatchReferenceTest {
    @TempDir
    Path folder;

    private Path knife;
    private Path gold;
    private Path presets;

    @BeforeEach
    void draw() {
        knife = Pictures.write(folder.resolve("art/knife.png"), WeaponArt.KNIFE);
        Pictures.write(folder.resolve("art/axe.png"), WeaponArt.AXE);
        gold = Pictures.write(folder.resolve("gold.png"), WeaponArt.GOLD_SWORD);
        presets = folder.resolve("p.tints.json");
    }

    @Test
    void aFolderTakesTheGoldAndKeepsItsWoodAndOutline() {
        assertThat(Outcome.ofTintsmith("match", knife.getParent(), gold, "--out", presets)
                        .succeeded())
                .containsPattern("gold: the source's \"metal\" .* takes the reference's \"gold\"");
        assertGoldKnife(baked("gold"));
    }

    @Test
    void aReferenceInsideTheFolderIsNoPartOfTheSource() {
        Path inside = Pictures.write(knife.resolveSibling("gold.png"), WeaponArt.GOLD_SWORD);
        Outcome.ofTintsmith("match", knife.getParent(), inside, "--out", presets)
                .succeeded();
        assertGoldKnife(baked("gold"));
    }

    @Test
    void namedMaterialsOverruleTheGuessAndAnEarlierPresetStaysRight() {
        Outcome.ofTintsmith("match", knife, gold, "--out", presets).succeeded();
        Outcome.ofTintsmith("match", knife, gold, "--out", presets, "--name", "haft", "--from", "Wood", "--to", "gold")
                .succeeded();
        assertGoldKnife(baked("gold"));
        assertThat(baked("haft").get(1, 1)).matches(WeaponArt::isGold);
        assertThat(baked("haft").get(6, 2)).isEqualTo(WeaponArt.STEEL);
    }

    @Test
    void aPartOfTheFileThatHoldsTheMaterialDoesNotStarveThePreset() {
        Folders.write(presets, """
                {"format": "tintsmith-presets", "version": 2, "presets": [],
                 "parts": [{"name": "metal", "colors": ["#909090", "#6c4020"]}]}""");
        Outcome.ofTintsmith("match", knife, gold, "--out", presets).succeeded();
        assertGoldKnife(baked("gold"));
    }

    @Test
    void doubtsAndUnknownNamesAreTold() {
        assertThat(Outcome.ofTintsmith("match", knife, knife.resolveSibling("axe.png"), "--out", presets)
                        .err())
                .contains("unsure");
        assertThat(Outcome.ofTintsmith("match", knife, gold, "--out", presets, "--from", "skin")
                        .err())
                .contains("no material \"skin\"", "metal, wood");
    }

    private static void assertGoldKnife(PixelBuffer knife) {
        for (int y = 1; y <= 3; y++) {
            assertThat(knife.get(6, y)).matches(WeaponArt::isGold);
        }
        assertThat(Argb.luma(knife.get(6, 2)))
                .isStrictlyBetween(Argb.luma(knife.get(6, 3)), Argb.luma(knife.get(6, 1)));
        assertThat(knife.get(1, 1)).isEqualTo(WeaponArt.WOOD);
        assertThat(knife.get(1, 0)).isEqualTo(WeaponArt.OUTLINE);
    }

    private PixelBuffer baked(String preset) {
        Path out = folder.resolve("baked-" + preset);
        Outcome.ofTintsmith("bake", knife, "--presets", presets, "--preset", preset, "--out", out)
                .succeeded();
        return Pictures.read(out.resolve(Folders.list(out).stream()
                .filter(name -> name.endsWith(preset + ".png"))
                .findFirst()
                .orElseThrow()));
    }
}
