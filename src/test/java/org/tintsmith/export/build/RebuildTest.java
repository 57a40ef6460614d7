package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.Main;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.Workspace;

/** A build makes only what has changed, and ends with what a first build would give. */
class RebuildTest {
    @TempDir
    Path root;

    @Test
    void nothingIsMadeOrTouchedWhenNothingHasChanged() {
        Game game = Game.in(root, Game.SPLIT, Game.ATLAS, "{'name': 's', 'target': 'json', 'folder': 'out/code'}");
        game.build();
        Map<Path, FileStamp> before = game.stamps();
        assertThat(game.build().made()).isZero();
        assertThat(game.stamps()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"split, 12", "same, 3", "glb, 12"})
    void aChangedSheetRemakesOnlyItsOwnFiles(String target, int made) {
        String[] outputs = {
            Game.SPLIT.replace("split", target),
            Game.with(Game.ATLAS, "'sprites': {'b': []}"),
            "{'name': 's', 'target': 'glsl', 'folder': 'out'}"
        };
        Game game = Game.in(root.resolve("old"), outputs);
        game.build();
        game.draw("a", 3);
        assertThat(game.build().made()).isEqualTo(made);

        Game fresh = Game.in(root.resolve("new"), outputs);
        fresh.draw("a", 3);
        fresh.build();
        assertThat(game.contents()).isEqualTo(fresh.contents());
    }

    @Test
    void anImageAPresetOrASpritesSettingsRemakeOnlyTheirOwnFiles() throws IOException {
        Game game = Game.in(root, Game.SPLIT);
        List<String> keys = List.of("one", "two", "three", "four");
        keys.forEach(key -> game.draw("loose/" + key, key.hashCode()));
        game.edit(project -> project.withSheets(
                List.of(SheetEntry.of(root.resolve("loose")).changeSprites(keys, (key, old) -> old.withAngle(10.0)))));
        Outcome.ofTintsmith("relink", game.file()).succeeded();
        game.build();
        game.draw("loose/one", 1);
        assertThat(game.build().made()).isEqualTo(3);

        Map<Path, FileStamp> shipped = game.stamps();
        shipped.keySet().removeIf(file -> !FileNames.endsWith(file, ".png"));
        Outcome.ofTintsmith("relink", game.file()).succeeded();
        assertThat(game.build().made()).isZero();
        assertThat(game.stamps()).containsAllEntriesOf(shipped);
        game.edit(project -> PresetEdits.change(project, 1, recipe -> recipe.withSteps(List.of())));
        assertThat(game.build().made()).isEqualTo(4);
        game.edit(project -> project.changeSheet(
                "loose", sheet -> sheet.changeSprites(List.of("two"), (key, old) -> old.withName("second"))));
        assertThat(game.build().made()).isEqualTo(3);
        Files.delete(root.resolve("loose/three.png"));
        for (int build = 0; build < 2; build++) {
            Build.Report report = game.build();
            assertThat(report.made()).isZero();
            assertThat(report.warnings()).singleElement().asString().contains("is gone");
        }
    }

    @Test
    void twoAnimationsOfTheSameFramesMaySwapTheirNames() {
        Game game = Game.in(root, Game.SPLIT.replace("split", "gif"));
        List<String> frames = List.of("0,0", "1,0");
        for (int walk : List.of(200, 50)) {
            List<NamedRun> runs = List.of(new NamedRun("walk", frames, walk), new NamedRun("run", frames, 250 - walk));
            game.edit(project -> project.changeSheet(
                    "a", sheet -> sheet.withAnimations(walk == 200 ? runs : List.of(runs.get(1), runs.get(0)))));
            game.build();
        }
        Map<String, String> contents = game.contents();
        game.record().toFile().delete();

        game.command().succeeded();
        assertThat(game.contents()).isEqualTo(contents);
    }

    @Test
    void aGroupThatOnlyAnotherSheetHadIsMissed() {
        Game game = Game.in(root, Game.with(Game.SPLIT, "'sprites': {'a': []}, 'combine': ['g', 'h']"));
        game.edit(project -> PresetEdits.change(
                project, project.recipes().get(2).id(), moss -> moss.withSheets(SheetScope.of(List.of("b")))));
        game.build();
        game.edit(
                project -> project.withRecipes(project.recipes().subList(0, 2)).withOutputs(project.outputs()));

        game.command().failedWith(1, "no group \"h\"");
    }

