package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.FitReference;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RandomParts;
import org.tintsmith.tint.Step;

/** Every bake of ramps that are fitted to each sprite, against the plain reference. */
class FitBakeTest {
    private static final RecipeStep GOLD = new RecipeStep(new Step(Material.GOLD.ramp())).withFit(true);

    /** "stand" is stored in the rectangle of "step". */
    private static final String ATLAS = """
            page.png
            turned
            bounds:1,1,4,5
            offsets:1,2,9,8
            rotate:90
            lone
            bounds:8,1,5,4
            step
            bounds:15,1,5,4
            stride
            bounds:22,1,5,4
            stand
            bounds:15,1,5,4
            """;

    @TempDir
    Path folder;

    private OpenSheet sheet;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyLayoutGivesEachSpriteItsOwnFit(int seed) {
        Random dice = new Random(seed);
        RandomParts random = new RandomParts(dice);
        Pictures.write(folder.resolve("page.png"), random.presets.picture(28, 6));
        List<Recipe> recipes = random.recipes(4).stream()
                .map(recipe -> recipe.withSteps(Lists.inserted(
                        recipe.steps().stream().map(step -> step.withFit(true)).toList(),
                        dice.nextInt(recipe.steps().size() + 1),
                        GOLD.withParts(recipe.id() < 2 ? null : List.of("part0", "part1", "part2")))))
                .toList();
        SheetEntry entry = atlas().withMode(random.presets.mode())
                .changeSprites(List.of("lone", "stride"), (key, settings) -> settings.withPaint(random.paint(5, 4)));
        save(entry, random.parts, recipes);
        List<String> indexed = seed % 2 == 0 ? List.of("--indexed") : List.of();
        run("same", indexed, "bake");
        run("split", indexed, "bake", "--layout", "split");
        run("one", indexed, "bake", "--layout", "split", "--sprite", "stride");
        run("some", indexed, "bake", "--sprite", "stride");
        run("atlas", List.of(), "bake", "--layout", "atlas", "--no-bleed");
        run("apng", List.of(), "bake", "--layout", "apng");
        run("mesh", List.of(), "mesh", "--format", "obj", "--preset", "p0", "--preset", "p1");
        run("palette", List.of(), "bake", "--layout", "palette");

        Json frames = Json.read(folder.resolve("atlas/atlas.json")).get("frames");
        for (Recipe recipe : recipes) {
            String name = recipe.name();
            PixelBuffer same = read("same/page_" + name + ".png");
            PixelBuffer palettes = read("palette/palettes.png");
            PixelBuffer lookedUp = read("palette/page_index.png")
                    .map(entryPixel ->
                            palettes.get(Argb.red(entryPixel) + 256 * Argb.green(entryPixel), recipe.id() + 1));
            Pictures.assertSame(visible(lookedUp), visible(same));
            for (OpenSprite sprite : sheet.sprites()) {
                List<OpenSprite> fittedTo =
                        sprite.name().startsWith("st") ? List.of(sprite("step"), sprite("stride")) : List.of(sprite);
                PixelBuffer expected = FitReference.tint(sprite, fittedTo, recipe, random.parts);
                Pictures.assertSame(read("split/" + name + "/" + sprite.name() + ".png"), expected);
                Pictures.assertSame(
                        cut(same, sprite.sprite()),
                        expected.region(sprite.sprite().content()));
                Json frame = frames.get(sprite.name() + "_" + name);
                Pictures.assertSame(
                        read("atlas/atlas.png").region(rect(frame.get("frame"))),
                        expected.region(rect(frame.get("spriteSourceSize"))));
                if (recipe.id() < 2) {
                    Pictures.assertSame(read("mesh/" + name + "/" + sprite.name() + ".png"), expected);
                }
                if (sprite.name().equals("stride")) {
                    Pictures.assertSame(read("one/" + name + "/stride.png"), expected);
                    Pictures.assertSame(cut(read("some/page_" + name + ".png"), sprite.sprite()), expected);
                    Pictures.assertSame(
                            visible(ImageFiles.frames(folder.resolve("apng/walk_" + name + ".png"), Progress.NONE)
                                    .get(1)
                                    .pixels()),
                            visible(expected));
                }
            }
        }
    }

    @Test
    void aGutterTakesTheNearestFitAndTexelsFurtherOutTakeNone() {
        // The sprites are flat, each in another grey, which goes on into the gutter around it.
        Pictures.write(
                folder.resolve("page.png"), Pictures.drawn(40, 6, (x, y) -> grey(x < 7 ? 20 : x < 14 ? 220 : 60)));
        save(atlas(), List.of(), List.of(new Recipe(0, "gold", "", List.of(GOLD))));
        run("same", List.of(), "bake");
        int[] expected = Pictures.drawn(
                        40,
                        6,
                        (x, y) -> Argb.ALPHA_MASK
                                | Material.GOLD
                                        .ramp()
                                        .colorAt(x < 35 ? 128 : 60)
                                        .packed())
                .toArray();
        assertThat(read("same/page_gold.png").toArray()).isEqualTo(expected);
    }

