package org.tintsmith.export.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Paint;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Lists;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Mesa;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RandomParts;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Shaders that judge parts, run for real. */
@Tag("consumers")
class ShaderPartsTest {
    private static final Path SCRIPTS = Engines.SCRIPTS;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"300 es, 1", "330 core, 2", "300 es, 3"})
    void onMesa(String version, int seed) throws Exception {
        RandomParts random = new RandomParts(new Random(seed));
        List<Recipe> recipes = export(random, "glsl", "tints.glsl");
        PixelBuffer art = random.presets.picture(128, 64);
        SheetMode mode = random.presets.mode();
        Iterator<PixelBuffer> drawn =
                Mesa.draw(folder, version, art, recipes.size(), mode).iterator();
        recipes.forEach(recipe -> Pictures.assertSame(drawn.next(), random.expected(art, Paint.NONE, recipe, mode)));
    }

    @Test
    void presetsOfTwoSheetsEachFindTheirOwnParts() throws Exception {
        Path file = Folders.write(folder.resolve("two.tints.json"), """
        {"format": "tintsmith-presets", "version": 3,
         "parts": [{"name": "metal", "sheets": ["a"], "ranges": [{"luma": [0, 99]}]},
                   {"name": "metal", "sheets": ["b"], "ranges": [{"luma": [100, 255]}]}],
         "presets": [{"name": "dark", "sheets": ["a"], "steps": [{"op": "add", "color": "#f00", "parts": ["metal"]}]},
                     {"name": "light", "sheets": ["b"], "steps": [{"op": "add", "color": "#f00", "parts": ["metal"]}]}]}
        """);
        Outcome.ofTintsmith("export", file, "--to", "glsl", "--out", folder.resolve("tints.glsl"))
                .succeeded();

        assertThat(Mesa.draw(
                        folder, "300 es", PixelBuffer.wrap(2, 1, new int[] {0xff202020, 0xffc0c0c0}), 2, SheetMode.ART))
                .extracting(PixelBuffer::toArray)
                .containsExactly(new int[] {0xffff2020, 0xffc0c0c0}, new int[] {0xff202020, 0xffffc0c0});
    }

    @Test
    void inGodot3() throws Exception {
        RandomParts random = new RandomParts(new Random(4));
        List<Recipe> recipes = export(random, "godot3", "tints");
        PixelBuffer art = random.presets.picture(128, 64).map(pixel -> pixel | Argb.ALPHA_MASK);
        Pictures.write(folder.resolve("art.png"), art);
        Files.writeString(folder.resolve("project.godot"), "config_version=4\n");
        Files.copy(SCRIPTS.resolve("draw.gd"), folder.resolve("draw.gd"));
        Outcome.ofProgram(folder, "xvfb-run", "-a", "godot3", "--audio-driver", "Dummy", "-s", "draw.gd")
                .succeeded();
        recipes.forEach(recipe -> Pictures.assertSame(
                Pictures.read(folder.resolve(recipe.name() + ".png")),
                random.expected(art, Paint.NONE, recipe, SheetMode.ART)));
    }

    /** The first recipe gives each part a colour of its own, so that any texel in the wrong part shows. */
    private List<Recipe> export(RandomParts random, String format, String out) {
        List<RecipeStep> labels = random.parts.stream()
                .map(part -> new RecipeStep(
                        new Step(Tint.mix(Rgb.of(part.name().hashCode()), 255)), List.of(part.name()), false))
                .toList();
        List<Recipe> recipes = Lists.replaced(random.recipes(10), 0, new Recipe(0, "p0", "", labels));
        // The project's art has no paint, so a part with no colours is empty, and stops no preset.
        SheetEntry sheet = SheetEntry.of(Pictures.write(folder.resolve("a.png"), Pictures.drawn(1, 1, (x, y) -> -1)));
        Path file = folder.resolve("a.tintsmith");
        ProjectFile.write(
                Project.EMPTY.withSheets(List.of(sheet)).withParts(random.parts).withRecipes(Recipe.numbered(recipes)),
                file);
        Outcome.ofTintsmith("export", file, "--to", format, "--out", folder.resolve(out))
                .succeeded();
        return recipes;
    }
}