    @Test
    void anImageThatGetsAnotherEndingIsReadAgain() throws IOException {
        Game game = Game.in(root, Game.SPLIT);
        game.draw("loose/axe", 1);
        // A TGA of one pixel, which has no signature.
        Path tga = Files.write(
                root.resolve("loose/dot.tga"), HexFormat.of().parseHex("000002000000000000000000010001001800102030"));
        game.edit(project -> project.withSheets(List.of(SheetEntry.of(root.resolve("loose")))));
        game.build();
        Files.move(tga, root.resolve("loose/dot.png"));

        game.command().failedWith(1, "dot.png");
    }

    @Test
    void oneImagesPivotLeavesTheStoredGripOfItsFolderAlone() throws IOException {
        Game game = Game.in(root, "{'name': 'm', 'target': 'glb', 'folder': 'out'}");
        game.draw("loose/hero", 1);
        game.edit(project ->
                project.withSheets(List.of(SheetEntry.of(root.resolve("loose")).withFallbackGrip(Grip.Rule.BOTTOM))));
        game.build();
        Map<String, String> shipped = new HashMap<>(game.contents());
        shipped.remove(BuildRecord.FILE_NAME);
        Files.copy(Path.of("src/test/resources/faults/png-offsets/imp.png"), root.resolve("loose/imp.png"));
        game.build();

        assertThat(game.contents()).containsAllEntriesOf(shipped);
        Project project = ProjectFile.read(game.file());
        assertThat(Workspace.load(project, project.sheets().get(0), LoadOptions.NONE, Progress.NONE)
                        .sprites())
                .extracting(OpenSprite::grip)
                .containsExactly(Grip.Rule.BOTTOM, Grip.Rule.PIVOT);
    }

    @Test
    void aFittedRampFollowsTheOtherFramesOfItsAnimation() {
        Game game = Game.in(root, Game.SPLIT);
        List.of("walk_1", "walk_2", "sword").forEach(key -> game.draw("loose/" + key, key.hashCode()));
        Recipe ramp = Recipe.of(Preset.of(
                "jade",
                new Tint.Ramp(List.of(new Tint.Ramp.Stop(0, Rgb.BLACK), new Tint.Ramp.Stop(255, Rgb.of(0x80ffc0))))));
        game.edit(project -> project.withSheets(
                        List.of(SheetEntry.of(root.resolve("loose")).withGrip(Grip.Rule.BOTTOM)))
                .withRecipes(List.of(ramp.withSteps(List.of(ramp.steps().get(0).withFit(true))))));
        game.build();
        game.draw("loose/walk_1", 1);
        assertThat(game.build().made()).isEqualTo(2);
    }

    @Test
    void sheetsWhoseImagesShareANameAreStillToldApart() {
        Game game = Game.in(root, Game.SPLIT.replace("split", "same"));
        game.draw("more/a", 5);
        game.edit(project -> project.changeSheet("b", sheet -> sheet.withFile(root.resolve("more/a.png"))));
        game.build();
        game.draw("more/a", 6);
        assertThat(game.build().changes())
                .hasSize(3)
                .allMatch(change -> FileNames.of(change.file()).contains("~2"));
    }

    @Test
    void onlyAChosenPresetCounts() {
        Game game = Game.in(root, Game.with(Game.SPLIT, "'presets': ['ice+moss']"));
        game.build();
        game.edit(project -> PresetEdits.change(project, 1, recipe -> recipe.withSteps(List.of())));
        assertThat(game.build().made()).isZero();
        game.edit(project -> PresetEdits.change(project, 2, recipe -> recipe.withSteps(List.of())));
        assertThat(game.build().changes()).hasSize(8);
    }

    @Test
    void otherCodeMakesEverythingAndTouchesOnlyWhatDiffers() {
        Game game = Game.in(root, Game.SPLIT);
        game.build();
        Project project = ProjectFile.read(game.file());
        Build.Report report = Build.run(
                project, project.outputs(), List.of(game.file()), "other code", Build.Mode.WRITE, Progress.NONE);
        assertThat(report.made()).isEqualTo(24);
        assertThat(report.changes()).isEmpty();
    }

