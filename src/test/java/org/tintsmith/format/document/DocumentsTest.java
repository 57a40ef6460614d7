package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.PngOptions;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outputs;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

class DocumentsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");

    @TempDir
    Path folder;

    @Test
    void aVersion1ProjectOpensWholeAfterAMove() throws IOException {
        Path file = Files.copy(FIXTURES.resolve("v1.tintsmith"), folder.resolve("moved.tintsmith"));
        Project project = ProjectFile.read(file);

        assertThat(project.sheets())
                .first()
                .isEqualTo(new SheetEntry(
                        "tools",
                        folder.resolve("art/tools.png"),
                        new Slicing.Grid(16, 24, 1, 2),
                        Rgb.of(0xff00ff),
                        0,
                        SheetMode.mask(Rgb.of(0xff9933)),
                        Grip.Rule.HANDLE_TOP_LEFT,
                        null,
                        26,
                        List.of(),
                        Map.of("1,0", SpriteSettings.NONE.withName("axe").withGrip(Grip.parse("3.5,-1"))),
                        false,
                        false,
                        FolderRules.NONE,
                        SavedArt.NONE));
        assertThat(project.recipes())
                .isEqualTo(PresetFile.read(FIXTURES.resolve("v1.tints.json"), Assertions::fail)
                        .recipes());
        assertThat(project.outputs().get(0).settings())
                .isEqualTo(Outputs.settings(
                        "atlas",
                        folder.resolve("out"),
                        Map.of("tools", Set.of("1,0")),
                        Set.of("every op"),
                        new ExportOptions(Map.of(
                                        "indexed",
                                        "true",
                                        "padding",
                                        "3",
                                        "extrude",
                                        "1",
                                        "trim",
                                        "false",
                                        "texelsPerUnit",
                                        "16.0",
                                        "allowUnknown",
                                        "true",
                                        "frameDurations",
                                        "true",
                                        "pivots",
                                        "each",
                                        "names",
                                        "{sheet}/{sprite}_{preset}"))
                                .with(AtlasOptions.BLEED, false)
                                .with(PngOptions.PROFILE, false)));
        ProjectFile.write(project, file);
        assertThat(ProjectFile.read(file)).isEqualTo(project);
    }

    @Test
    void aVersion1PresetFileIsWrittenBackWithItsUnknownOp() throws IOException {
        Path file = FIXTURES.resolve("v1.tints.json");
        assertThat(PresetFiles.read(file).get(0).steps())
                .extracting(step -> step.tint().op())
                .containsExactly("none", "multiply", "mix", "add", "screen", "replace", "ramp", "glow");
        assertThat(PresetFiles.text(PresetFiles.read(file)))
                .isEqualTo(Files.readString(file).replace("\"version\": 1", "\"version\": 3"))
                .contains("1.50");
    }

    @Test
    void anyPresetSurvivesItsFile() {
        RandomPresets random = new RandomPresets(new Random(11));
        List<Preset> presets = IntStream.range(0, 100)
                .mapToObj(i -> random.preset("\"é\n" + i))
                .toList();
        assertThat(PresetFiles.read(Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(presets))))
                .isEqualTo(presets);
    }

    @Test
    void presetsAreReadAsPeopleTypeThem() {
        assertThat(presets("{'op': 'MIX', 'color': 'F80', 'amount': 9.0}, // warm\r\n"))
                .containsExactly(Preset.of("gold", Tint.mix(255, 136, 0, 9)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'op': 'mix', 'color': '#fff'}                          | "amount" is missing
            {'op': 'mix', 'color': '#fff', 'amount': 256}           | "amount" is 256
            {'op': 'mix', 'color': '#fff', 'amount': 0.5}           | "amount" is 0.5
            {'op': 'add', 'color': 'red'}                           | "color" is wrong
            {'op': 'add', 'color': '#fff', 'colour': '#fff'}        | "colour" is not known
            {'op': 'ramp', 'stops': []}                             | "stops" is wrong
            {'op': 'replace', 'colors': {'fff': '000', '#FFFFFF': '111'}} | "colors" sends #ffffff to two
            {'op': 'none', 'only': '#fff'}                          | "only" must be a list
            ]}, {'name': 'gold', 'steps': [                         | "name" is the same in two presets
            """)
    void aFaultGivesTheFileThePresetAndTheField(String steps, String complaint) {
        assertThatThrownBy(() -> presets(steps))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("a.tints.json", "preset \"gold\"", complaint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"version", "path", "steps", "margin"})
    void aProjectKeyThatASaveWouldDropIsRefused(String beside) throws IOException {
        String text = Files.readString(FIXTURES.resolve("v1.tintsmith"))
                .replace('"' + beside + '"', "\"note\": 1, \"" + beside + '"');
        assertThatThrownBy(() -> ProjectFile.read(Folders.write(folder.resolve("a.tintsmith"), text)))
                .hasMessageContaining("\"note\" is not known");
    }

    @Test
    void aLaterVersionIsRefusedByName() {
        Path file = Folders.write(
                folder.resolve("next.tintsmith"), "{\"format\": \"tintsmith-project\", \"version\": 4, \"rigs\": []}");
        assertThatThrownBy(() -> ProjectFile.read(file))
                .hasMessageContainingAll("next.tintsmith", "is 4", "later Tintsmith");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GIMP Palette\nName: x\nColumns: 2\n# c\n  1   2 3\tdark one\n255 0 0\n",
                "\uFEFFJASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n255 0 0\r\n",
                "010203\n\n#FF0000"
            })
    void readsEachKindOfPalette(String text) {
        assertThat(PaletteFile.read(Folders.write(folder.resolve("a.pal"), text)))
                .containsExactly(new Rgb(1, 2, 3), new Rgb(255, 0, 0));
    }

    private List<Preset> presets(String steps) {
        String text = "\uFEFF{'format': 'tintsmith-presets', 'version': 1, 'presets': [{'name': 'gold', 'steps': ["
                + steps + "]}]}";
        return PresetFiles.read(Folders.write(folder.resolve("a.tints.json"), text.replace('\'', '"')));
    }
}
