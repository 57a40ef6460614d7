package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Outputs;
import org.tintsmith.testing.Projects;

class OutputChoicesTest {
    @Test
    void chosenPresetsFollowARenameAndADeletion() {
        Project project = Projects.withEffects()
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
        assertThat(PresetEdits.remove(Projects.withEffects().withOutputs(Outputs.only(ExportSettings.DEFAULT)), 3)
                        .outputs()
                        .get(0)
                        .settings()
                        .presets())
                .isNull();
    }

    @Test
    void combinedGroupsFollowARename() {
        ExportSettings combined = ExportSettings.DEFAULT.withCombine(List.of("g", "g"));
        Project project = PresetEdits.change(Projects.withEffects(), 2, recipe -> recipe.withGroup("g"))
                .withOutputs(Outputs.only(combined));
        assertThat(combined.request(project.recipes()).orElseThrow().resolve(project.recipes(), List.of(), List.of()))
                .extracting(Recipe::name)
                .containsExactly("hit+hit");
        assertThat(PresetEdits.change(project, 2, recipe -> recipe.withGroup("h"))
                        .outputs()
                        .get(0)
                        .settings()
                        .combine())
                .containsExactly("h", "h");
        assertThat(PresetEdits.remove(project, 2).outputs().get(0).settings().presets())
                .isEmpty();
    }
}
