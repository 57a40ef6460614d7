package org.tintsmith.export.engine.unity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.export.build.Build;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;

/** The palette export for Unity. Its code is compiled against stand-ins for Unity's own. */
class UnityPaletteTest {
    private static final Path STAND_INS = Engines.SCRIPTS.resolve("unity");
    private static final String ODD_NAME = "a\"}; \\ $ID$ 火\n#if";

    @TempDir
    Path root;

    @Test
    void indexPicturesAreRawSpritesAndEveryReferenceLeadsToItsAsset() {
        UnityGame game = UnityGame.in(root, UnityGame.PALETTE);
        game.build();
        assertThat(UnityGame.text(game.out("sword_index.png.meta")))
                .contains(
                        "sRGBTexture: 0", "alphaIsTransparency: 0", "textureType: 8", "pivot: {x: 0.3125, y: 0.1875}");
        assertThat(UnityGame.text(game.out("palettes.png.meta")))
                .contains(
                        "sRGBTexture: 1",
                        "alphaIsTransparency: 0",
                        "textureType: 0",
                        "nPOTScale: 0",
                        "textureCompression: 0");
        assertThat(UnityGame.text(game.out("palette_clips/hero_walk.anim"))).contains(game.guid("hero_index.png"));
        assertThat(UnityGame.text(game.out("TintsmithPalette.cs.meta")))
                .contains("- material: {fileID: 2100000, guid: " + game.guid("palette.mat") + ", type: 2}");

        String added = "--- !u!114 &-42\nMonoBehaviour:\n  version: 9\n";
        game.edit("out/palette.mat", "--- !u!21", added + "--- !u!21");
        assertThat(game.build(Build.Mode.CHECK).changes()).isEmpty();
        game.edit("out/palette.shader.meta", game.guid("palette.shader"), "a".repeat(32));
        game.build();
        assertThat(UnityGame.text(game.out("palette.mat")))
                .contains(added, "m_Shader: {fileID: 4800000, guid: " + "a".repeat(32) + ", type: 3}")
                .contains("m_Texture: {fileID: 2800000, guid: " + game.guid("palettes.png") + ", type: 3}");
    }

    @Test
    @Tag("consumers")
    void twoOutputsCompileTogetherAndTheComponentChoosesRows() throws Exception {
        String copy = UnityGame.PALETTE.replace("'x'", "'y'").replace("'out'", "'out/copy'");
        UnityGame game = UnityGame.in(root, UnityGame.PALETTE + ", " + copy, ODD_NAME, ODD_NAME);
        game.build();
        Outcome.ofProgram(
                        root,
                        "mcs",
                        "-warnaserror",
                        "-define:UNITY_EDITOR",
                        "-out:game.exe",
                        STAND_INS.resolve("StandIns.cs"),
                        STAND_INS.resolve("Game.cs"),
                        game.out("TintsmithPalette.cs"),
                        game.out("copy/TintsmithPalette.cs"))
                .succeeded();
        String codes = ODD_NAME.chars().mapToObj(String::valueOf).collect(joining(" "));
        List<String> each = List.of(codes, "0 0", "0 1", "2 1", "The palettes no longer have gone", "2 2");
        assertThat(Outcome.ofProgram(root, "mono", "game.exe").succeeded().lines())
                .containsExactlyElementsOf(
                        Stream.concat(each.stream(), each.stream()).toList());
    }

    @Test
    @Tag("consumers")
    void bothStagesOfBothPipelinesCompile() throws Exception {
        UnityGame game = UnityGame.in(root, UnityGame.PALETTE);
        game.build();
        List<String> blocks = Pattern.compile("(?s)HLSL(?:INCLUDE|PROGRAM)(.*?)ENDHLSL")
                .matcher(UnityGame.text(game.out("palette.shader")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).hasSize(3);
        for (String program : blocks.subList(1, 3)) {
            Folders.write(root.resolve("pass.hlsl"), blocks.get(0) + program);
            for (String stage : List.of("vertex", "fragment")) {
                String entry = program.replaceFirst("(?s).*#pragma " + stage + " (\\w+).*", "$1");
                assertThat(Outcome.ofProgram(
                                        root,
                                        "glslangValidator",
                                        "-D",
                                        "-V",
                                        "-I" + STAND_INS,
                                        "-S",
                                        stage.substring(0, 4),
                                        "-e",
                                        entry,
                                        "pass.hlsl")
                                .succeeded())
                        .doesNotContainIgnoringCase("warning");
            }
        }
    }
}