    @Test
    void theDigestOfCodeFollowsItsContentInAJarAndInAFolder() throws IOException {
        List<String> digests = new ArrayList<>();
        for (String code : List.of("one", "two", "one")) {
            Path jar = root.resolve(digests.size() + ".jar");
            try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
                Files.writeString(Files.createDirectories(zip.getPath("org")).resolve("A.class"), code);
                Files.writeString(
                        Files.createDirectories(zip.getPath("META-INF")).resolve("MANIFEST.MF"), jar.toString());
            }
            Folders.write(root.resolve("classes/org/A.class"), code);
            assertThat(CodeDigest.of(root.resolve("classes"))).isEqualTo(CodeDigest.of(jar));
            digests.add(CodeDigest.of(jar));
        }
        assertThat(digests.get(0)).isEqualTo(digests.get(2)).isNotEqualTo(digests.get(1));
    }

    @Test
    void aFolderOfArtAndAnAtlasPageAreFollowed() {
        Game game = Game.in(root, Game.SPLIT);
        game.draw("loose/one", 3);
        Folders.write(
                root.resolve("b.json"),
                "{'frames': {'f': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}}, 'meta': {'image': 'b.png'}}"
                        .replace('\'', '"'));
        game.edit(project -> project.withSheets(
                List.of(SheetEntry.of(root.resolve("loose")), SheetEntry.of(root.resolve("b.json")))));
        game.build();
        assertThat(game.build().made()).isZero();
        game.draw("loose/deep/two", 4);
        assertThat(game.build().summary()).isEqualTo("wrote 3 files, and 6 were up to date");
        game.draw("b", 5);
        assertThat(game.build().made()).isEqualTo(3);
    }

    @Test
    void aFigureFollowsItsLayersAndTheirPresets() {
        Game game = Game.in(root, Game.with(Game.SPLIT, "'figure': 'f'"));
        game.edit(project -> project.withFigures(
                List.of(new Figure("f", 0, List.of(Figure.Layer.ofFrames("a").withPreset("ice"))))));
        game.build();
        game.draw("b", 3);
        assertThat(game.build().made()).isZero();
        game.draw("a", 3);
        assertThat(game.build().changes()).hasSize(4);
        game.edit(project -> PresetEdits.change(project, 0, recipe -> recipe.withSteps(List.of())));
        assertThat(game.build().changes()).hasSize(4);
    }

    @Test
    void aPngWithTheRightPixelsIsLeftAlone() throws IOException {
        Game game = Game.in(root, Game.SPLIT);
        game.build();
        Path recompressed = game.first("ice/");
        PngReader reader = new PngReader(new ByteArrayInputStream(Files.readAllBytes(recompressed)));
        PngWriter writer = new PngWriter(recompressed.toFile(), reader.imgInfo);
        writer.setFilterType(FilterType.FILTER_PAETH);
        writer.writeRows(reader.readRows());
        writer.end();
        Path opaque = game.first("fire/");
        BufferedImage rgb = new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB);
        rgb.setRGB(0, 0, 4, 4, Pictures.read(opaque).toArray(), 0, 4);
        ImageIO.write(rgb, "png", opaque.toFile());
        game.command("--check").succeeded();
        Build.Report report = game.build();
        assertThat(report.made()).isEqualTo(2);
        assertThat(report.changes()).isEmpty();
        assertThat(game.build().made()).isZero();
    }

    @Test
    void aPaletteIsPartOfWhatIsAskedFor() {
        Game game = Game.in(root, Game.SPLIT);
        game.build();
        Map<String, String> plain = game.contents();
        game.save(Game.with(Game.SPLIT, "'indexed': true"));
        assertThat(game.build().changes()).hasSize(24);
        game.save(Game.SPLIT);
        game.build();
        assertThat(game.contents()).isEqualTo(plain);
    }

    @Test
    void everyTargetGivesTheSameBytesInAnotherProcessLocaleAndNumberOfCores() throws Exception {
        String[] outputs = Exporters.ALL.stream()
                .map(Exporter::id)
                .filter(id -> !List.of("gif", "apng").contains(id))
                .map(
                        id -> "{'name': '" + id + "', 'target': '" + id + "', 'folder': 'out/" + id
                                + "', 'presets': ['moss', 'ice', 'fire', 'ice+moss'], 'sprites': {'b': [], 'a': ['0,0', '1,1', '0,1']}}")
                .toArray(String[]::new);
        Game here = Game.in(root.resolve("here"), outputs);
        Game there = Game.in(root.resolve("there"), outputs);
        here.build();
        List<String> command = new ArrayList<>(Outcome.java(Main.class, "build", there.file()));
        command.addAll(1, List.of("-Duser.language=tr", "-Duser.country=TR", "-XX:ActiveProcessorCount=5"));
        Outcome.ofProgram(root, command.toArray()).succeeded();
        assertThat(there.contents()).isEqualTo(here.contents());
    }
}
