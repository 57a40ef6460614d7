package org.tintsmith.export.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Hero;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;
import org.tintsmith.testing.WithHero;
import org.tintsmith.workspace.LoadOptions;

class AtlasTest extends WithHero {

    private Path project;

    @BeforeEach
    void writeProject() {
        project = hero.project(Hero.JUMP, "hero");
    }

    @Test
    void aJumpSharesItsFirstPivotUnlessAskedNotTo() {
        List<Double> own = pivots(bake("--pivots", "each"));
        assertThat(own).doesNotHaveDuplicates();
        assertThat(pivots(bake())).containsOnly(own.get(0));
        assertThat(pivots(bake("--pivots", "shared"))).containsOnly(own.get(0));
        assertThat(bake("--pivots", "none").get("frames").members())
                .allMatch(frame ->
                        frame.find("pivot").isEmpty() && frame.find("anchor").isEmpty());
    }

    @Test
    void animationsAndTheirTimingComeThrough() {
        Json atlas = bake();
        assertThat(Vectors.texts(atlas.get("animations").get("jump_red"))).containsExactly("0_red", "1_red", "2_red");
        assertThat(atlas.get("frames").get("1_red").get("duration").rounded()).isEqualTo(125);
        Json jump = Json.read(hero.out().resolve("atlas.anims.json"))
                .itemsOf("anims")
                .get(1);
        assertThat(jump.get("key").text()).isEqualTo("jump_red");
        assertThat(jump.get("frameRate").number()).isEqualTo(8);
        assertThat(jump.itemsOf("frames"))
                .extracting(
                        step -> step.get("key").text() + " " + step.get("frame").text())
                .containsExactly("atlas 0_red", "atlas 1_red", "atlas 2_red");
        assertThat(jump.itemsOf("frames"))
                .allMatch(step -> step.find("duration").isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"100, 150, 5", "100, 133, 7", "83, 84, 2", "1, 20, 11"})
    void phaserListsALongerFrameAgainAndKeepsTheLoopsLength(int first, int second, int listed) {
        Path source = Folders.write(folder.resolve("walk.json"), """
        {"frames": {"walk_0": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": %s},
                    "walk_1": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": %s}}, "meta": {"image": "hero.png"}}
        """.formatted(first, second));
        hero.bake(source, "atlas", "--presets", project).succeeded();
        Json walk = Json.read(hero.out().resolve("atlas.anims.json"))
                .itemsOf("anims")
                .get(0);
        double tick = 1000 / walk.get("frameRate").number();
        assertThat(walk.itemsOf("frames")).hasSize(listed);
        assertThat(listed * tick).isCloseTo(first + second, within(1e-6));
        assertThat(tick
                        * walk.itemsOf("frames").stream()
                                .filter(step -> step.get("frame").text().startsWith("walk_0"))
                                .count())
                .isCloseTo(first, within(1.0));
    }

    @Test
    void equalPixelsShareARectangleAndAPlayedBlankIsKept() {
        hero.project("{'name': 'blink', 'frames': ['0,0', '5,0'], 'ms': 50}", "hero");
        bake("--skip-empty", "--preset", "red");
        Sheet atlas = Pictures.open(hero.out().resolve("atlas.json"));
        assertThat(Pictures.names(atlas)).containsExactly("0_red", "1_red", "2_red", "3_red", "5_red");
        assertThat(atlas.sprites().get(3).frame().stored())
                .isEqualTo(atlas.sprites().get(0).frame().stored());
    }

    @Test
    void aProjectsDefaultNamesOutlastASecondSheet() {
        Exporter exporter = Exporters.byId("atlas");
        assertThat(exporter.writesEachPivot(ExportOptions.DEFAULT)).isFalse();
        assertThat(exporter.writesEachPivot(ExportOptions.DEFAULT.with(AtlasOptions.PIVOTS, "each")))
                .isTrue();
        Json before = bake("--names", NameTemplate.NAMES.defaultValue());
        hero.project(Hero.JUMP, "ally", "hero");
        Json after = bake("--names", NameTemplate.NAMES.defaultValue());
        for (String key : List.of("frames", "animations")) {
            assertThat(keys(after.get(key)))
                    .containsAll(keys(before.get(key)))
                    .hasSize(2 * keys(before.get(key)).size());
        }
        assertThat(keys(bake().get("animations")))
                .containsExactly("ally/jump_plain", "ally/jump_red", "hero/jump_plain", "hero/jump_red");
    }

    @Test
    void aNameIsNotReadAsATemplateOrAPath() {
        hero.project("", "{preset}$1");
        hero.bake(project, "atlas", "--names", "{sheet}-{stem}-{preset}", "--base-name", "../up")
                .succeeded();
        assertThat(Folders.list(hero.out())).containsExactly("_._up.json", "_._up.png");
        assertThat(Pictures.names(Pictures.open(hero.out().resolve("_._up.json"))))
                .contains("{preset}$1-0-red");
    }

