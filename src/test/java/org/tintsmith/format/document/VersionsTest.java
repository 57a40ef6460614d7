package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.shape.Grip;
import org.tintsmith.testing.Folders;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class VersionsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void theVersion2FixturesOpenWhole() {
        PresetFile.Contents contents = PresetFile.read(FIXTURES.resolve("v2.tints.json"), warnings::add);
        Recipe jade = contents.recipes().get(0);
        assertThat(jade.group()).isEqualTo("gem");
        assertThat(jade.steps()).extracting(RecipeStep::off).containsExactly(false, true, true);
        assertThat(jade.lower()).isEqualTo(Preset.of("jade", new Tint.Hsl(150, -20, 0)));
        assertThat(warnings).isEmpty();
        assertThat(ProjectFile.read(FIXTURES.resolve("v2.tintsmith")).recipes()).isEqualTo(contents.recipes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2", "v2-parts", "v3"})
    void everyFixtureIsSavedAsTheNewestVersionWithNothingLost(String name) throws IOException {
        Path projectFile = Files.copy(FIXTURES.resolve(name + ".tintsmith"), folder.resolve("a.tintsmith"));
        Project project = ProjectFile.read(projectFile);
        ProjectFile.write(project, projectFile);
        assertThat(projectFile).content().contains("\"version\": 3");
        assertThat(ProjectFile.read(projectFile)).isEqualTo(project);

        PresetFile.Contents presets = PresetFile.read(FIXTURES.resolve(name + ".tints.json"), warnings::add);
        PresetFile.write(presets, file());
        PresetFile.Contents saved = PresetFile.read(file(), warnings::add);
        assertThat(saved.recipes()).isEqualTo(presets.recipes());
        assertThat(saved.parts()).isEqualTo(presets.parts());
        assertThat(saved.text())
                .isEqualTo(presets.text())
                .contains("\"version\": 3")
                .doesNotContain("version-1-step", ".v1");
    }

    @Test
    void theNewestFixturesAreWrittenBackUnchanged() {
        Path project = FIXTURES.resolve("v3.tintsmith");
        Path presets = FIXTURES.resolve("v3.tints.json");
        assertThat(project).hasContent(ProjectFile.text(ProjectFile.read(project), project));
        assertThat(presets).hasContent(PresetFile.read(presets, warnings::add).text());
    }

    @ParameterizedTest
    @CsvSource({"2, a.png, handle,", "1, art, handle,", "2, a.JSON, , handle", "2, a.aseprite, , handle", "3, a.png, ,"
    })
    void anOlderSheetKeepsTheGripThatItsOmittedKeyMeant(int version, String path, String grip, String fallback) {
        String text =
                "{'format': 'tintsmith-project', 'version': %d, 'presets': [], 'sheets': [{'name': 's', 'path': '%s'}]}"
                        .formatted(version, path);
        SheetEntry sheet = ProjectFile.read(Folders.write(folder.resolve("a.tintsmith"), text.replace('\'', '"')))
                .sheets()
                .get(0);
        assertThat(sheet.grip()).isEqualTo(grip == null ? null : Grip.parse(grip));
        assertThat(sheet.fallbackGrip()).isEqualTo(fallback == null ? null : Grip.parse(fallback));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2"})
    void anUpgradeKeepsACopyAndNeverReplacesAnother(String version) throws IOException {
        Path fixture = FIXTURES.resolve(version + ".tintsmith");
        Path file = folder.resolve("a.tintsmith");
        for (int time = 0; time < 2; time++) {
            Files.copy(fixture, file, StandardCopyOption.REPLACE_EXISTING);
            ProjectFile.write(ProjectFile.read(file), file);
            ProjectFile.write(Project.EMPTY, file);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.tintsmith", "a.tintsmith." + version + ".bak");

        String other = Files.readString(fixture) + "// changed\n";
        ProjectFile.write(Project.EMPTY, Folders.write(file, other));
        assertThat(folder.resolve("a.tintsmith." + version + ".bak")).hasSameBinaryContentAs(fixture);
        assertThat(folder.resolve("a.tintsmith." + version + ".2.bak")).hasContent(other);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'op': 'hsl', 'h': 3}",
                "{'op': 'hsl', 'hue': 400}",
                "{'op': 'hsl', 'off': true}",
                "{'op': 'snap'}",
                "{'op': 'snap', 'palette': []}",
                "{'op': 'glow', 'off': 'never', 'a': 1, 'a': null}",
                "{'op': 'version-1-step'}"
            })
    void anUnknownStepOfVersion1StaysUnknownThroughAnUpgrade(String step) throws IOException {
        PresetFile.Contents old = read(1, "'presets': [{'name': 'p', 'steps': [" + step + "]}]");
        Recipe recipe = old.recipes().get(0);
        assertThat(recipe.steps().get(0).tint()).isInstanceOf(Tint.Unknown.class);
        assertThat(old.text().replace("x-", "")).containsIgnoringWhitespaces(step.replace('\'', '"'));
        assertThat(read(2, "'presets': [{'name': 'p', 'steps': [{'op': 'version-1-step', 'step': " + step + "}]}]")
                        .recipes())
                .containsExactly(recipe);
        read(1, "'presets': [{'name': 'p', 'steps': [" + step + "]}]");

        String before = Files.readString(file());
        Recipe off = recipe.withSteps(List.of(recipe.steps().get(0).withOff(true)));
        PresetFile.write(old.withRecipes(List.of(off)), file());
        assertThat(PresetFile.read(file(), warnings::add).recipes()).containsExactly(off);
        assertThat(folder.resolve("a.tints.json.v1.bak")).hasContent(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 | {'op': 'hsl', 'hue': 400}     | "hue" is 400
            2 | {'op': 'snap', 'palette': []} | "palette" is wrong
            2 | {'op': 'none', 'off': 3}      | "off" must be true or false
            3 | {'op': 'none', 'on': true}    | "on" is not known here
            """)
    void aFaultGivesThePresetAndTheField(int version, String step, String complaint) {
        assertThatThrownBy(() -> read(version, "'presets': [{'name': 'p', 'steps': [" + step + "]}]"))
                .hasMessageContainingAll("preset \"p\"", complaint);
    }

    @Test
    void unknownKeysAreWarnedOfAndWrittenBack() {
        PresetFile.Contents contents = read(
                1,
                "'//': 1.50, '//': null, 'presets': [{'name': 'p', 'group': [7], 'steps': []}, {'name': 'q', 'steps': [], 'by': 'me'}]");
        Recipe first = contents.recipes().get(0);
        assertThat(first.group()).isEmpty();
        assertThat(warnings).hasSize(4).allMatch(line -> line.startsWith(file().toString()));
        assertThat(warnings.get(3)).contains("preset \"q\"", "\"by\"");
        assertThat(warnings.get(0)).contains("\"group\" has no effect in version 1");
        assertThat(contents.withRecipes(List.of(first)).text())
                .contains("\"//\": 1.50", "\"//\": null", "\"x-group\": [")
                .doesNotContain("\"by\"");
        assertThat(contents.withRecipes(List.of(first.withGroup("g"))).text())
                .contains("\"group\": \"g\"", "\"x-group\": [");
        assertThat(read(2, "'presets': [{'name': 'p', 'group.v1': 7, 'steps': []}]")
                        .text())
                .contains("\"x-group\": 7");
    }

    @Test
    void aPresetIsAddedOrReplacedAndAllElseStays() {
        assertThat(PresetFile.readOrEmpty(file(), warnings::add).recipes()).isEmpty();
        Preset learnt = Preset.of("p", Tint.multiply(1, 2, 3));
        PresetFile.Contents contents = read(
                        2,
                        "'presets': [{'name': 'p', 'group': 'g', 'by': 'me', 'steps': []}, {'name': 'q', 'steps': []}]")
                .withRecipe(Recipe.of(learnt))
                .withRecipe(Recipe.of(learnt).withName("r"));
        assertThat(contents.recipes())
                .extracting(Recipe::lower)
                .containsExactly(learnt, Preset.of("q"), learnt.withName("r"));
        assertThat(contents.text()).contains("\"group\": \"g\"", "\"by\": \"me\"");
    }

    private Path file() {
        return folder.resolve("a.tints.json");
    }

    private PresetFile.Contents read(int version, String body) {
        String text = "{'format': 'tintsmith-presets', 'version': " + version + ", " + body + "}";
        return PresetFile.readOrEmpty(Folders.write(file(), text.replace('\'', '"')), warnings::add);
    }
}
