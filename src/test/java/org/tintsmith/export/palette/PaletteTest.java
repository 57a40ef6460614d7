package org.tintsmith.export.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Lists;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.RandomParts;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

class PaletteTest {
    @TempDir
    Path folder;

    /** The sheets share colours but not their mode, and some texels are painted. */
    @ParameterizedTest
    @CsvSource({"1, *", "2, *", "3, *1"})
    void theEntryAtATexelsColumnIsTheBakedTexel(int seed, String sprites) {
        RandomParts random = new RandomParts(new Random(seed));
        PixelBuffer art = random.presets.picture(64, 32);
        SheetEntry painted =
                sheet("a", art).changeSprites(List.of("1,0"), (key, old) -> old.withPaint(random.paint(32, 32)));
        Path project = folder.resolve("p.tintsmith");
        ProjectFile.write(
                SheetEdits.add(
                                SheetEdits.add(Project.EMPTY.withParts(random.parts), painted),
                                sheet("b", art).withMode(SheetMode.mask(new Rgb(200, 90, 30))))
                        .withRecipes(Lists.appended(random.recipes(6), Recipe.ORIGINAL)),
                project);
        for (String layout : List.of("same", "palette")) {
            Stream<String> choice = sprites.equals("*") ? Stream.empty() : Stream.of("--sprite", sprites);
            Outcome.ofTintsmith(Stream.concat(
                                    Stream.of("bake", project, "--layout", layout, "--out", folder.resolve(layout)),
                                    choice)
                            .toArray())
                    .succeeded();
        }

        assertThat(Folders.list(folder.resolve("palette")))
                .containsExactly("a_index.png", "b_index.png", "palettes.json", "palettes.png");
        PixelBuffer palettes = Pictures.read(folder.resolve("palette/palettes.png"));
        List<String> rows = names("rows");
        assertThat(rows).containsExactly("original", "p0", "p1", "p2", "p3", "p4", "p5");
        assertThat(names("parts")).containsExactly("part0", "part1", "part2", "part3");
        assertThat(Json.read(folder.resolve("palette/palettes.json"))
                        .get("columns")
                        .number())
                .isEqualTo(palettes.width())
                .isGreaterThan(256);
        for (String image : List.of("a", "b")) {
            PixelBuffer index = Pictures.read(folder.resolve("palette/" + image + "_index.png"));
            assertThat(IntStream.of(index.toArray())).allMatch(entry -> Argb.alpha(entry) == 255);
            IntStream.range(0, rows.size())
                    .forEach(row -> Pictures.assertSame(
                            index.map(entry -> palettes.get(Argb.red(entry) + 256 * Argb.green(entry), row)),
                            Pictures.read(folder.resolve("same/" + image + "_" + rows.get(row) + ".png"))
                                    .map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel)));
        }
        PartRules rules = new PartRules(random.parts);
        Pictures.assertSame(
                Pictures.read(folder.resolve("palette/b_index.png")).map(Argb::blue),
                art.map(pixel -> Argb.alpha(pixel) == 0 ? 0 : rules.numberOf(pixel, Mark.NONE)));
    }

    @Test
    void aPresetThatTintsCannotTakeTheNameOfTheUntintedRow() {
        bake(1, List.of(Preset.of("original", Tint.multiply(1, 2, 3)))).succeeded();

        assertThat(names("rows")).containsExactly("original", "original~2");
    }

    @Test
    void tooManyColumnsOrRowsAreRefusedByName() {
        bake(16_384, List.of(Preset.ORIGINAL)).failedWith(1, "16,384 columns", "the image art");
        bake(1, IntStream.range(0, 16_384).mapToObj(i -> Preset.of("p" + i)).toList())
                .failedWith(1, "16,384 rows");
        assertThat(folder.resolve("palette")).doesNotExist();

        bake(16_383, List.of(Preset.ORIGINAL)).succeeded();
        assertThat(Pictures.read(folder.resolve("palette/palettes.png")).bounds())
                .isEqualTo(new Rect(0, 0, 16_384, 1));
    }

    @Test
    void godot4GetsALoaderInItsOwnSyntax() {
        bake(1, List.of(Preset.ORIGINAL)).succeeded();

        assertThat(folder.resolve("palette/palette.gdshader"))
                .content()
                .contains("shader_type canvas_item;", "uniform int row_0");
        assertThat(folder.resolve("palette/palette.gd"))
                .content()
                .contains("extends RefCounted", "JSON.parse_string", "\"palette.gdshader\"", "set_shader_parameter(")
                .doesNotContain("File.new");
    }

    private Outcome bake(int colors, List<Preset> presets) {
        return Outcome.ofTintsmith(
                "bake",
                Pictures.write(
                        folder.resolve("art.png"),
                        Pictures.drawn(128, 128, (x, y) -> Argb.ALPHA_MASK | (128 * y + x) % colors)),
                "--presets",
                Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(presets)),
                "--layout",
                "palette",
                "--engine",
                "godot4",
                "--out",
                folder.resolve("palette"));
    }

    private SheetEntry sheet(String name, PixelBuffer art) {
        return SheetEntry.of(Pictures.write(folder.resolve(name + ".png"), art))
                .withSlicing(new Slicing.Grid(32, 32, 0, 0));
    }

    private List<String> names(String key) {
        return Json.read(folder.resolve("palette/palettes.json")).get(key).items().stream()
                .map(Json::text)
                .toList();
    }
}
