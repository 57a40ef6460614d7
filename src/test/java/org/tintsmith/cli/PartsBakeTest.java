package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RandomParts;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Every bake of seeded parts and paint, against the plain reference. */
class PartsBakeTest {
    @TempDir
    Path folder;

    private RandomParts random;
    private List<Recipe> recipes;
    private OpenSheet sheet;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aTurnedTrimmedAndPremultipliedAtlas(int seed) {
        random = new RandomParts(new Random(seed));
        PixelBuffer page = random.presets.picture(12, 8).map(Page::premultiply);
        Pictures.write(folder.resolve("page.png"), page);
        open(Folders.write(folder.resolve("a.atlas"), """
    page.png
    pma:true
    turned
    bounds:0,0,7,5
    offsets:1,2,9,8
    rotate:90
    plain
    bounds:6,1,6,6
    """));
        boolean indexed = seed % 2 == 0;
        bake(indexed, "same", "bake");
        bake(indexed, "some", "bake", "--sprite", "turned");
        bake(indexed, "split", "bake", "--layout", "split");
        bake(false, "bare", "bake", "--layout", "split", "--png", "bare");
        bake(false, "atlas", "bake", "--layout", "atlas", "--no-bleed", "--extrude", 1);
        bake(false, "mesh", "mesh", "--format", "obj", "--preset", "p0", "--preset", "p1");
        Json frames = Json.read(folder.resolve("atlas/atlas.json")).get("frames");
        for (Recipe recipe : recipes) {
            PixelBuffer same = random.expected(
                    sheet.sheet().pages().get(0).pixels(),
                    Paint.NONE,
                    recipe,
                    sheet.entry().mode());
            PixelBuffer some = sheet.sheet().pages().get(0).pixels().map(pixel -> pixel);
            for (OpenSprite sprite : sheet.sprites()) {
                PixelBuffer expected = random.expected(
                        sprite.sprite().untrimmed(), sprite.settings().paint(), recipe, sprite.mode());
                String file = recipe.name() + "/" + sprite.name() + ".png";
                Pictures.assertSame(read("split/" + file), expected.map(Page::premultiply));
                Pictures.assertSame(read("bare/" + file), expected);
                if (recipe.id() < 2) {
                    Pictures.assertSame(read("mesh/" + file), expected);
                }
                Json frame = frames.get(sprite.name() + "_" + recipe.name());
                Pictures.assertSame(
                        read("atlas/atlas.png").region(rect(frame.get("frame"))),
                        expected.region(rect(frame.get("spriteSourceSize"))));
                store(expected, sprite, same);
                if (sprite.name().equals("turned")) {
                    store(expected, sprite, some);
                }
            }
            Pictures.assertSame(read("same/page_" + recipe.name() + ".png"), same.map(Page::premultiply));
            Pictures.assertSame(read("some/page_" + recipe.name() + ".png"), some.map(Page::premultiply));
        }
    }

    @Test
    void aPageLargeEnoughForItsVariantsToShareOneSearch() {
        random = new RandomParts(new Random(9));
        PixelBuffer tile = random.presets.picture(23, 5);
        PixelBuffer art = Pictures.drawn(512, 512, (x, y) -> tile.get((x + y / 50) % 23, y % 5));
        open(Pictures.write(folder.resolve("page.png"), art));
        assertThat(recipes).anyMatch(recipe -> !recipe.usesParts());
        bake(false, "out", "bake");
        assertPagesAreTinted(art);
    }

    @Test
    void paintThatOverfillsThePaletteOfShadesStillBakesIndexed() {
        random = new RandomParts(new Random(7));
        PixelBuffer art = Pictures.drawn(200, 8, (x, y) -> Argb.pack(255, x, 0, 0));
        open(Pictures.write(folder.resolve("page.png"), art));
        Recipe flat = new Recipe(
                0, "flat", "", List.of(new RecipeStep(new Step(Tint.mix(Rgb.WHITE, 255)), List.of("part0"), false)));
        ProjectFile.write(ProjectFile.read(project()).withRecipes(List.of(flat)), project());
        assertThat(sheet.sprites().get(0).shades().shades().size()).isGreaterThan(256);
        bake(true, "out", "bake");
        Pictures.assertSame(
                read("out/page_flat.png"),
                random.expected(
                        art,
                        sheet.sprites().get(0).settings().paint(),
                        flat,
                        sheet.entry().mode()));
    }

    @Test
    void aSharedRectangleTakesTheFirstPaintWithAWarning() {
        random = new RandomParts(new Random(8));
        PixelBuffer art = random.presets.picture(6, 6);
        Pictures.write(folder.resolve("page.png"), art);
        open(Folders.write(folder.resolve("a.atlas"), "page.png\none\nbounds:0,0,6,6\ntwo\nbounds:0,0,6,6\n"));
        assertThat(bake(false, "out", "bake").err()).contains("the sprites one and two share one rectangle");
        assertPagesAreTinted(art);
    }

    private void assertPagesAreTinted(PixelBuffer art) {
        recipes.forEach(recipe -> Pictures.assertSame(
                read("out/page_" + recipe.name() + ".png"),
                random.expected(
                        art,
                        sheet.sprites().get(0).settings().paint(),
                        recipe,
                        sheet.entry().mode())));
    }

    private void open(Path file) {
        Sheet cut = Pictures.open(file);
        SheetEntry entry = SheetEntry.of(file)
                .withMode(random.presets.mode())
                .changeSprites(
                        cut.sprites().stream().map(Sprite::key).toList(),
                        (key, settings) -> settings.withPaint(
                                random.paint(cut.sprites().get(0).width(), 8)));
        sheet = new OpenSheet(entry, cut);
        recipes = random.recipes(8);
        assertThat(recipes).anyMatch(Recipe::usesParts);
        ProjectFile.write(
                SheetEdits.add(Project.EMPTY.withParts(random.parts), entry).withRecipes(recipes), project());
    }

    private Outcome bake(boolean indexed, String out, Object... command) {
        Outcome outcome = Outcome.ofTintsmith(Stream.of(
                        Stream.of(command),
                        Stream.of(project(), "--out", folder.resolve(out)),
                        Stream.of("--indexed").filter(flag -> indexed))
                .flatMap(words -> words)
                .toArray());
        outcome.succeeded();
        return outcome;
    }

    private static void store(PixelBuffer upright, OpenSprite sprite, PixelBuffer page) {
        for (int y = 0; y < upright.height(); y++) {
            for (int x = 0; x < upright.width(); x++) {
                Texel place = sprite.sprite().frame().storedAt(new Texel(x, y));
                if (place != null) {
                    page.set(place.x(), place.y(), upright.get(x, y));
                }
            }
        }
    }

    private static Rect rect(Json json) {
        return new Rect(
                json.get("x").rounded(),
                json.get("y").rounded(),
                json.get("w").rounded(),
                json.get("h").rounded());
    }

    private PixelBuffer read(String file) {
        return Pictures.read(folder.resolve(file));
    }

    private Path project() {
        return folder.resolve("a.tintsmith");
    }
}
