package org.tintsmith.export.engine.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.render.Layering;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.testing.Vectors;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.LoadOptions;

/** The scene, the frames and the materials, drawn by one run of exports.gd in a project with default settings. */
@Tag("consumers")
class Godot4Test {
    private static final String WALK = "walk, \"fast\": 走\n\\ \u202e%s";
    private static final String PRESET = "red, \"hot\": красный\n";
    private static final String POINT = "right.hand: \"рука\"/@%\n";
    private static final int CHOICES_SHOT = 12;
    private static final int MATERIALS = 12;

    /** The hand is as the item is drawn; turned and behind; mirrored and turned; only mirrored; and missing. */
    private static final String PROJECT = """
        {"format": "tintsmith-project", "version": 3,
         "sheets": [
          {"name": "body", "path": "body.png", "slicing": {"width": 8, "height": 8}, "grip": "3,7",
           "animations": [{"name": WALK, "frames": ["0,0", "1,0", "2,0", "3,0", "4,0"], "ms": 75}],
           "sprites": {
            "0,0": {"points": {POINT: {"at": [5, 4], "angle": 30}, "hand": {"at": [1, 1]}}},
            "1,0": {"points": {POINT: {"at": [4, 5], "angle": 120, "behind": true}}},
            "2,0": {"points": {POINT: {"at": [2, 3], "angle": 240, "mirror": true}}},
            "3,0": {"points": {POINT: {"at": [3, 4], "mirror": true}}}}},
          {"name": "items", "path": "items.png", "slicing": {"width": 8, "height": 8},
           "sprites": {
            "0,0": {"name": "corner", "grip": "2,6", "angle": 30},
            "1,0": {"name": "centre", "grip": "2.5,5.5", "angle": 30}}},
          {"name": "swords", "path": "swords"}],
         "figures": [{"name": "f", "layers": [{"sheet": "body"}, {"sheet": "items", "sprite": "corner", "point": POINT}]}],
         "presets": [{"name": "plain", "steps": []}, {"name": PRESET, "steps": [{"op": "multiply", "color": "#ff4000"}]}]}
        """;

    private static final RandomPresets RANDOM = new RandomPresets(new Random(14));

    /** Godot's default import recolours the faintest texels, so this has none. */
    private static final PixelBuffer ART =
            RANDOM.picture(64, 4).map(pixel -> Argb.alpha(pixel) < 20 ? pixel | Argb.ALPHA_MASK : pixel);

    private static final List<Preset> PRESETS = IntStream.range(0, MATERIALS)
            .mapToObj(number -> RandomPresets.forShaders(RANDOM.preset("p" + number)))
            .toList();

    @TempDir
    static Path folder;

    private static Path game;
    private static Project project;
    private static List<PixelBuffer> shots;

    @BeforeAll
    static void exportAndDraw() throws Exception {
        game = folder.resolve("game");
        Pictures.write(folder.resolve("body.png"), cells(5));
        Pictures.write(folder.resolve("items.png"), cells(2));
        Pictures.write(folder.resolve("swords/sword_1.png"), cells(1));
        Pictures.write(folder.resolve("swords/sword_2.png"), cells(1));
        Path file = Folders.write(
                folder.resolve("a.tintsmith"),
                PROJECT.replace("WALK", JsonWriter.text(WALK))
                        .replace("PRESET", JsonWriter.text(PRESET))
                        .replace("POINT", JsonWriter.text(POINT)));
        project = ProjectFile.read(file);
        Outcome.ofTintsmith(
                        "bake",
                        file,
                        "--layout",
                        "atlas",
                        "--atlas-format",
                        "godot4",
                        "--base-name",
                        "the rig",
                        "--names",
                        "{sheet}/{stem}_{preset}",
                        "--max-size",
                        32,
                        "--out",
                        game.resolve("any/where"))
                .succeeded();
        Path presets = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(PRESETS));
        Outcome.ofTintsmith("export", presets, "--to", "godot4", "--out", game.resolve("tints"))
                .succeeded();
        Pictures.write(game.resolve("art.png"), ART);
        Folders.write(game.resolve("project.godot"), "config_version=5\n");
        Folders.write(
                game.resolve("names.json"),
                JsonWriter.text(new JsonObject()
                        .put("walk", WALK)
                        .put("preset", PRESET)
                        .put("point", POINT)
                        .put("materials", MATERIALS)));

