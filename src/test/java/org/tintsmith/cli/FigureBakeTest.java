package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.build.Build;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;
import org.tintsmith.workspace.LoadOptions;

class FigureBakeTest {
    private static final int RED = 0xffff0000;
    private static final int WHITE = 0xffffffff;
    private static final String KNIGHT =
            "{'sheet': 'body'}, {'sheet': 'gem', 'sprite': 'gem', 'point': 'hand', 'preset': 'red'}";

    @TempDir
    Path folder;

    private Path out;

    @BeforeEach
    void drawArt() {
        out = folder.resolve("out");
        Pictures.write(folder.resolve("body.png"), Pictures.drawn(4, 4, (x, y) -> Pictures.STEEL));
        Pictures.write(folder.resolve("gem.png"), Pictures.drawn(1, 1, (x, y) -> WHITE));
        AsepriteFixture.writeRich(folder.resolve("rich.aseprite"));
    }

    @Test
    void aGridGivesOnePictureAndAPresetRunsOnIt() {
        Outcome baked = run("bake", KNIGHT, "--out", out);
        baked.succeeded();
        assertThat(baked.err()).doesNotContain("warning");
        assertThat(Folders.list(out)).containsExactly("knight_original.png");
        Pictures.assertSame(Pictures.read(out.resolve("knight_original.png")), knight());

        run("bake", KNIGHT, "--out", out, "--preset", "hit").succeeded();
        Pictures.assertSame(Pictures.read(out.resolve("knight_hit.png")), knight().map(pixel -> pixel | Argb.RGB_MASK));
    }

    @Test
    void theOtherLayoutsAndMeshesTakeTheFramesNames() {
        run("bake", KNIGHT, "--out", out, "--layout", "split").succeeded();
        run("mesh", KNIGHT, "--out", out, "--sprite", "lunge").succeeded();
        assertThat(Folders.list(out))
                .containsExactly(
                        "lunge.glb", "original/0.png", "original/2.png", "original/3.png", "original/lunge.png");
        Pictures.assertSame(Pictures.read(out.resolve("original/lunge.png")), knight().region(new Rect(4, 0, 4, 4)));
    }

    @Test
    void anAtlasCarriesGripsAnglesAndPointsMovedByThePad() {
        run("bake", KNIGHT, "--out", out, "--layout", "atlas").succeeded();
        Json frames = Json.read(out.resolve("atlas.json")).get("frames");
        Json lunge = frames.get("lunge_original");
        assertThat(lunge.get("pivot").get("y").number()).isEqualTo(0.75);
        assertThat(lunge.get("angle").number()).isEqualTo(90);
        assertThat(JsonWriter.text(new JsonObject().put("points", lunge.get("points"))))
                .isEqualToIgnoringWhitespace("{\"points\": {\"hand\": {\"at\": [3.5, 1.5], \"angle\": 20.0}}}");
        assertThat(frames.get("2_original").members()).extracting(Json::key).doesNotContain("pivot", "anchor");
    }

    @Test
    void aGripFlagAppliesToTheFinishedFrames() {
        assertThat(grips()).containsExactly(new Point(2, 3), new Point(2, 3), new Point(2, 2), new Point(1, 1));
        assertThat(grips("--grip", "bottom"))
                .containsExactly(new Point(2, 4), new Point(2, 4), new Point(2, 2), new Point(1, 1));
    }

    @Test
    void whatIsMissingIsNamedAndTheRestIsKept() {
        Outcome baked = run(
                "bake",
                KNIGHT
                        + ", {'sheet': 'cape'}, {'sheet': 'gone'}, {'sheet': 'gem', 'preset': 'tan'}, {'sheet': 'gem', 'sprite': 'axe', 'point': 'foot'}",
                "--out",
                out);
        baked.succeeded();
        assertThat(baked.err().lines().filter(line -> line.startsWith("warning: ")))
                .hasSize(6)
                .allMatch(line -> line.contains("figure \"knight\""));
        assertThat(baked.err())
                .contains("\"cape\"", "gone.png", "\"tan\"", "\"gem\" has no frame", "\"axe\"", "\"foot\"");
        Pictures.assertSame(Pictures.read(out.resolve("knight_original.png")), knight());
    }

