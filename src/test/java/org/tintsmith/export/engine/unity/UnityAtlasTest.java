package org.tintsmith.export.engine.unity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.build.Change;
import org.tintsmith.export.diff.BuildDiff;
import org.tintsmith.export.diff.VariantChange;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** Sprites and clips for Unity, and what becomes of them as Unity and later builds take turns. */
class UnityAtlasTest {
    private static final String CLIP = "atlas_clips/hero_walk_dim.anim";
    private static final String META = "out/atlas.png.meta";

    @TempDir
    Path root;

    @Test
    void aTrimmedSpriteIsSharpInItsColoursAndOnItsGrip() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        game.build();
        assertThat(UnityGame.text(root.resolve(META)))
                .contains(
                        "    filterMode: 0\n",
                        "  textureType: 8\n",
                        "  spriteMode: 2\n",
                        "    textureCompression: 0\n",
                        "    enableMipMap: 0\n")
                // The 4x5 blade starts at 2, 1, and its grip is half a texel inside its left edge and half a texel
                // below it.
                .contains("      alignment: 9\n      pivot: {x: 0.125, y: -0.1}\n");
        Json rect = game.sprite("atlas.png", "sword/sword_red").get("rect");
        PixelBuffer page = Pictures.read(game.out("atlas.png"));
        Pictures.assertSame(
                page.region(new Rect(
                        rect.get("x").rounded(),
                        page.height() - rect.get("y").rounded() - 5,
                        rect.get("width").rounded(),
                        rect.get("height").rounded())),
                Pictures.drawn(4, 5, (x, y) -> 0xffff0000));
        assertThat(UnityGame.text(game.out("atlas.points.json")))
                .containsPattern(
                        "\"hero/step_dim\".*\"hand\", \"x\": 2(\\.0)?, \"y\": 5(\\.0)?, \"turns\": true, \"angle\": 90");
    }

    @Test
    void aClipShowsEachSpriteForItsTime() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        game.build();
        Json clip = game.yaml(CLIP).get("AnimationClip");
        List<Json> keys = clip.itemsOf("m_PPtrCurves").get(0).itemsOf("curve");
        assertThat(keys).map(key -> key.get("time").number()).containsExactly(0.0, 0.125, 0.25, 0.375);
        assertThat(clip.get("m_SampleRate").number()).isEqualTo(8);
        assertThat(clip.get("m_AnimationClipSettings").get("m_StopTime").number())
                .isEqualTo(0.5);
        assertThat(keys.get(0).get("value").get("fileID").scalar())
                .isEqualTo(game.sprite("atlas.png", "hero/step_dim")
                        .get("internalID")
                        .scalar());
        assertThat(UnityGame.text(game.out(CLIP))).contains("guid: " + game.guid("atlas.png") + ", type: 3}");
    }

    @Test
    void aLongLastFrameIsKeyedAgainOneSampleBeforeTheEnd() {
        Pictures.write(root.resolve("a.png"), Pictures.drawn(2100, 1, (x, y) -> -1 - x));
        Folders.write(root.resolve("a.json"), """
                {"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100},
                  {"filename": "b", "frame": {"x": 0, "y": 0, "w": 2100, "h": 1}, "duration": 250}],
                 "meta": {"image": "a.png", "frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "forward"}]}}
                """);
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        bake(game, "a.json");
        assertThat(UnityGame.text(game.out("atlas_clips/go_dim.anim")))
                .containsSubsequence(
                        "time: 0\n", "time: 0.1\n", "time: 0.3\n", "m_SampleRate: 20\n", "m_StopTime: 0.35\n");
        assertThat(UnityGame.text(root.resolve(META))).contains("maxTextureSize: 4096\n");
    }

    @Test
    void aSourcesPlayCountAndFilterAreCarried() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        Folders.write(
                root.resolve("a.atlas"), "hero.png\nfilter: Linear, Linear\nrepeat: x\na\n  bounds: 0, 0, 8, 8\n");
        bake(game, "a.atlas");
        assertThat(UnityGame.text(root.resolve(META))).contains("filterMode: 1\n", "wrapU: 0\n", "wrapV: 1\n");

        Folders.write(root.resolve("a.json"), """
        {"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
         "meta": {"image": "hero.png", "frameTags": [{"name": "go", "from": 0, "to": 0, "repeat": "3"}]}}
        """);
        bake(game, "a.json");
        assertThat(UnityGame.text(game.out("atlas_clips/go_dim.anim")))
                .contains("m_StopTime: 0.3\n", "m_LoopTime: 0\n");
        game.edit("a.json", ", \"repeat\": \"3\"", "");
        bake(game, "a.json");
        assertThat(UnityGame.text(game.out("atlas_clips/go_dim.anim")))
                .contains("m_StopTime: 0.1\n", "m_LoopTime: 1\n");
    }

    @Test
    void aChangedGripShowsInTheDiffAsItsVariants() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        game.build();
        game.edit("game.tintsmith", "2.5,6.5", "3,6");
        Project project = ProjectFile.read(root.resolve("game.tintsmith"));
        assertThat(BuildDiff.of(project, game.build(Build.Mode.CHECK), Progress.NONE)
                        .outputs()
                        .get(0)
                        .variants())
                .map(VariantChange::name)
                .containsExactlyInAnyOrder("sword/sword_red", "sword/sword_dim");
    }

    @Test
    void whatUnityRewritesIsNeitherStaleNorForeignAndIsKept() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        game.build();
        game.edit(
                META,
                "spritePixelsToUnits: 100",
                "spritePixelsToUnits: 16\n  userData: \n  assetBundleName: 'my: bundle'");
        game.edit(
                META,
                "      alignment: 9",
                "      physicsShape:\n      - - {x: 1, y: 2}\n        - {x: 3, y: 4}\n      alignment: 9");
        game.edit(META, "y: -0.1}", "y: -0.100000001}");
        game.edit(
                META,
                "(?s)  internalIDToNameTable:.*?  externalObjects",
                "  internalIDToNameTable: []\n  externalObjects");
        game.edit(META, "name: \"(.*)\"", "name: $1");
        game.edit(META, "\n", "\r\n");
        game.edit("out/" + CLIP, "m_LoopTime: 1", "m_LoopTime: 0");
        game.edit("out/" + CLIP, "m_Events: \\[]", "m_Events:\n  - time: 0.1\n    functionName: Step");
        game.edit("out/" + CLIP + ".meta", "\\z", "  userData: \n");
        String rewritten = UnityGame.text(root.resolve(META));
        assertThat(game.build(Build.Mode.CHECK).changes()).isEmpty();
        assertThat(game.build().changes()).isEmpty();
        assertThat(root.resolve(META)).hasContent(rewritten);

        game.edit(META, "isReadable: 0", "isReadable: 1");
        game.edit("game.tintsmith", "2.5,6.5", "3,6");
        game.edit("game.tintsmith", "125", "250");
        game.build();
        assertThat(UnityGame.text(root.resolve(META)))
                .contains(
                        "pivot: {x: 0.25, y: 0}",
                        "spritePixelsToUnits: 16\n",
                        "userData: \n",
                        "isReadable: 1",
                        "\"my: bundle\"");
        assertThat(game.sprite("atlas.png", "sword/sword_red")
                        .itemsOf("physicsShape")
                        .get(0)
                        .items())
                .hasSize(2);
        assertThat(UnityGame.text(game.out(CLIP))).contains("m_StopTime: 1\n", "m_LoopTime: 0", "functionName: Step");

        game.edit(META, "filterMode: 0", "filterMode: 1");
        assertThat(game.build(Build.Mode.CHECK).changes()).map(Change::file).containsExactly(root.resolve(META));
    }

    @Test
    void clipsFollowTheGuidAndIdsThatAreThere() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        game.build();
        String guid = "00e1234567890123456789012345678a";
        game.edit(META, game.guid("atlas.png"), guid);
        game.edit(META, "(?s)(name: \"hero/step_dim\".*?internalID: )\\d+", "$1-9007199254740993");
        game.build();
        String reference = "{fileID: -9007199254740993, guid: " + guid + ", type: 3}";
        assertThat(UnityGame.text(game.out(CLIP))).contains(reference);

        game.edit("game.tintsmith", "\"step\"", "\"stride\"");
        game.build();
        assertThat(UnityGame.text(game.out(CLIP))).doesNotContain(reference);
        game.edit("game.tintsmith", "\"stride\"", "\"step\"");
        game.build();
        assertThat(UnityGame.text(game.out(CLIP))).contains(reference);
    }

    @Test
    void guidsAreTheSameInEveryCheckoutAndDifferBetweenFolders() {
        String outputs =
                UnityGame.ATLAS + ", " + UnityGame.ATLAS.replace("'x'", "'y'").replace("'out'", "'out/copy'");
        UnityGame game = UnityGame.in(root.resolve("mine"), outputs);
        UnityGame clone = UnityGame.in(root.resolve("theirs"), outputs);
        game.build();
        clone.build();
        assertThat(clone.out("atlas.png.meta")).hasSameBinaryContentAs(game.out("atlas.png.meta"));
        assertThat(Folders.list(game.out("")).stream()
                        .filter(name -> name.endsWith(".meta"))
                        .map(name -> game.guid(FileNames.withoutExtension(name))))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @Test
    void aMoveToAnotherPageIsToldAndTheNewPageHasTheSameScale() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        assertThat(game.build().warnings()).noneMatch(warning -> warning.contains("moved"));
        game.edit(META, "spritePixelsToUnits: 100", "spritePixelsToUnits: 16");
        game.edit("game.tintsmith", "\"atlasFormat\"", "\"maxSize\": 16, \"atlasFormat\"");
        assertThat(game.build().warnings()).anyMatch(warning -> warning.contains("moved to another picture"));
        assertThat(UnityGame.text(game.out("atlas-1.png.meta"))).contains("spritePixelsToUnits: 16");
        assertThat(UnityGame.text(game.out(CLIP))).contains(game.guid("atlas-1.png"));

        game.edit("out/atlas-1.png.meta", "isReadable: 0", "isReadable: 1");
        game.edit("game.tintsmith", "\"maxSize\": 16, ", "");
        game.build();
        assertThat(Folders.list(game.out(""))).noneMatch(name -> name.startsWith("atlas-"));
    }

    @Test
    void aDamagedMetaStopsTheBuildWithNothingWritten() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        Folders.write(root.resolve(META), "fileFormatVersion: 2\n<<<<<<< HEAD\nguid: a\n=======\nguid: b\n");
        assertThatThrownBy(game::build).isInstanceOf(Failure.class).hasMessageContainingAll("atlas.png.meta", "line");
        assertThat(Folders.list(game.out(""))).containsExactly("atlas.png.meta");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e3", "null", "a: \"b\" #c\n--- \\d", "火 🔥", "*x", "213"})
    void namesStayTextAndReadBack(String preset) {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS.replace("}", ", 'names': '{preset}'}"), preset, "blade");
        game.build();
        Json sheet = game.yaml("atlas.png.meta").get("TextureImporter").get("spriteSheet");
        assertThat(sheet.get("nameFileIdTable").get(preset).scalar())
                .isEqualTo(game.sprite("atlas.png", preset).get("internalID").scalar());
        SheetEntry built = SheetEntry.of(game.out("atlas.png"));
        assertThat(built.cut(SheetFormat.read(built, Progress.NONE))
                        .sprite(preset)
                        .orElseThrow()
                        .frame()
                        .pivot())
                .isEqualTo(new Point(0.5, 5.5));
    }

    @Test
    void tilesAreCentredAndSaidToBe() {
        UnityGame game = UnityGame.in(root, UnityGame.ATLAS);
        game.edit("game.tintsmith", "2.5,6.5", "none");
        assertThat(game.build().warnings()).anyMatch(warning -> warning.contains("\"sword\" has art with no grip"));
        assertThat(UnityGame.text(root.resolve(META))).contains("pivot: {x: 0.5, y: 0.4}");
    }

    private void bake(UnityGame game, String sheet) {
        Outcome.ofTintsmith(
                        "bake",
                        root.resolve(sheet),
                        "--presets",
                        root.resolve("game.tintsmith"),
                        "--preset",
                        "dim",
                        "--layout",
                        "atlas",
                        "--atlas-format",
                        "unity",
                        "--out",
                        game.out(""))
                .succeeded();
    }
}
