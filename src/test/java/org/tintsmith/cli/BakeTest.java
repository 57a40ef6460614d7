package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.build.CommandOptions;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.FileNames;
import org.tintsmith.testing.AtlasFixtures;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.Projects;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.LoadOptions;

class BakeTest {
    private static final Preset DIM = Preset.of("dim", Tint.multiply(128, 128, 200));
    private static final Preset HIT = Preset.of("hit", Tint.mix(Rgb.WHITE, 192));

    private final PixelBuffer art = new RandomPresets(new Random(12)).picture(14, 9);

    @TempDir
    Path folder;

    private Path sheet;
    private Path presets;
    private Path out;

    @BeforeEach
    void writeInputs() {
        sheet = Pictures.write(folder.resolve("art.png"), art);
        presets = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(List.of(DIM, HIT)));
        out = folder.resolve("out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--layout=same", "--indexed"})
    void sameTintsEveryPixelInItsPlace(String flag) {
        bake(sheet, "--tile", "4x4", "--spacing", 1, "--mask", "f93", flag).succeeded();
        assertThat(Folders.list(out)).containsExactly("art_dim.png", "art_hit.png");
        Pictures.assertSame(
                Pictures.read(out.resolve("art_hit.png")),
                art.map(pixel -> HIT.apply(pixel, SheetMode.mask(Rgb.of(0xff9933)))));
    }

    @Test
    void indexedSaysWhenThereAreTooManyColours() {
        Pictures.write(sheet, Pictures.drawn(257, 1, (x, y) -> x));
        bake(sheet, "--indexed").failedWith(1, "art.png", "more than 256 colours");
        assertThat(out).doesNotExist();
    }

    @Test
    void chosenRectanglesAreTintedOnceAndTheRestIsLeft() {
        Path atlas = Folders.write(
                folder.resolve("a.atlas"),
                "art.png\na1\nbounds:0,0,3,9\na2\nbounds:0,0,3,9\na3\nbounds:2,0,3,9\nb\nbounds:6,0,3,3\n");
        bake(atlas, "--sprite", "a*", "--preset", "dim").succeeded();
        Pictures.assertSame(
                Pictures.read(out.resolve("art_dim.png")),
                Pictures.drawn(14, 9, (x, y) -> x < 5 ? DIM.apply(art.get(x, y), SheetMode.ART) : art.get(x, y)));
    }

    @Test
    void aPremultipliedPageIsWrittenPremultiplied() {
        Pictures.write(sheet, Pictures.drawn(1, 1, (x, y) -> 0x80800000));
        bake(Folders.write(folder.resolve("a.atlas"), "art.png\npma:true\na\nbounds:0,0,1,1\n"))
                .succeeded();
        assertThat(Pictures.read(out.resolve("art_hit.png")).get(0, 0)).isEqualTo(0x80806060);
    }

    @Test
    void splitWritesEachSpriteUprightAndUntrimmed() {
        AtlasFixtures.writeAll(folder);
        bake(folder.resolve("hash.json"), "--layout", "split").succeeded();
        assertThat(Folders.list(out)).containsExactly("dim/axé.png", "hit/axé.png");
        Pictures.assertSame(Pictures.read(out.resolve("hit/axé.png")), Pictures.tinted(AtlasFixtures.SPRITE, HIT));
    }

    @Test
    void anAtlasReadsBackWithItsSpritesAndGrips() {
        Random random = new Random(13);
        List<PixelBuffer> items = Stream.generate(
                        () -> Pictures.speckles(random, 1 + random.nextInt(20), 1 + random.nextInt(20)))
                .limit(60)
                .toList();
        IntStream.range(0, 60).forEach(i -> Pictures.write(folder.resolve("set/" + i + ".png"), items.get(i)));

        bake(folder.resolve("set"), "--layout", "atlas", "--grip", "centroid", "--padding", 0, "--no-bleed")
                .succeeded();

        Sheet atlas = Pictures.open(out.resolve("atlas.json"));
        for (int i = 0; i < items.size(); i++) {
            Sprite sprite = atlas.sprite(i + "_dim").orElseThrow();
            Pictures.assertSame(sprite.untrimmed(), Pictures.tinted(items.get(i), DIM));
            assertThat(sprite.frame()
                            .pivot()
                            .distanceTo(PaddedShape.of(items.get(i)).centroid()))
                    .isLessThan(1e-9);
        }
        long used = atlas.sprites().stream()
                .mapToLong(sprite -> sprite.frame().stored().area())
                .sum();
        assertThat((double) used / atlas.pages().get(0).pixels().bounds().area())
                .isGreaterThan(0.85);
    }

    @Test
    void anAtlasRepeatsEdgePixelsAndRefusesToPassTheLimit() {
        bake(sheet, "--layout", "atlas", "--extrude", 2, "--no-trim", "--preset", "dim")
                .succeeded();
        Pictures.assertSame(
                Pictures.read(out.resolve("atlas.png")),
                Pictures.tinted(
                        Pictures.drawn(
                                18,
                                13,
                                (x, y) -> art.get(Math.max(0, Math.min(13, x - 2)), Math.max(0, Math.min(8, y - 2)))),
                        DIM));
        bake(sheet, "--layout", "atlas", "--tile", "1x1", "--extrude", 256, "--padding", 256)
                .failedWith(1, "atlas.png", "limit");
    }

    @Test
    void awkwardNamesMakeDistinctPortableFilesInsideTheFolder() {
        List<String> names = List.of(
                "../../up",
                "a:b",
                "a?b",
                "con",
                "NUL.x",
                "Sword",
                "sword",
                "/root",
                "dot.",
                "x".repeat(300),
                "é",
                "e\u0301",
                "a\\..\\b");
        Folders.write(
                presets, PresetFiles.text(names.stream().map(DIM::withName).toList()));
        JsonObject frames = new JsonObject();
        names.forEach(name -> frames.put(name, Json.parse("{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}")));

        bake(
                        Folders.write(
                                folder.resolve("art.json"), JsonWriter.text(new JsonObject().put("frames", frames))),
                        "--layout",
                        "split")
                .succeeded();

        List<String> files = Folders.list(out);
        assertThat(files.stream().map(FileNames::folded).distinct()).hasSize(names.size() * names.size());
        assertThat(files)
                .noneMatch(Pattern.compile("[:?\\\\]|(?i)(^|/)(con|nul)[./]|[. ]/|[^/]{200}")
                        .asPredicate());
        assertThat(Folders.list(folder)).hasSize(files.size() + 3);
    }

    @Test
    void aFlagWinsOverTheProjectButASpritesOwnGripStays() {
        SheetEntry entry = SheetEntry.of(sheet)
                .withSlicing(new Slicing.Grid(7, 9, 0, 0))
                .withGrip(Grip.Rule.CENTROID)
                .changeSprites(
                        List.of("1,0"),
                        (key, settings) -> SpriteSettings.NONE.withName("b,1").withGrip(Grip.parse("7,4.5")));
        Path project = folder.resolve("p.tintsmith");
        ProjectFile.write(
                SheetEdits.add(
                        SheetEdits.add(Projects.withEffects().withRecipes(List.of(Recipe.of(DIM))), entry), entry),
                project);

        Outcome.ofTintsmith("bake", project, "--out", out, "--layout", "split", "--sprite", "art 2/*")
                .succeeded();
        Outcome.ofTintsmith("grips", project, "--out", folder.resolve("g.csv"), "--grip", "center", "--sprite", "art/*")
                .succeeded();

        assertThat(Folders.list(out)).containsExactly("dim/art 2/0.png", "dim/art 2/b,1.png");
        assertThat(folder.resolve("g.csv")).content().matches("""
                        sheet,name,width,height,rule,x,y,fractionX,fractionY,angle,sure
                        art,0,7,9,center,3.5,4.5,0.5,0.5,90.0,(true|false)
                        art,"b,1",7,9,manual,7.0,4.5,1.0,0.5,[0-9.]+,(true|false)
                        """);
    }

    @Test
    void artworkIsNeverWrittenOver() {
        Pictures.write(folder.resolve("set/a.png"), art);
        Path copy = Pictures.write(folder.resolve("set/a_hit.png"), art);
        out = folder.resolve("set/new/..");
        bake(folder.resolve("set")).failedWith(1, "a_hit.png", "never written over");
        Pictures.assertSame(Pictures.read(copy), art);
    }

    @Test
    void anUnknownOpIsRefusedByNameUnlessAllowed() {
        Folders.write(presets, PresetFiles.text(List.of(DIM)).replace("multiply", "multipy"));
        bake(sheet).failedWith(1, "a.tints.json", "\"multipy\"", "--allow-unknown");
        bake(sheet, "--allow-unknown").succeeded();
        Pictures.assertSame(Pictures.read(out.resolve("art_dim.png")), art);
    }

    @Test
    void aCancelledExportLeavesNoHalfWrittenFile() {
        AtomicInteger rows = new AtomicInteger();
        Output output = new Output("a", ExportSettings.DEFAULT.withFolder(out));
        Project project =
                Project.of(List.of(SheetEntry.of(sheet)), List.of(DIM, HIT)).withOutputs(List.of(output));
        CommandOptions command =
                new CommandOptions(sheet, out, PresetFile.Contents.of(project), LoadOptions.NONE, List.of());
        assertThatThrownBy(() -> Build.once(project, output, command, (done, total) -> {
                    if (total > 0 && rows.incrementAndGet() > 2) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(out).doesNotExist();
    }

    @Test
    void badInputGivesOneLineWithTheFileAndTheCause() {
        bake(folder.resolve("gone.png")).failedWith(1, "gone.png", "no such file");
        bake(Folders.write(folder.resolve("text.png"), "words")).failedWith(1, "text.png", "not an image");
        bake(sheet, "--tile", "99x99").failedWith(1, "art.png", "larger than the 14x9 sheet");
        bake(sheet, "--preset", "gold").failedWith(1, "no preset \"gold\"", "dim, hit");
        bake(sheet, "--sprite", "x*").failedWith(1, "no sprite matches");
        bake(sheet, "--tile", "wide").failedWith(2, "--tile");
        bake(sheet, "--layout", "glb").failedWith(2, "same, split, atlas");
        bake(sheet, "--grip", "hilt").failedWith(2, "not a grip");
        Outcome.ofTintsmith("bake", sheet).failedWith(2, "--out");
        Outcome.ofTintsmith("bkae", sheet, "--out", out)
                .failedWith(2, "\"bkae\" is neither a command nor a file", "bake, inspect");
    }

    private Outcome bake(Path source, Object... flags) {
        return Outcome.ofTintsmith(
                Stream.concat(Stream.of("bake", source, "--out", out, "--presets", presets), Stream.of(flags))
                        .toArray());
    }
}