    @Test
    void aFolderFitsNumberedItemsApartAndNumberedFramesTogether() {
        Path art = folder.resolve("art");
        Pictures.write(art.resolve("a_1.png"), Pictures.drawn(4, 4, (x, y) -> grey(40 + 20 * x)));
        Pictures.write(art.resolve("a_2.png"), Pictures.drawn(4, 4, (x, y) -> grey(160 + 20 * x)));
        List<Recipe> gold = List.of(new Recipe(0, "gold", "", List.of(GOLD)));
        save(SheetEntry.of(art).withGrip(Grip.Rule.AUTO), List.of(), gold);
        run("items", List.of(), "bake");
        Pictures.assertSame(read("items/a_1_gold.png"), read("items/a_2_gold.png"));

        save(SheetEntry.of(art).withGrip(Grip.Rule.BOTTOM), List.of(), gold);
        run("frames", List.of(), "bake", "--layout", "split", "--sprite", "a_2");
        Pictures.assertSame(
                read("frames/gold/a_2.png"), FitReference.tint(sprite("a_2"), sheet.sprites(), gold.get(0), List.of()));
    }

    @Test
    void aFiguresLayerHasTheFitOfItsOwnSheet() {
        Pictures.write(folder.resolve("page.png"), Pictures.drawn(28, 6, (x, y) -> grey(7 * x + 9 * y)));
        Recipe gold = new Recipe(0, "gold", "", List.of(GOLD));
        save(atlas(), List.of(), List.of(gold));
        Figure figure = new Figure("hero", 0, List.of(Figure.Layer.ofFrames("a").withPreset("gold")));
        ProjectFile.write(ProjectFile.read(project()).withFigures(List.of(figure)), project());
        run("out", List.of(), "bake", "--layout", "split", "--figure", "hero");
        Pictures.assertSame(
                read("out/original/stride.png"),
                FitReference.tint(sprite("stride"), List.of(sprite("step"), sprite("stride")), gold, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"glsl", "godot3", "godot4", "luanti", "rust"})
    void codeCannotCarryAFit(String target) {
        Pictures.write(folder.resolve("page.png"), new PixelBuffer(28, 6));
        save(atlas(), List.of(), List.of(new Recipe(0, "gold", "", List.of(GOLD))));
        assertThat(Outcome.ofTintsmith("export", project(), "--to", target, "--out", folder.resolve("out"))
                        .err())
                .contains("gold: must be baked");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aFitIsRefusedWhereItMeansNothing() {
        String presets =
                "{\"format\": \"tintsmith-presets\", \"version\": 3, \"presets\": [{\"name\": \"a\", \"steps\": [{%s}]}]}";
        assertThat(refusal(presets.formatted("\"op\": \"none\", \"fit\": \"sprite\"")))
                .contains("only for a ramp");
        assertThat(refusal(presets.formatted(
                        "\"op\": \"ramp\", \"stops\": [{\"at\": 0, \"color\": \"#fff\"}], \"fit\": \"sheet\"")))
                .contains("must be \"sprite\"");
    }

    private String refusal(String presets) {
        return Outcome.ofTintsmith(
                        "export",
                        Folders.write(folder.resolve("a.tints.json"), presets),
                        "--to",
                        "json",
                        "--out",
                        folder.resolve("out"))
                .err();
    }

    private SheetEntry atlas() {
        return SheetEntry.of(Folders.write(folder.resolve("a.atlas"), ATLAS))
                .withGrip(Grip.Rule.CENTER)
                .withAnimations(List.of(new NamedRun("walk", List.of("step", "stride", "step"), 100)));
    }

    private void save(SheetEntry entry, List<Part> parts, List<Recipe> recipes) {
        sheet = new OpenSheet(entry, Pictures.open(entry.file()));
        ProjectFile.write(SheetEdits.add(Project.EMPTY.withParts(parts), entry).withRecipes(recipes), project());
    }

    private void run(String out, List<String> flags, String... command) {
        List<Object> words = new ArrayList<>(List.of(command));
        words.addAll(List.of(project(), "--out", folder.resolve(out)));
        Outcome.ofTintsmith(Stream.concat(words.stream(), flags.stream()).toArray())
                .succeeded();
    }

    private OpenSprite sprite(String name) {
        return sheet.find(name).orElseThrow();
    }

    private static PixelBuffer cut(PixelBuffer page, Sprite sprite) {
        Rect content = sprite.content();
        return Pictures.drawn(content.width(), content.height(), (x, y) -> {
            Texel place = sprite.frame().storedAt(new Texel(content.x() + x, content.y() + y));
            return page.get(place.x(), place.y());
        });
    }

    private static PixelBuffer visible(PixelBuffer picture) {
        return picture.map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel);
    }

    private static int grey(int level) {
        return Argb.pack(255, level, level, level);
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