    @Test
    void aDamagedLayerFailsUnlessTheExportKeepsGoing() {
        Folders.write(folder.resolve("gone.png"), "half a picture");
        run("bake", KNIGHT + ", {'sheet': 'gone'}", "--out", out).failedWith(1, "gone.png", "--keep-going");
        assertThat(out).doesNotExist();
        run("bake", KNIGHT + ", {'sheet': 'gone'}", "--out", out, "--keep-going")
                .succeeded();
        Pictures.assertSame(Pictures.read(out.resolve("knight_original.png")), knight());
    }

    @Test
    void aDamagedItemThatTheFigureDoesNotHoldDoesNotCount() {
        Pictures.write(folder.resolve("items/gem.png"), Pictures.drawn(1, 1, (x, y) -> RED));
        Folders.write(folder.resolve("items/axe.png"), "half a picture");
        String holding = "{'sheet': 'body'}, {'sheet': 'items', 'sprite': '%s', 'point': 'hand'}";
        Outcome refused = run("bake", holding.formatted("axe"), "--out", out);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err().lines())
                .last()
                .asString()
                .startsWith("error: ")
                .contains("axe.png", "--keep-going");
        run("bake", holding.formatted("gem"), "--out", out).succeeded();
        Pictures.assertSame(Pictures.read(out.resolve("knight_original.png")), knight());
    }

    @Test
    void eachTexelKeepsThePartThatItHasOnItsOwnSheet() {
        Pictures.write(folder.resolve("body.png"), Pictures.drawn(4, 1, (x, y) -> WHITE));
        Path project = Folders.write(folder.resolve("b.tintsmith"), """
        {'format': 'tintsmith-project', 'version': 3, 'sheets': [
          {'name': 'body', 'path': 'body.png', 'sprites': {'body': {
            'paint': {'': [[1, 0, 1]]}, 'points': {'hand': {'at': [2.5, 0.5]}, 'head': {'at': [3.5, 0.5]}}}}},
          {'name': 'gem', 'path': 'gem.png', 'grip': 'center'},
          {'name': 'helm', 'path': 'gem.png', 'grip': 'center'}],
         'parts': [{'name': 'metal', 'colors': ['#ffffff'], 'sheets': ['body', 'helm']}],
         'presets': [
          {'name': 'yellow', 'steps': [{'op': 'multiply', 'color': '#ffff00'}]},
          {'name': 'red', 'steps': [{'op': 'multiply', 'color': '#ff0000', 'parts': ['metal']}]}],
         'figures': [{'name': 'knight', 'layers': [{'sheet': 'body'},
          {'sheet': 'gem', 'sprite': 'gem', 'point': 'hand', 'fingers': false},
          {'sheet': 'helm', 'sprite': 'gem', 'point': 'head', 'preset': 'yellow', 'fingers': false}]}]}
        """.replace('\'', '"'));
        Outcome.ofTintsmith("bake", project, "--figure", "knight", "--preset", "red", "--out", out)
                .succeeded();
        assertThat(Pictures.read(out.resolve("knight_red.png")).toArray()).containsExactly(RED, WHITE, WHITE, RED);

        Path presets = Folders.write(folder.resolve("c.tints.json"), """
        {'format': 'tintsmith-presets', 'version': 3,
         'parts': [{'name': 'stone', 'colors': ['#ffffff'], 'sheets': ['gem']}],
         'presets': [{'name': 'ruby', 'steps': [{'op': 'multiply', 'color': '#ff0000', 'parts': ['stone']}]}]}
        """.replace('\'', '"'));
        Outcome.ofTintsmith(
                        "bake", project, "--figure", "knight", "--presets", presets, "--preset", "ruby", "--out", out)
                .succeeded();
        assertThat(Pictures.read(out.resolve("knight_ruby.png")).toArray())
                .containsExactly(WHITE, WHITE, RED, 0xffffff00);

        Pictures.write(folder.resolve("gem.png"), Pictures.drawn(1, 1, (x, y) -> 0x33ff0000));
        Outcome.ofTintsmith("bake", project, "--figure", "knight", "--preset", "red", "--out", out)
                .succeeded();
        assertThat(Pictures.read(out.resolve("knight_red.png")).toArray()).containsExactly(RED, WHITE, RED, RED);
    }

    @Test
    void whatCannotBeBakedIsRefused() {
        run("bake", "{'sheet': 'gone'}, {'sheet': 'body'}", "--out", out)
                .failedWith(1, "a.tintsmith", "no frames", "gone.png");
        run("bake", "{'sheet': 'body', 'preset': 'typo'}", "--out", out).failedWith(1, "unknown op \"mulitply\"");
        Outcome.ofTintsmith("inspect", project(KNIGHT), "--figure", "king").failedWith(1, "\"king\"", "It has: knight");
        Outcome.ofTintsmith("inspect", folder.resolve("body.png"), "--figure", "knight")
                .failedWith(2, "only a project");
        assertThat(out).doesNotExist();
    }

    @Test
    void aStoredExportBakesItsFigureWithItsAnimations() {
        Project project = ProjectFile.read(project("{'sheet': 'rich'}, {'sheet': 'cape'}"));
        assertThat(Build.run(project, project.outputs(), List.of(), Build.Mode.WRITE, Progress.NONE)
                        .warnings())
                .singleElement()
                .asString()
                .contains("\"cape\"");
        assertThat(Folders.list(out))
                .containsExactly(".tintsmith-build.json", "knight_0_original.png", "knight_1_original.png");

        OpenSheet figure = ChosenSprites.load(
                        project, project.outputs().get(0).settings(), LoadOptions.NONE, Progress.NONE)
                .sheets()
                .get(0);
        assertThat(figure.sheet().animations())
                .isNotEmpty()
                .isEqualTo(Pictures.open(folder.resolve("rich.aseprite")).animations());
        assertThat(figure.sheet().sprites())
                .extracting(sprite -> sprite.frame().millis())
                .containsExactly(70, 100);
        assertThat(figure.sprites().get(1).points().get("hand").at()).isEqualTo(new Point(3, 4));
    }

    /** Four padded frames, of which the second holds the gem. */
    private static PixelBuffer knight() {
        return Pictures.drawn(
                8, 8, (x, y) -> x == 7 && y == 1 ? RED : (x + 1) % 4 > 1 && (y + 1) % 4 > 1 ? Pictures.STEEL : 0);
    }

    private List<Point> grips(Object... flags) {
        String printed = run(
                        "inspect",
                        KNIGHT,
                        Stream.concat(Stream.of("--json"), Stream.of(flags)).toArray())
                .succeeded();
        return Json.parse(printed).itemsOf("sprites").stream()
                .map(sprite -> Vectors.point(sprite.get("grip")))
                .toList();
    }

    private Outcome run(String command, String layers, Object... flags) {
        return Outcome.ofTintsmith(
                Stream.concat(Stream.of(command, project(layers), "--figure", "knight"), Stream.of(flags))
                        .toArray());
    }

    private Path project(String layers) {
        return Folders.write(
                folder.resolve("a.tintsmith"), """
        {'format': 'tintsmith-project', 'version': 2, 'sheets': [
          {'name': 'body', 'path': 'body.png', 'slicing': {'width': 2, 'height': 2}, 'grip': 'bottom', 'sprites': {
            '1,0': {'name': 'lunge', 'points': {'hand': {'at': [2.5, 0.5], 'angle': 20, 'behind': true}}},
            '0,1': {'grip': 'none'}, '1,1': {'grip': '0,0'}}},
          {'name': 'gem', 'path': 'gem.png', 'grip': 'center'},
          {'name': 'items', 'path': 'items', 'grip': 'center'},
          {'name': 'rich', 'path': 'rich.aseprite'},
          {'name': 'gone', 'path': 'gone.png'}],
         'presets': [
          {'name': 'red', 'steps': [{'op': 'multiply', 'color': '#ff0000'}]},
          {'name': 'hit', 'steps': [{'op': 'add', 'color': '#ffffff'}]},
          {'name': 'typo', 'steps': [{'op': 'mulitply'}]}],
         'figures': [{'name': 'knight', 'pad': 1, 'layers': [LAYERS]}],
         'export': {'target': 'same', 'folder': 'out', 'figure': 'knight'}}
        """.replace("LAYERS", layers).replace('\'', '"'));
    }
}
