package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.PackFixtures.MODELS;
import static org.tintsmith.testing.PackFixtures.TEXTURES;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Animation.Step;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.PackFixtures;
import org.tintsmith.testing.Pictures;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.WatchedFiles;
import org.tintsmith.workspace.Workspace;

class PackFolderTest {
    private static final String ITEM = "assets/ns/textures/item/";

    @TempDir
    Path folder;

    @BeforeEach
    void writePacks() {
        PackFixtures.writeAll(folder);
    }

    @Test
    void aStripIsAnAnimationAndNumberedNamesAreNone() {
        for (String name : List.of("wheat_0", "wheat_1")) {
            Pictures.write(folder.resolve(TEXTURES + name + ".png"), Pictures.noise(new Random(1), 16, 16));
        }
        OpenSheet pack = open("packs/pack");

        assertThat(pack.sheet().animations())
                .containsExactly(
                        new Animation(ITEM + "torch", List.of(new Step(3, 100), new Step(1, 250), new Step(2, 100))));
        assertThat(sprite(pack, "torch/2").sprite().frame().stored()).isEqualTo(new Rect(0, 32, 16, 16));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{} | 3 | 16 | 16",
                "{'width': 8} | 2 | 8 | 48",
                "{'height': 12} | 4 | 16 | 12",
                "{'width': 8, 'height': 8} | 12 | 8 | 8"
            })
    void framesHaveTheGamesSizes(String animation, int count, int width, int height) {
        write(TEXTURES + "torch.png.mcmeta", "{'animation': " + animation + "}");
        OpenSheet pack = open("packs/pack");

        assertThat(pack.animations().get(0).steps()).hasSize(count).allMatch(step -> step.millis() == 50);
        assertThat(sprite(pack, "torch/1").sprite().bounds()).isEqualTo(new Rect(0, 0, width, height));
    }

    @Test
    void aModelGivesTheGripThroughItsParents() {
        OpenSheet pack = open("packs/pack");
        assertThat(sprite(pack, "claymore").gripPoint()).isEqualTo(new Point(5.5, 26.5));
        assertThat(sprite(pack, "claymore").angle()).isEqualTo(45);
        assertThat(sprite(pack, "torch/0").grip()).isEqualTo(Grip.Rule.AUTO);

        write(MODELS + "torch.json", "{'parent': 'minecraft:item/handheld', 'textures': {'layer0': 'ns:item/torch'}}");
        assertThat(sprite(open("packs/pack"), "torch/1").gripPoint()).isEqualTo(new Point(3.5, 12.5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'parent': 'ns:item/claymore'}",
                "{'parent': 'item/handheld', 'elements': [{}]}",
                "{'display': {'thirdperson_righthand': {'scale': [0, 0, 0]}}, 'textures': {'layer0': '#blade'}}",
                "{'parent': 'item/handheld', 'textures': {'layer0': '#layer0'}}"
            })
    void aModelThatHoldsNoFlatItemGivesNoGrip(String parent) {
        write(MODELS + "large.json", parent);
        assertThat(open("packs/pack").sheet().hasPivots()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                TEXTURES + "torch.png.mcmeta | {'animation': {'height': 10}} | do not fill its 16x48 image",
                TEXTURES + "torch.png.mcmeta | {'animation': {'frametime': 0}} | frametime",
                MODELS + "large.json | {'parent': | cut short"
            })
    void aBrokenFileIsNamedAndStopsAnExport(String file, String text, String cause) {
        write(file, text);
        assertThat(open("packs/pack").sheet().warnings())
                .singleElement()
                .asString()
                .contains(file, cause);
        Outcome export =
                Outcome.ofTintsmith("grips", folder.resolve("packs/pack"), "--out", folder.resolve("grips.json"));
        assertThat(export.status()).isEqualTo(1);
        assertThat(export.err()).contains(cause, "--keep-going");
    }

    @Test
    void aLuantiModsScriptsGiveItsStrips() {
        OpenSheet mod = open("packs/mod");

        assertThat(Pictures.names(mod.sheet()))
                .containsExactly(
                        "textures/mod_fire/0", "textures/mod_fire/1", "textures/mod_fire/2", "textures/mod_icon");
        assertThat(mod.animations().get(0).steps()).hasSize(3).allMatch(step -> step.millis() == 500);
    }

    @Test
    void aStripTakesTheTimeOfItsOwnType() {
        Folders.write(
                folder.resolve("packs/mod/init.lua"),
                PackFixtures.TEXTS.get("packs/mod/init.lua").replace("1.5", "1.5, frame_length = 9"));

        assertThat(open("packs/mod").animations().get(0).steps()).hasSize(3).allMatch(step -> step.millis() == 500);
    }

    @Test
    void aTimeThatAScriptWorksOutIsNamed() {
        Folders.write(
                folder.resolve("packs/mod/init.lua"),
                PackFixtures.TEXTS.get("packs/mod/init.lua").replace("1.5", "2 * SPEED"));
        OpenSheet mod = open("packs/mod");

        assertThat(mod.animations().get(0).steps()).hasSize(3).allMatch(step -> step.millis() == 333);
        assertThat(mod.sheet().warnings()).singleElement().asString().contains("mod_fire.png", "1 second");
    }

    @Test
    void aPackThatWasWrittenReadsBackToTheSameGripsAndTimes() {
        build(
                "'sprites': {'" + ITEM + "claymore': {'grip': '20.25,3', 'angle': 200}, '" + ITEM
                        + "torch/2': {'grip': '8,15', 'angle': 90}}",
                "minecraft");
        OpenSheet written = open("out/assets/tintsmith");

        OpenSprite claymore = written.find("textures/item/p/claymore_a").orElseThrow();
        assertThat(claymore.gripPoint()).isEqualTo(new Point(20.25, 3));
        assertThat(claymore.angle()).isEqualTo(200);
        assertThat(written.find("textures/item/p/torch_a/1").orElseThrow().gripPoint())
                .isEqualTo(new Point(8, 15));
        assertThat(written.animations().get(0).steps()).map(Step::millis).containsExactly(100, 250, 100);
    }

    @Test
    void aBuildAndAWatchSeeTheModelsAndTheStrips() {
        Project project = ProjectFile.read(build("'mode': 'art'", "minecraft"));
        assertThat(WatchedFiles.of(project))
                .contains(folder.resolve(MODELS + "large.json"), folder.resolve(TEXTURES + "torch.png.mcmeta"));

        write(MODELS + "large.json", "{'parent': 'item/handheld', 'textures': {'layer0': '#blade'}}");
        build("'mode': 'art'", "minecraft");
        assertThat(open("out").sprites().get(0).gripPoint()).isEqualTo(new Point(7, 25));

        write(TEXTURES + "torch.png.mcmeta", "{'animation': {'frametime': 7, 'frames': [2, 0, 1]}}");
        build("'mode': 'art'", "minecraft");
        assertThat(open("out").animations().get(0).steps()).allMatch(step -> step.millis() == 350);

        build("'mode': 'art'", "split");
        write(TEXTURES + "torch.png.mcmeta", "{'animation': {'height': 8}}");
        build("'mode': 'art'", "split");
        assertThat(Pictures.read(folder.resolve("out/p/" + ITEM + "torch/0_a.png"))
                        .height())
                .isEqualTo(8);
    }

    @Test
    void aProjectOfAnOlderVersionTakesThePacksImagesWhole() {
        write(
                "a.tintsmith",
                "{'format': 'tintsmith-project', 'version': 2, 'presets': [], 'sheets': [{'name': 'p', 'path': 'packs/pack', 'grip': 'pivot'}]}");
        Project project = ProjectFile.read(folder.resolve("a.tintsmith"));
        OpenSheet pack = Workspace.load(project, project.sheets().get(0), LoadOptions.NONE, Progress.NONE);

        assertThat(Pictures.names(pack.sheet())).containsExactly(ITEM + "claymore", ITEM + "torch");
        assertThat(sprite(pack, "claymore").gripPoint()).isEqualTo(new Point(16, 16));
    }

    private Path build(String sheetKeys, String target) {
        Path project = write("a.tintsmith", """
                {'format': 'tintsmith-project', 'version': 3, 'presets': [{'name': 'a', 'steps': []}],
                 'sheets': [{'name': 'p', 'path': 'packs/pack', %s}], 'outputs': [{'name': 'x', 'target': '%s', 'folder': 'out'}]}
                """.formatted(sheetKeys, target));
        Outcome.ofTintsmith("build", project).succeeded();
        return project;
    }

    private Path write(String name, String json) {
        return Folders.write(folder.resolve(name), json.replace('\'', '"'));
    }

    private OpenSheet open(String path) {
        return new OpenSheet(SheetEntry.of(folder.resolve(path)), Pictures.open(folder.resolve(path)));
    }

    private static OpenSprite sprite(OpenSheet pack, String name) {
        return pack.find(ITEM + name).orElseThrow();
    }
}
