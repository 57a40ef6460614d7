package org.tintsmith.export.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.Mark;
import org.tintsmith.part.PartRules;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Lists;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RandomParts;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Each palette shader and its loader, run for real. Part N takes the row pN, and the other texels p4. */
@Tag("consumers")
class PaletteShadersTest {
    private final RandomParts random = new RandomParts(new Random(4));
    private PixelBuffer art = random.presets.picture(64, 64);
    private final List<Recipe> recipes =
            random.recipes(5).stream().map(PaletteShadersTest::marked).toList();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"300 es", "330 core"})
    void onMesa(String version) throws Exception {
        Path out = export("glsl");
        PixelBuffer palettes = Pictures.read(out.resolve("palettes.png"));
        Files.write(out.resolve("index.rgba"), Pictures.rgba(Pictures.read(out.resolve("art_index.png"))));
        Files.write(out.resolve("palettes.rgba"), Pictures.rgba(palettes));

        Outcome.ofProgram(out, "cc", Engines.SCRIPTS.resolve("palette.c"), "-o", "draw", "-lEGL", "-lGLESv2")
                .succeeded();
        Outcome.ofProgram(out, out.resolve("draw"), version, 64, 64, palettes.width(), palettes.height(), 5, 1, 2, 3, 4)
                .succeeded();

        assertThat(out.resolve("drawn.rgba")).hasBinaryContent(Pictures.rgba(expected()));
    }

    @Test
    void inGodot3() throws Exception {
        export("godot3");
        Engines.copy(Engines.SCRIPTS.resolve("palette-godot3"), folder);

        Engines.assertShows(Engines.godot3(folder, 1).get(0), expected());
    }

    /** Godot's default import recolours the faintest texels of palettes.png, so this art has none. */
    @Test
    void inGodot4() throws Exception {
        art = art.map(pixel -> Argb.alpha(pixel) < 20 ? 0 : pixel);
        export("godot4");
        Folders.write(folder.resolve("project.godot"), "config_version=5\n");

        List<PixelBuffer> shots = Engines.godot4(folder, "palette.gd", 2);

        PixelBuffer expected = expected();
        Engines.assertShows(shots.get(0), expected);
        Engines.assertShows(shots.get(1), Pictures.drawn(64, 64, (x, y) -> expected.get(63 - x, 63 - y)));
    }

    @Test
    void inLove() throws Exception {
        export("love");
        Engines.copy(Engines.SCRIPTS.resolve("palette-love"), folder);

        Engines.assertShows(Engines.love(folder, List.of(0)).get(0), expected());
    }

    @Test
    void inPixi() throws Exception {
        export("pixi");
        Engines.copy(Engines.SCRIPTS.resolve("palette-pixi"), folder);
        Engines.link(folder, "pixi.js", "pixi.js");

        Engines.assertShows(Engines.chromium(folder, List.of("window.drawn")).get(0), expected());
    }

    /** Ends a recipe with a colour of its own, so that a texel from the wrong row shows. */
    private static Recipe marked(Recipe recipe) {
        return recipe.withSteps(Lists.appended(
                recipe.steps(), new RecipeStep(new Step(Tint.mix(50 * recipe.id() % 256, 0, 0, 128)), null, false)));
    }

    private PixelBuffer expected() {
        PartRules rules = new PartRules(random.parts);
        assertThat(IntStream.of(art.toArray()).map(pixel -> rules.numberOf(pixel, Mark.NONE)))
                .contains(0, 1, 2, 3, 4);
        return art.map(pixel -> {
            int part = rules.numberOf(pixel, Mark.NONE);
            return Argb.alpha(pixel) == 0
                    ? 0
                    : recipes.get((part + 4) % 5).lower(rules.nameOf(part)).apply(pixel, SheetMode.ART);
        });
    }

    private Path export(String engine) {
        Path presets = folder.resolve("a.tints.json");
        Recipe awkward = Recipe.of(Preset.of("金\"]] \\ `${x}`\nos.exit(1)"));
        PresetFile.write(
                PresetFile.Contents.of(Lists.appended(recipes, awkward)).withParts(random.parts), presets);
        Outcome.ofTintsmith(
                        "bake",
                        Pictures.write(folder.resolve("art.png"), art),
                        "--presets",
                        presets,
                        "--layout",
                        "palette",
                        "--engine",
                        engine,
                        "--out",
                        folder.resolve("out"))
                .succeeded();
        return folder.resolve("out");
    }
}
