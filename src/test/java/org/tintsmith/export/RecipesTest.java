package org.tintsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Layering;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Manual;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** Each recipe of docs/engines.md, run as it is printed, on a walk whose frames differ in trim, pivot and length. */
@Tag("consumers")
class RecipesTest {
    private static final int SKIN = 0xffeeaa82;
    private static final int HAIR = 0xff843020;
    private static final Preset GOLD = Preset.of("gold", Tint.multiply(255, 200, 60));
    private static final List<Integer> MILLIS = List.of(100, 150, 100, 50);

    /** A moment in each frame of the walk. */
    private static final List<Integer> MOMENTS = List.of(50, 200, 300, 375);

    private static final String PROJECT = """
        {"format": "tintsmith-project", "version": 3,
         "sheets": [
          {"name": "hero", "path": "hero.json", "sprites": {"4": {"points": {"hand": {"at": [12, 9]}}}}},
          {"name": "tools", "path": "sword.png", "grip": "1,3"}],
         "parts": [{"name": "skin", "colors": ["#eeaa82"]}, {"name": "hair", "colors": ["#843020"]}],
         "presets": [
          {"name": "original", "steps": []},
          {"name": "tan", "steps": [{"op": "mix", "color": "#90502c", "amount": 255, "parts": ["skin"]}]},
          {"name": "raven", "steps": [{"op": "mix", "color": "#14182c", "amount": 255, "parts": ["hair"]}]},
          {"name": "gold", "steps": [{"op": "multiply", "color": "#ffc83c"}]},
          {"name": "night", "steps": [{"op": "multiply", "color": "#405080"}]}]}
        """;

    private final Random random = new Random(22);

    /** Cells of 16 texels. The first row walks down, and the second right. */
    private final PixelBuffer hero = Pictures.drawn(64, 64, (x, y) -> {
        boolean isDrawn = y < 32 && x % 16 > x / 16 && x % 16 < 13 && y % 16 > 2 && y % 16 < 15 - x / 16;
        return isDrawn
                ? List.of(SKIN, HAIR, 0x80ff00ff, random.nextInt() | Argb.ALPHA_MASK)
                        .get(random.nextInt(4))
                : 0;
    });

    private final PixelBuffer sword =
            Pictures.drawn(4, 4, (x, y) -> x + y < 2 ? 0 : random.nextInt() | Argb.ALPHA_MASK);

    @TempDir
    Path art;

    @TempDir
    Path game;

    @BeforeEach
    void drawArt() {
        Pictures.write(art.resolve("hero.png"), hero);
        Pictures.write(art.resolve("sword.png"), sword);
        Folders.write(art.resolve("a.tintsmith"), PROJECT);
        String frames = IntStream.range(0, 8)
                .mapToObj(number -> """
                    "%s": {"frame": {"x": %s, "y": %s, "w": 16, "h": 16}, "duration": %s, "pivot": {"x": %s, "y": 1}}
                    """.formatted(
                                number,
                                number % 4 * 16,
                                number / 4 * 16,
                                number < 4 ? 125 : MILLIS.get(number % 4),
                                pivotX(number % 4) / 16.0))
                .collect(Collectors.joining(","));
        Folders.write(art.resolve("hero.json"), """
            {"frames": {%s}, "meta": {"image": "hero.png", "frameTags": [
              {"name": "walk_down", "from": 0, "to": 3}, {"name": "walk_right", "from": 4, "to": 7}]}}
            """.formatted(frames));
    }

    /** These add a frame's own duration to the frame rate's, ignore it, and let it win. */
    @ParameterizedTest
    @ValueSource(strings = {"phaser3.60", "phaser3.88", "phaser", "phaser4"})
    void phaser(String installed) throws Exception {
        atlas("hero", "json", game);
        program("phaser");
        Engines.link(game, "phaser", installed);

        assertWalks(Engines.chromium(game, walkPoses().toList()));
    }

    @Test
    void pixi() throws Exception {
        atlas("hero", "json", game, "--max-size", 28, "--keep-first-name");
        assertThat(game.resolve("hero.json")).content().doesNotContain("walk_right_original");
        palette("pixi");
        program("pixi");
        Engines.link(game, "pixi.js", "pixi.js");

        List<PixelBuffer> shots = Engines.chromium(
                game, Stream.concat(walkPoses(), Stream.of("showFigure()")).toList());

        assertWalks(shots);
        Engines.assertShows(shots.get(shots.size() - 1), tanAndRaven());
    }

    @Test
    void libgdx() throws Exception {
        atlas("hero", "libgdx", game);
        program("libgdx");

        List<PixelBuffer> shots = Engines.libgdx(game, List.of(99, 101, 249, 251, 349, 351, 399, 401));

        for (int shot = 0; shot < shots.size(); shot++) {
            Engines.assertShows(shots.get(shot), frameAt((shot + 1) / 2 % 4, 24));
        }
    }

    @Test
    void godot4() throws Exception {
        atlas("hero", "godot4", game.resolve("build"));
        atlas("tools", "godot4", game.resolve("build"));
        palette("godot4");
        Folders.write(game.resolve("project.godot"), "config_version=5\n");

        List<PixelBuffer> shots = Engines.godot4(game, "recipes.gd", 2);

        PixelBuffer held = frameAt(0, 32 - pivotX(0));
        Layering.draw(held, Pictures.tinted(sword, GOLD), 32 - pivotX(0) + 12 - 1, 32 + 9 - 3);
        Engines.assertShows(shots.get(0), held);
        Engines.assertShows(shots.get(1), tanAndRaven());
    }

