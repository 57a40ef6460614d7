package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.Outputs;

class ExportSettingsJsonTest {
    private static final Path PROJECT = Path.of("a.tintsmith").toAbsolutePath();

    @Test
    void version1HasTheDefaultsThatTheExportersDeclare() {
        Json written = written(ExportSettings.DEFAULT);
        assertThat(Exporters.optionsOf(Exporters.ALL))
                .allSatisfy(option -> assertThat(written.find(option.key())
                                .map(Json::text)
                                .orElse(option.defaultValue().toString()))
                        .isEqualTo(option.defaultValue().toString()));
        assertThat(ExportSettingsJson.read(written, FileVersion.V1, PROJECT)).isEqualTo(ExportSettings.DEFAULT);
    }

    @Test
    void aNewTargetOrKeyNeedsVersion2AndComesBackWhole() {
        assertThat(ProjectFile.text(
                        Project.EMPTY.withOutputs(
                                Outputs.only(settings("atlas", Map.of("padding", "4", "trim", "false")))),
                        PROJECT))
                .contains("\"version\": 1", "\"padding\": 4", "\"trim\": false");
        for (ExportSettings later : List.of(
                settings("palette", Map.of()),
                settings("atlas", Map.of("baseName", "007", "maxSize", "512", "skipEmpty", "true")))) {
            assertThat(ProjectFile.text(Project.EMPTY.withOutputs(Outputs.only(later)), PROJECT))
                    .contains("\"version\": 2");
            assertThat(ExportSettingsJson.read(written(later), FileVersion.V2, PROJECT))
                    .isEqualTo(later);
            assertThatThrownBy(() -> ExportSettingsJson.read(written(later), FileVersion.V1, PROJECT))
                    .isInstanceOf(Failure.class);
        }
    }

    @Test
    void chosenPresetsFollowARenameAndADeletion() {
        Project project = Project.starter()
                .withOutputs(Outputs.only(Outputs.settings(
                        "same",
                        null,
                        null,
                        Set.of("hit", "frozen", "hit+shadow", "hit+frozen"),
                        ExportOptions.DEFAULT)));
        assertThat(PresetEdits.remove(PresetEdits.rename(project, 2, "a+b"), 3)
                        .outputs()
                        .get(0)
                        .settings()
                        .presets())
                .containsExactlyInAnyOrder("a+b", "a+b+shadow");
        assertThat(PresetEdits.remove(Project.starter().withOutputs(Outputs.only(ExportSettings.DEFAULT)), 3)
                        .outputs()
                        .get(0)
                        .settings()
                        .presets())
                .isNull();
    }

    @Test
    void combinedGroupsAreStoredAndFollowARename() {
        ExportSettings combined = ExportSettings.DEFAULT.withCombine(List.of("g", "g"));
        assertThat(ExportSettingsJson.read(written(combined), FileVersion.V2, PROJECT))
                .isEqualTo(combined);
        Project project = PresetEdits.change(Project.starter(), 2, recipe -> recipe.withGroup("g"))
                .withOutputs(Outputs.only(combined));
        assertThat(combined.choose(project.recipes())).extracting(Recipe::name).containsExactly("hit+hit");
        assertThat(PresetEdits.change(project, 2, recipe -> recipe.withGroup("h"))
                        .outputs()
                        .get(0)
                        .settings()
                        .combine())
                .containsExactly("h", "h");
        assertThat(PresetEdits.remove(project, 2).outputs().get(0).settings().presets())
                .isEmpty();
    }

    private static ExportSettings settings(String target, Map<String, String> options) {
        return Outputs.settings(target, null, null, null, new ExportOptions(options));
    }

    private static Json written(ExportSettings settings) {
        return Json.parse(JsonWriter.text(
                ExportSettingsJson.write(new JsonObject(), settings, FileVersion.V1, PROJECT.getParent())));
    }
}
