package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.support.Failure;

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
        assertThat(ExportSettingsJson.read(written, PROJECT)).isEqualTo(ExportSettings.DEFAULT);
    }

    @Test
    void aNewTargetOrKeyNeedsVersion2AndComesBackWhole() {
        assertThat(ExportSettingsJson.fitsVersion1(settings("atlas", Map.of("padding", "4"))))
                .isTrue();
        for (ExportSettings later : List.of(
                settings("palette", Map.of()),
                settings("atlas", Map.of("baseName", "007", "maxSize", "512", "skipEmpty", "true")))) {
            assertThat(ExportSettingsJson.fitsVersion1(later)).isFalse();
            assertThat(ExportSettingsJson.readVersion2(written(later), PROJECT)).isEqualTo(later);
            assertThatThrownBy(() -> ExportSettingsJson.read(written(later), PROJECT))
                    .isInstanceOf(Failure.class);
        }
    }

    @Test
    void chosenPresetsFollowARenameAndADeletion() {
        ExportSettings chosen = new ExportSettings("same", null, null, Set.of("a", "b"), ExportOptions.DEFAULT);
        assertThat(chosen.withPresetsRenamed(
                                name -> Optional.ofNullable(Map.of("a", "c").get(name)))
                        .presets())
                .containsExactly("c");
        assertThat(ExportSettings.DEFAULT
                        .withPresetsRenamed(name -> Optional.empty())
                        .presets())
                .isNull();
    }

    private static ExportSettings settings(String target, Map<String, String> options) {
        return new ExportSettings(target, null, null, null, new ExportOptions(options));
    }

    private static Json written(ExportSettings settings) {
        return Json.parse(JsonWriter.text(ExportSettingsJson.write(settings, PROJECT.getParent())));
    }
}