        shots = Engines.godot4(game, "exports.gd", CHOICES_SHOT + MATERIALS + 2);
    }

    @Test
    void anItemIsHeldAsInTheEditorAtAnyScaleAndFlip() {
        for (int flips = 0; flips < 4; flips++) {
            Pictures.assertSame(shots.get(flips), figures("corner", 1, flips));
            Pictures.assertSame(shots.get(4 + flips), figures("corner", 3, flips));
        }
    }

    /** Each pixel's centre then lies on the edge between two texels. */
    @Test
    void aGripInATexelsCentreLosesNoTexelAtScale1() {
        for (int flips = 0; flips < 4; flips++) {
            Pictures.assertSame(shots.get(8 + flips), figures("centre", 1, flips));
        }
    }

    @Test
    void theInspectorHasAMenuEachForSheetsItemsAndPresets() {
        Json menus = result().get("menus");
        assertThat(menus.members()).extracting(Json::key).containsOnly("sheet", "item", "preset");
        assertThat(Vectors.texts(menus.get("sheet"))).containsExactly("body", "items", "swords");
        assertThat(Vectors.texts(menus.get("item"))).singleElement().asString().startsWith("walk");
        assertThat(Vectors.texts(menus.get("preset"))).hasSize(2).startsWith("plain");
        assertThat(Vectors.texts(result().get("markers"))).containsExactly("hand", "right_hand_ _рука_____");
    }

    @Test
    void choicesAndWholeNamesAgreeAndOutlastSaving() {
        assertThat(scalars("recoloured")).containsExactly(PRESET, "body/" + WALK + "_" + PRESET, "2", "true");
        assertThat(scalars("played")).containsExactly("items", "corner", "plain");
        assertThat(scalars("saved")).startsWith("sword_2", "1", "false");
        assertThat(result().get("saved").items().get(3).number())
                .isCloseTo(sheets().get("swords").find("sword_2").orElseThrow().angle(), within(0.5));
    }

    /** The game runs in ticks of 5 ms. */
    @Test
    void anAnimationPlaysByItselfInItsOwnTime() {
        assertThat(result().get("frames").text()).matches("0{15,17}1{14,16}2{14,16}3{14,16}4{14,16}0{14,16}1+");
    }

    @Test
    void theFramesServeWithoutTheScene() {
        PixelBuffer frame = cells(5).region(new Rect(8, 0, 8, 8));
        Pictures.assertSame(
                shots.get(CHOICES_SHOT),
                Pictures.tinted(frame, Preset.of("red", Tint.multiply(255, 64, 0)))
                        .map(Godot4Test::onBackground));
    }

    @Test
    void eachMaterialIsExactUnderTheDefaultFilter() {
        PixelBuffer flipped = Pictures.drawn(64, 4, (x, y) -> ART.get(63 - x, y));
        for (int number = 0; number < MATERIALS; number++) {
            Engines.assertShows(shots.get(CHOICES_SHOT + 1 + number), Pictures.tinted(flipped, PRESETS.get(number)));
        }
        PixelBuffer plain = shots.get(CHOICES_SHOT + MATERIALS);
        PixelBuffer modulated = shots.get(CHOICES_SHOT + MATERIALS + 1);
        assertThat(IntStream.range(0, 64).filter(x -> Argb.alpha(flipped.get(x, 0)) == 255))
                .isNotEmpty()
                .allSatisfy(x -> assertThat(Argb.green(modulated.get(4 * x, 0)))
                        .isCloseTo(Argb.green(plain.get(4 * x, 0)) / 2, within(1)));
    }

    /** Cells of 8 by 8 random colours, each with another clear border, so that trimming shows. */
    private static PixelBuffer cells(int count) {
        Random colors = new Random(count);
        return Pictures.drawn(
                8 * count,
                8,
                (x, y) -> x % 8 > x / 8 % 2 && y >= x / 8 % 3 && y < 7 ? colors.nextInt() | Argb.ALPHA_MASK : 0);
    }

    /** The editor's figure in each frame, side by side. {@code flips} has bit 0 for across, and bit 1 for down. */
    private static PixelBuffer figures(String item, int zoom, int flips) {
        Map<String, OpenSheet> sheets = sheets();
        FigureArt art = new FigureArt(
                new Figure(
                        "f",
                        12,
                        List.of(Figure.Layer.ofFrames("body"), new Figure.Layer("items", item, POINT, PRESET))),
                project,
                name -> Optional.ofNullable(sheets.get(name)));
        assertThat(art.problems()).isEmpty();
        List<PixelBuffer> frames =
                sheets.get("body").sprites().stream().map(art::draw).toList();
        return Pictures.drawn(
                5 * 32 * zoom,
                32 * zoom,
                (x, y) -> onBackground(frames.get(x / zoom / 32)
                        .get(
                                (flips & 1) == 0 ? x / zoom % 32 : 31 - x / zoom % 32,
                                (flips & 2) == 0 ? y / zoom : 31 - y / zoom)));
    }

    private static Map<String, OpenSheet> sheets() {
        return ChosenSprites.load(project, ExportSettings.DEFAULT, LoadOptions.NONE, Progress.NONE).sheets().stream()
                .collect(Collectors.toMap(sheet -> sheet.entry().name(), sheet -> sheet));
    }

    private static int onBackground(int texel) {
        return Layering.over(texel, Engines.BACKGROUND);
    }

    private static Json result() {
        return Engines.result(game, CHOICES_SHOT);
    }

    private static List<String> scalars(String key) {
        return result().itemsOf(key).stream().map(Json::scalar).toList();
    }
}
