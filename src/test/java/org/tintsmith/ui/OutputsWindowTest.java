package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.export.diff.DiffRow;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.edit.OutputEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.EditorModel;

/** Outputs and animations, as an artist sets them up. */
class OutputsWindowTest extends EditorWindow {
    @Test
    void aFirstOutputIsAnAtlasOfTheSheetInThePresetsThatChangeIt() {
        type(KeyCode.S);
        openOutputs();
        waitUntil(model -> text("#output-size").matches("\\d+×\\d+"));
        assertModel(model -> settings(model).presets()).isEqualTo(Set.of("original", "night", "frozen", "hit"));
        assertThat(lookup("#output-files").<String>queryListView().getItems()).contains("slime.png", "slime.json");
        assertThat(folder.resolve("out")).doesNotExist();
        clickOn("Build all");
        waitUntil(model -> text("#build-notice").startsWith("Wrote "));
        assertThat(folder.resolve("out/slime.png")).exists();
        clickOn("Close");
    }

    @Test
    void anEmptyListOfPresetsSaysSo() {
        openOutputs();
        Node placeholder = lookup("This art has no presets yet.").query();
        assertThat(placeholder.isVisible()).isFalse();
        interact(() -> editor.model().document.edit("Delete presets", project -> project.withRecipes(List.of())));
        waitUntil(model -> placeholder.isVisible());
        clickOn("Close");
    }

    @Test
    void theBuildButtonCountsWhatWouldChangeAndShowsIt() {
        type(KeyCode.S);
        openOutputs();
        clickOn("Build all");
        waitUntil(model -> Files.exists(folder.resolve("out/slime.png")));
        clickOn("Close");
        assertThat(lookup("#changes").query().isVisible()).isFalse();

        interact(() -> editor.model()
                .document
                .edit(
                        "Change output",
                        project -> OutputEdits.setPreset(
                                project, project.outputs().get(0).name(), "hit", false)));
        waitUntil(model -> lookup("#changes").query().isVisible());
        clickOn("#changes");
        waitUntil(model -> text("#change-summary").matches("\\d+ variants would go, and .*"));
        assertThat(lookup("#change-list").<DiffRow>queryListView().getItems().get(1))
                .isInstanceOfSatisfying(
                        DiffRow.Cards.class,
                        cards -> assertThat(cards.variants())
                                .allMatch(variant -> variant.name().endsWith("_hit")));
        clickOn("#build-these-changes");
        waitUntil(model -> !contentOf(folder.resolve("out/slime.json").toFile()).contains("_hit")
                && !lookup("#changes").query().isVisible());
    }

    @Test
    void aVerdictThatDependsOnTheArtIsShownInItsRow() {
        type(KeyCode.S);
        openOutputs();
        interact(() -> editor.model()
                .document
                .edit(
                        "Change output",
                        project -> OutputEdits.change(
                                project, project.outputs().get(0).name(), settings -> settings.withTarget("luanti"))));
        Node row = lookup((Node node) ->
                        node instanceof CheckBox box && box.getText().equals("hit"))
                .query()
                .getParent();
        waitUntil(model -> ((Label) row.lookup(".hint")).getText().matches("(exact|within|must be baked).*"));
        assertModel(model -> Exporters.byId("luanti")
                        .readsArt(
                                model.document.project(),
                                model.document.project().recipes().stream()
                                        .filter(recipe -> recipe.name().equals("hit"))
                                        .toList()))
                .isEqualTo(true);
        clickOn("Close");
    }

    @Test
    void theEngineSetsTheRestAndAnotherLosesNothing() {
        openOutputs();
        assertThat(isInSight(lookup("#export-padding").query())).isFalse();
        clickOn("#export-more");
        assertThat(isInSight(lookup("#export-padding").query())).isTrue();
        Node build = lookup("Build all").query();
        assertThat(build.localToScene(build.getBoundsInLocal()).getMaxY())
                .isLessThan(build.getScene().getHeight());
        enter("#export-padding", "5");
        clickOn("#export-engine-choice").clickOn("GameMaker");
        assertModel(model -> settings(model).target()).isEqualTo("strips");
        clickOn("#export-engine-choice").clickOn("Unity");
        waitUntil(model ->
                lookup("#output-files").<String>queryListView().getItems().contains("tools.png.meta"));
        assertThat(lookup("#export-atlasFormat").tryQuery()).isEmpty();
        assertThat(text("#export-more")).isEqualTo("Less (1 set)");
        clickOn("New");
        assertModel(model -> model.document
                        .project()
                        .outputs()
                        .get(1)
                        .settings()
                        .options()
                        .values()
                        .get("atlasFormat"))
                .isEqualTo("unity");
        clickOn("Close");
    }

    @Test
    void tickedGroupsAreCountedAndBuiltAndColourVisionNeverReachesThem() {
        interact(() -> editor.model()
                .document
                .edit(
                        "Group",
                        project -> project.withRecipes(Recipe.numbered(Stream.of("a1", "a2", "b1", "b2", "b3")
                                .map(name -> Recipe.of(Preset.of(name, Tint.mix(Rgb.of(0xff00ff), 255)))
                                        .withGroup(name.substring(0, 1)))
                                .toList()))));
        clickOn("#vision").clickOn("Greyscale");
        openOutputs();
        clickOn("#export-target")
                .clickOn("Baked sheets, same layout")
                .clickOn("#export-combine-1")
                .clickOn("#export-combine-0");
        assertThat(text("#export-combinations")).isEqualTo("and 6 combinations");
        waitUntil(model -> text("#output-count").equals("Writes 7 files"));
        clickOn("Close").clickOn("#build");
        waitUntil(model -> Files.exists(folder.resolve("out/tools_b3+a2.png")));
        assertThat(Pictures.read(folder.resolve("out/tools_b3+a2.png")).get(11, 4))
                .isEqualTo(0xffff00ff);
    }

    @Test
    void aRunOfCellsIsNamedTimedAndScrubbed() {
        type(KeyCode.DIGIT3)
                .drag(onScreen(20, 8))
                .moveTo(onScreen(30, 9))
                .moveTo(onScreen(56, 10))
                .drop();
        assertThat(text("#frame-count")).isEqualTo("1 / 3");
        clickOn("#animation");
        enter("#animation-name", "swing");
        enter("#animation-ms", "80");
        type(KeyCode.ESCAPE);
        assertModel(model -> model.selection.entry().orElseThrow().animations())
                .isEqualTo(List.of(new NamedRun("swing", List.of("1,0", "2,0", "3,0"), 80)));
        interact(() -> lookup("#scrubber").queryAs(Slider.class).setValue(2));
        assertModel(model -> model.selection.lead().orElseThrow().name()).isEqualTo("staff");
        clickOn(onScreen(8, 8)).press(KeyCode.SHIFT).clickOn(onScreen(24, 24)).release(KeyCode.SHIFT);
        assertModel(model -> model.selection.sprites().size()).isEqualTo(6);
    }

    private static boolean isInSight(Node node) {
        return node == null || (node.isVisible() && isInSight(node.getParent()));
    }

    private void openOutputs() {
        shortcut(KeyCode.E);
        enter("#export-folder", folder.resolve("out").toString());
    }

    private static ExportSettings settings(EditorModel model) {
        return model.document.project().outputs().get(0).settings();
    }
}
