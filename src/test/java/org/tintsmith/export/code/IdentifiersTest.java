package org.tintsmith.export.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class IdentifiersTest {
    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "gold, gold",
        "Dark Gold (2), dark_gold_2",
        "gold+red, gold_red",
        "doré, dore",
        "1st, preset_1st",
        "end, preset_end",
        "золото, preset_c670815f"
    })
    void aNameHasItsIdentifier(String name, String identifier) {
        assertThat(of(name)).containsEntry(name, identifier);
    }

    @Test
    void anIdentifierIsTheSameInAnyCompany() {
        String wordy = "x".repeat(60);
        String[] names = {
            "золото", "медь", "氷", "fire 火", "fire 炎", "fire", "!!!", "???", "preset", wordy, wordy + "y", wordy + "z"
        };
        Map<String, String> together = of(names);
        assertThat(together.values()).doesNotHaveDuplicates().allMatch(identifier -> identifier.matches("[a-z]\\w*"));
        assertThat(names).allSatisfy(name -> assertThat(together).containsAllEntriesOf(of(name)));
        assertThat(warnings).isEmpty();
    }

    @Test
    void namesThatClashAreToldApartByTheirSpellingAndNotTheirOrder() {
        Map<String, String> identifiers = of("Gold", "gold", "a b", "a-b");
        assertThat(warnings).hasSize(2).first().asString().contains("\"Gold\" and \"gold\"", "Rename one");
        assertThat(identifiers).isEqualTo(of("a-b", "a b", "gold", "Gold")).containsEntry("gold", "gold");
        assertThat(identifiers.values()).doesNotHaveDuplicates().doesNotContain("a_b");
    }

    @Test
    void noRenameMakesAClash() {
        Project project =
                Project.of(List.of(), List.of(Preset.of("Dark Gold", Tint.NONE), Preset.of("other", Tint.NONE)));
        assertThatThrownBy(() -> PresetEdits.rename(project, 1, "dark_gold")).hasMessageContaining("\"Dark Gold\"");
        assertThat(PresetEdits.rename(project, 0, "dark_gold").recipes().get(0).name())
                .isEqualTo("dark_gold");
    }

    @Test
    void aPrefixMakesNoClashEither() {
        Project project = Project.of(List.of(), List.of(Preset.of("1st", Tint.NONE), Preset.of("other", Tint.NONE)));
        assertThatThrownBy(() -> PresetEdits.rename(project, 1, "preset_1st")).hasMessageContaining("\"1st\"");
        assertThat(PresetEdits.add(project, Recipe.of(Preset.of("preset_1st", Tint.NONE)))
                        .recipes())
                .extracting(Recipe::name)
                .endsWith("preset_1st 2");
    }

    @Test
    void aPresetThatIsAddedTakesNoOtherPresetsIdentifier() {
        Project project = Project.EMPTY;
        for (String name : List.of("Gold", "gold", "gold_2", "GOLD", "氷", "氷", "!!!", "???", "doré", "dore")) {
            project = PresetEdits.add(project, Recipe.of(Preset.of(name, Tint.NONE)));
        }
        String[] names = project.recipes().stream().map(Recipe::name).toArray(String[]::new);
        assertThat(names)
                .containsExactly("Gold", "gold 2", "gold_2 2", "GOLD 3", "氷", "氷 2", "!!!", "???", "doré", "dore 2");
        assertThat(of(names))
                .allSatisfy((name, identifier) -> assertThat(of(name)).containsEntry(name, identifier));
        assertThat(warnings).isEmpty();
        assertThat(PresetEdits.rename(project, 1, "dark gold 金")
                        .recipes()
                        .get(1)
                        .name())
                .isEqualTo("dark gold 金");
    }

    @ParameterizedTest
    @CsvSource({"glsl, //", "godot4, //", "luanti, --", "rust, //"})
    void theRealNameStandsInAComment(String target, String comment, @TempDir Path folder) throws IOException {
        Preset preset = Preset.of("медь\nvec4 x\u202e\\", Tint.multiply(1, 2, 3));
        Path file = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(List.of(preset)));
        Path out = Files.createDirectory(folder.resolve("out"));
        Outcome.ofTintsmith("export", file, "--to", target, "--out", out).succeeded();
        assertThat(out.resolve(Folders.list(out).get(0)))
                .content(StandardCharsets.UTF_8)
                .contains(comment + " \"медь<U+000A>vec4<U+0020>x<U+202E><U+005C>\"\n");
    }

    private Map<String, String> of(String... names) {
        return Identifiers.of(List.of(names), warnings::add);
    }
}
