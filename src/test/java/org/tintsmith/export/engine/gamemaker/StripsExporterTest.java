package org.tintsmith.export.engine.gamemaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Hero;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** Strips for GameMaker. Single quotes in the JSON stand for double ones. */
class StripsExporterTest {
    private static final int RED = 0xffff0000;

    @TempDir
    Path root;

    @Test
    void framesOfOtherSizesArePaddedAroundOneOriginAndALongOneIsRepeated() {
        bake(tagged("go", 100, 150), "--pivots", "each").succeeded();
        assertThat(Folders.list(root.resolve("out")))
                .containsExactly("scr_atlas_origins.gml", "spr_a_go_red_strip5.png");
        assertThat(root.resolve("out/scr_atlas_origins.gml"))
                .content()
                .endsWith("_set_up(\"spr_a_go_red\", 2, 2, 20);\n");
        Pictures.assertSame(
                Pictures.read(root.resolve("out/spr_a_go_red_strip5.png")),
                Pictures.ofRows(Collections.nCopies(2, "..##".repeat(2) + "####".repeat(3)))
                        .map(pixel -> pixel == 0 ? 0 : RED));
    }

    @Test
    void nearlyEqualTimesRepeatNothingAndKeepTheLoopsLength() {
        bake(tagged("go", 83, 84)).succeeded();
        assertThat(root.resolve("out/spr_a_go_red_strip2.png")).exists();
        assertThat(root.resolve("out/scr_atlas_origins.gml")).content().contains(", 11.97605);");
    }

    @Test
    void numberedItemsEachKeepTheirOwnStripAndGrip() {
        Pictures.write(root.resolve("art/sword.png"), Pictures.drawn(4, 4, (x, y) -> -1));
        Pictures.write(root.resolve("art/sword_2.png"), Pictures.drawn(4, 4, (x, y) -> -1));
        Pictures.write(root.resolve("art/sword_3.png"), Pictures.drawn(4, 4, (x, y) -> -1));
        bake(root.resolve("art"), "--grip", "1.5,3").succeeded();
        assertThat(root.resolve("out/scr_atlas_origins.gml"))
                .content()
                .contains("(\"spr_art_sword_red\", 1, 3, 0)", "(\"spr_art_sword_3_red\", 1, 3, 0)");
    }

    @ParameterizedTest
    @CsvSource({
        "Épée d'or,spr_epee_d_or",
        "1st,spr_1st",
        "a_strip4,spr_a_strip_4",
        "золото,spr_c670815f",
        "fire 火,spr_fire_15b391e5"
    })
    void namesAreLegal(String name, String legal) {
        assertThat(AssetNames.of("spr", name)).isEqualTo(legal);
        assertThat(AssetNames.of("spr", name + "x".repeat(70)))
                .hasSize(64)
                .isNotEqualTo(AssetNames.of("spr", name + "x".repeat(71)));
    }

    @Test
    void whatGameMakerCannotShowIsSaid() {
        Outcome named = bake(tagged("火", 100, 100), "--grip", "none");
        named.succeeded();
        assertThat(named.err()).contains("\"火\" of \"a\" has no letter", "art with no grip");
        Path wide = Pictures.write(root.resolve("wide.png"), Pictures.drawn(2049, 1, (x, y) -> -1));
        assertThat(bake(wide).err()).contains("texture page of 2,048");
    }

    @Test
    void aClashOrTooLongAStripWritesNothing() {
        bake(tagged("go", 20, 100_000)).failedWith(1, "animation \"go\"", "16,384");
        Pictures.write(root.resolve("art/a b.png"), Pictures.drawn(1, 1, (x, y) -> -1));
        Pictures.write(root.resolve("art/a-b.png"), Pictures.drawn(1, 1, (x, y) -> -1));
        bake(root.resolve("art")).failedWith(1, "would both be named spr_art_a_b_red");
        assertThat(root.resolve("out")).doesNotExist();
    }

    /** A 2x2 frame that is held at its bottom left, and then a 4x2 one that is held at the middle of its bottom. */
    private Path tagged(String tag, int firstMillis, int secondMillis) {
        Pictures.write(root.resolve("a.png"), Pictures.drawn(4, 2, (x, y) -> -1));
        return Folders.write(root.resolve("a.json"), """
                {'frames': [{'filename': 'a', 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'duration': %s, 'pivot': {'x': 0, 'y': 1}},
                  {'filename': 'b', 'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 2}, 'duration': %s, 'pivot': {'x': 0.5, 'y': 1}}],
                 'meta': {'image': 'a.png', 'frameTags': [{'name': '%s', 'from': 0, 'to': 1, 'direction': 'forward'}]}}
                """.formatted(firstMillis, secondMillis, tag)
                .replace('\'', '"'));
    }

    private Outcome bake(Path sheet, String... flags) {
        Path presets = Folders.write(
                root.resolve("p.tints.json"),
                PresetFile.Contents.of(List.of(Recipe.of(Hero.RED))).text());
        return Outcome.ofTintsmith(Stream.concat(
                        Stream.of(
                                "bake",
                                sheet,
                                "--presets",
                                presets,
                                "--layout",
                                "strips",
                                "--out",
                                root.resolve("out")),
                        Stream.of(flags))
                .toArray());
    }
}