    @Test
    void badSettingsAreNamed() {
        hero.bake(project, "atlas", "--names", "{name}").failedWith(1, "{name}", "{stem}");
        hero.bake(project, "atlas", "--names", "{stem").failedWith(1, "brace");
        hero.bake(project, "atlas", "--max-size", 3).failedWith(1, "0_plain", "3x4");
        hero.bake(project, "atlas", "--sprite", "5", "--skip-empty", "--base-name", " ")
                .failedWith(1, "file name");
        assertThat(hero.out()).doesNotExist();
        assertThat(hero.bake(project, "atlas", "--names", "{stem}").err()).contains("repeat a name", "0~2");
        assertThat(hero.bake(project, "same", "--max-size", 64, "--scale", 2).err())
                .contains("--max-size only concerns --layout atlas.", "--layout gif or apng");
    }

    @Test
    void anAnimationKeepsToOnePageWhereItFits() {
        hero.bake(project, "atlas", "--max-size", 10).succeeded();
        assertThat(Folders.list(hero.out()))
                .containsExactly("atlas-0.json", "atlas-0.png", "atlas-1.json", "atlas-1.png", "atlas.anims.json");
        for (int page = 0; page < 2; page++) {
            Json pack = Json.read(hero.out().resolve("atlas-" + page + ".json"));
            assertThat(Vectors.texts(pack.get("meta").get("related_multi_packs")))
                    .containsExactly("atlas-" + (1 - page) + ".json");
            assertThat(keys(pack.get("frames")))
                    .containsAll(Vectors.texts(pack.get("animations").members().get(0)));
        }
        assertThat(hero.bake(project, "atlas", "--max-size", 4).err()).contains("did not fit on one page");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyFrameReadsBackFromItsPage(boolean powerOfTwo) {
        Random random = new Random(4);
        List<PixelBuffer> items = Stream.generate(
                        () -> Pictures.speckles(random, 1 + random.nextInt(20), 1 + random.nextInt(20)))
                .limit(120)
                .toList();
        IntStream.range(0, items.size())
                .forEach(i -> Pictures.write(folder.resolve("set/" + i + ".png"), items.get(i)));
        hero.bake(
                        folder.resolve("set"),
                        "atlas",
                        "--presets",
                        project,
                        "--max-size",
                        70,
                        "--extrude",
                        1,
                        "--no-trim",
                        "--no-bleed",
                        powerOfTwo ? "--power-of-two" : "--padding=0")
                .succeeded();
        Sheet atlas = Pictures.open(hero.out().resolve("atlas-0.json"));
        for (int i = 0; i < items.size(); i++) {
            Pictures.assertSame(
                    atlas.sprite(i + "_red").orElseThrow().untrimmed(), Pictures.tinted(items.get(i), Hero.RED));
        }
        assertThat(atlas.pages().stream()
                        .flatMap(page ->
                                Stream.of(page.pixels().width(), page.pixels().height())))
                .allMatch(side -> side <= 70 && (!powerOfTwo || Integer.bitCount(side) == 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'borders': {'left': 1, 'top': 2, 'right': 3, 'bottom': 4}}}, 'meta': {'image': 'hero.png', 'scale': '0.5'}}",
                "{'textures': [{'image': 'hero.png', 'scale': 0.5, 'frames': [{'filename': 'a', 'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'scale9Borders': {'x': 1, 'y': 2, 'w': 4, 'h': 2}}]}]}",
                "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}, 'meta': {'image': 'hero.png', 'scale': 0.5, 'slices': [{'name': 's', 'keys': [{'bounds': {'x': 1, 'y': 1, 'w': 7, 'h': 7}, 'center': {'x': 0, 'y': 1, 'w': 4, 'h': 2}}]}]}}"
            })
    void bordersAndScaleComeThrough(String source) {
        hero.bake(Folders.write(folder.resolve("ui.json"), source.replace('\'', '"')), "atlas", "--presets", project)
                .succeeded();
        Sheet atlas = Pictures.open(hero.out().resolve("atlas.json"));
        Frame frame = atlas.sprite("a_red").orElseThrow().frame();
        assertThat(frame.borders()).isEqualTo(new Borders(1, 2, 3, 4));
        assertThat(frame.stored().area()).isEqualTo(64);
        assertThat(atlas.pages().get(0).scale()).isEqualTo(0.5);
    }

    @Test
    void thePlanShowsItsFirstPage() {
        bake();
        Exporter exporter = Exporters.byId("atlas");
        Project opened = ProjectFile.read(project);
        ExportJob job = new ExportJob(
                exporter,
                hero.out(),
                ChosenSprites.load(opened, ExportSettings.DEFAULT, LoadOptions.NONE, Progress.NONE),
                PresetFile.Contents.of(opened),
                ExportOptions.DEFAULT,
                opened.figures());
        Pictures.assertSame(
                exporter.plan(job, Progress.NONE).picture().orElseThrow().get(),
                Pictures.read(hero.out().resolve("atlas.png")));
    }

    private Json bake(Object... flags) {
        hero.bake(project, "atlas", flags).succeeded();
        return Json.read(hero.out().resolve("atlas.json"));
    }

    private static List<String> keys(Json object) {
        return object.members().stream().map(Json::key).toList();
    }

    private static List<Double> pivots(Json atlas) {
        return IntStream.range(0, 3)
                .mapToObj(i -> atlas.get("frames")
                        .get(i + "_red")
                        .get("pivot")
                        .get("y")
                        .number())
                .toList();
    }
}