    @Test
    void godot3() throws Exception {
        palette("godot3");
        program("godot3");
        Files.copy(Engines.SCRIPTS.resolve("palette-godot3/project.godot"), game.resolve("project.godot"));

        Engines.assertShows(Engines.godot3(game, 1).get(0), tanAndRaven());
    }

    @Test
    void lovePalette() throws Exception {
        palette("love");
        program("love-palette");

        Engines.assertShows(Engines.love(game, List.of(0)).get(0), tanAndRaven());
    }

    @Test
    void loveTints() throws Exception {
        export("glsl", "tints.glsl");
        Pictures.write(game.resolve("hero.png"), hero);
        program("love-tints");

        Engines.assertShows(Engines.love(game, List.of(0)).get(0), Pictures.tinted(hero, GOLD));
    }

    @Test
    void three() throws Exception {
        Outcome.ofTintsmith(
                        "mesh",
                        art.resolve("sword.png"),
                        "--format",
                        "obj",
                        "--grip",
                        "0,0",
                        "--texels-per-unit",
                        1,
                        "--out",
                        game)
                .succeeded();
        program("three");
        Engines.link(game, "three", "three");

        Pictures.assertSame(
                Engines.chromium(game, List.of("window.draw?.()")).get(0),
                Pictures.drawn(16, 16, (x, y) -> sword.get(x / 4, y / 4) | Argb.ALPHA_MASK));
    }

    @Test
    void plainGlsl() throws Exception {
        export("glsl", "tints.glsl");
        palette("glsl");
        program("glsl");
        Outcome.ofProgram(game, "cc", "draw.c", "-I", Engines.SCRIPTS, "-o", "draw", "-lEGL", "-lGLESv2")
                .succeeded();

        assertDrawnByMesa("tints.glsl", hero, Pictures.tinted(hero, GOLD));
        assertDrawnByMesa("build/palette.glsl", Pictures.read(game.resolve("build/hero_index.png")), tanAndRaven());
    }

    @Test
    void luanti() throws Exception {
        export("luanti", "tints.lua");
        program("luanti");

        assertThat(Outcome.ofProgram(game, "lua5.4", "init.lua").succeeded())
                .isEqualTo("mymod_sword.png^[multiply:#405080");
    }

    private void assertDrawnByMesa(String library, PixelBuffer given, PixelBuffer expected) throws Exception {
        PixelBuffer palettes = Pictures.read(game.resolve("build/palettes.png"));
        Files.write(game.resolve("art.rgba"), Pictures.rgba(given));
        Files.write(game.resolve("palettes.rgba"), Pictures.rgba(palettes));
        Outcome.ofProgram(game, game.resolve("draw"), library, palettes.width(), palettes.height(), 0, 1, 2)
                .succeeded();
        assertThat(game.resolve("drawn.rgba")).hasBinaryContent(Pictures.rgba(expected));
    }

    /** A pose for each frame, and then one that plays the walk twice. */
    private static Stream<String> walkPoses() {
        return Stream.concat(MOMENTS.stream(), Stream.of(800)).map("window.playFor?.(%s)"::formatted);
    }

    private void assertWalks(List<PixelBuffer> shots) {
        Json played = Engines.result(game, MOMENTS.size());
        List<String> shown = Vectors.texts(played);
        int start = 0;
        for (int step = 0; step < 8; step++) {
            int frame = step % 4;
            Engines.assertShows(shots.get(frame), frameAt(frame, 32 - pivotX(frame)));
            assertThat(shown.subList(start + 1, start + MILLIS.get(frame) - 1))
                    .containsOnly("hero/" + (4 + frame) + "_original");
            start += MILLIS.get(frame);
        }
    }

    private static int pivotX(int frame) {
        return 8 + frame;
    }

    /** The game's picture, with a frame of the walk to the right at this place across it. */
    private PixelBuffer frameAt(int frame, int left) {
        PixelBuffer picture = new PixelBuffer(64, 64);
        picture.paste(hero.region(new Rect(16 * frame, 16, 16, 16)), left, 32);
        return picture;
    }

    private PixelBuffer tanAndRaven() {
        return hero.map(texel -> texel == SKIN ? 0xff90502c : texel == HAIR ? 0xff14182c : texel);
    }

    private void program(String name) throws IOException {
        Path folder = Engines.SCRIPTS.resolve("recipes").resolve(name);
        for (String file : Folders.list(folder)) {
            Manual.fill(folder.resolve(file), game);
        }
    }

    private void atlas(String sheet, String format, Path out, Object... flags) {
        bake(
                sheet,
                out,
                Stream.concat(
                        Stream.of(
                                "--layout",
                                "atlas",
                                "--atlas-format",
                                format,
                                "--base-name",
                                sheet,
                                "--pivots",
                                "each",
                                "--names",
                                "{sheet}/{stem}_{preset}"),
                        Stream.of(flags)));
    }

    private void palette(String engine) {
        bake("hero", game.resolve("build"), Stream.of("--layout", "palette", "--engine", engine));
    }

    private void bake(String sheet, Path out, Stream<Object> flags) {
        Outcome.ofTintsmith(Stream.concat(
                                Stream.of("bake", art.resolve("a.tintsmith"), "--sprite", sheet + "/*", "--out", out),
                                flags)
                        .toArray())
                .succeeded();
    }

    private void export(String target, String file) {
        Outcome.ofTintsmith("export", art.resolve("a.tintsmith"), "--to", target, "--out", game.resolve(file))
                .succeeded();
    }
}
