package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.testing.Folders;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class VersionsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void theVersion2FixturesOpenWholeAndAreWrittenBackUnchanged() {
        Path presets = FIXTURES.resolve("v2.tints.json");
        Path project = FIXTURES.resolve("v2.tintsmith");
        PresetFile.Contents contents = PresetFile.read(presets, warnings::add);
        Recipe jade = contents.recipes().get(0);
        assertThat(jade.group()).isEqualTo("gem");
        assertThat(jade.steps()).extracting(RecipeStep::off).containsExactly(false, true, true);
        assertThat(jade.lower()).isEqualTo(Preset.of("jade", new Tint.Hsl(150, -20, 0)));
        assertThat(warnings).isEmpty();
        assertThat(presets).hasContent(contents.text());
        assertThat(ProjectFile.read(project).recipes()).isEqualTo(contents.recipes());
        assertThat(project).hasContent(ProjectFile.text(ProjectFile.read(project), project));
    }

    @Test
    void aFileIsVersion1WheneverThatCanHoldIt() {
        Recipe plain = Recipe.of(Preset.of("p", new Tint.Hsl(1, 2, 3), new Tint.Snap(List.of(Rgb.BLACK))));
        assertThat(text(plain)).contains("\"version\": 1");
        assertThat(text(plain.withGroup("g"))).contains("\"version\": 2");
        assertThat(text(plain.withSteps(List.of(plain.steps().get(0).withOff(true)))))
                .contains("\"version\": 2");
        assertThat(read(2, "'presets': [{'name': 'p', 'steps': [{'op': 'none', 'off': false}]}]")
                        .text())
                .contains("\"version\": 1");
    }

    @Test
    void anyNewKeyOrValueNeedsVersion2() {
        assertThat(Version1.holds(new JsonObject().put("figures", List.of()))).isFalse();
        assertThat(Version1.holds(new JsonObject().put("export", new JsonObject().put("target", "new"))))
                .isFalse();
        assertThat(Version1.holds(new JsonObject().put("sheets", List.of(new JsonObject().put("grip", "auto")))))
                .isFalse();
    }

    @Test
    void anUpgradeKeepsACopyAndNeverReplacesAnother() throws IOException {
        Path file = Files.copy(FIXTURES.resolve("v1.tintsmith"), folder.resolve("a.tintsmith"));
        Project first = ProjectFile.read(file);
        Project grouped = ProjectFile.read(FIXTURES.resolve("v2.tintsmith"));
        for (Project project : List.of(first, grouped, grouped, first, grouped)) {
            ProjectFile.write(project, file);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.tintsmith", "a.tintsmith.v1.bak");

        ProjectFile.write(Project.starter(), file);
        String second = Files.readString(file);
        ProjectFile.write(grouped, file);
        assertThat(folder.resolve("a.tintsmith.v1.bak")).hasSameBinaryContentAs(FIXTURES.resolve("v1.tintsmith"));
        assertThat(folder.resolve("a.tintsmith.v1.2.bak")).hasContent(second);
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
        assertThat(old.text())
                .containsIgnoringWhitespaces(step.replace('\'', '"'))
                .contains("\"version\": 1");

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
            1 | {'op': 'none', 'off': true}   | "off" is not known in version 1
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
        assertThat(contents.withRecipes(List.of(first)).text())
                .contains("\"version\": 1", "\"//\": 1.50", "\"//\": null", "\"group\": [")
                .doesNotContain("\"by\"");
        assertThat(contents.withRecipes(List.of(first.withGroup("g"))).text())
                .contains("\"group\": \"g\"", "\"group.v1\": [");
    }

    @Test
    void aPresetIsAddedOrReplacedAndAllElseStays() {
        assertThat(PresetFile.readOrEmpty(file(), warnings::add).recipes()).isEmpty();
        Preset learnt = Preset.of("p", Tint.multiply(1, 2, 3));
        PresetFile.Contents contents = read(
                        2,
                        "'presets': [{'name': 'p', 'group': 'g', 'by': 'me', 'steps': []}, {'name': 'q', 'steps': []}]")
                .withPreset(learnt)
                .withPreset(learnt.withName("r"));
        assertThat(contents.recipes())
                .extracting(Recipe::lower)
                .containsExactly(learnt, Preset.of("q"), learnt.withName("r"));
        assertThat(contents.text()).contains("\"group\": \"g\"", "\"by\": \"me\"");
    }

    private static String text(Recipe recipe) {
        return PresetFile.Contents.of(List.of(recipe)).text();
    }

    private Path file() {
        return folder.resolve("a.tints.json");
    }

    private PresetFile.Contents read(int version, String body) {
        String text = "{'format': 'tintsmith-presets', 'version': " + version + ", " + body + "}";
        return PresetFile.readOrEmpty(Folders.write(file(), text.replace('\'', '"')), warnings::add);
    }
}
