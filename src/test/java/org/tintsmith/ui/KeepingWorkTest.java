package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Projects;
import org.tintsmith.ui.model.Workers;
import org.tintsmith.ui.storage.Home;

class KeepingWorkTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Path file;

    @BeforeEach
    void saveTheSampleAndEditIt() {
        editor = new HeadlessEditor(folder);
        file = folder.resolve("game/a.tintsmith");
        editor.controllers.opener.openSample();
        editor.saveAs(file);
        editor.controllers.presets.add();
    }

    @Test
    void unsavedWorkIsDroppedOnlyAfterAQuestion() {
        Project edited = editor.project();
        editor.controllers.opener.newProject();
        assertThat(editor.prompts.heard).containsExactly("Save the changes to a?");
        assertThat(editor.project()).isEqualTo(edited);

        editor.prompts.answers.add("Save");
        editor.controllers.opener.newProject();
        assertThat(editor.project()).isEqualTo(Project.EMPTY);
        assertThat(ProjectFile.read(file)).isEqualTo(edited);
    }

    @Test
    void savingTheSampleNeverAdoptsAnotherPicture() {
        HeadlessEditor other = new HeadlessEditor(folder);
        Path stranger = Pictures.write(folder.resolve("b-art/tools.png"), Pictures.drawn(4, 4, (x, y) -> -1));
        other.controllers.opener.openSample();
        other.saveAs(folder.resolve("b.tintsmith"));
        assertThat(other.project().sheet("tools").orElseThrow().file())
                .hasFileName("tools~2.png")
                .hasSameBinaryContentAs(folder.resolve("home/sample-3/tools.png"));
        assertThat(Pictures.read(stranger).width()).isEqualTo(4);
    }

    @Test
    void reopeningAProjectReturnsToTheSamePlace() {
        editor.model.selection.showSheet("slime");
        editor.select("2,0", "1,0");
        editor.model.presets.select(3);
        editor.model.options.mode.set("variants");
        editor.controllers.saver.save(() -> {});
        editor.controllers.opener.newProject();
        editor.model.options.mode.set("");
        editor.open(file);
        assertThat(editor.lead().name()).isEqualTo("stretch");
        assertThat(editor.model.selection.sprites()).hasSize(2);
        assertThat(editor.model.presets.recipe().name() + " " + editor.model.options.mode.get())
                .isEqualTo("ruby variants");
    }

    @Test
    void aFailedSaveKeepsTheWorkUnsaved() {
        editor.saveAs(file.resolve("b.tintsmith"));
        assertThat(editor.prompts.heard).singleElement().asString().contains("cannot be written");
        assertThat(editor.model.document.isModified()).isTrue();
    }

    @Test
    void someoneElsesChangeIsOverwrittenOnlyAfterAQuestion() {
        ProjectFile.write(Projects.withEffects(), file);
        editor.controllers.saver.save(() -> {});
        assertThat(editor.prompts.heard).containsExactly("a.tintsmith has changed on disk");
        assertThat(ProjectFile.read(file)).isEqualTo(Projects.withEffects());

        editor.prompts.answers.add("Overwrite");
        editor.controllers.saver.save(() -> {});
        assertThat(ProjectFile.read(file)).isEqualTo(editor.project());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bad.png", "bad.tintsmith", "bad.tints.json", "bad.aseprite", "bad.xml"})
    void badInputIsNamedAndLeavesTheProjectAsItWas(String name) {
        Project before = editor.project();
        editor.open(Folders.write(folder.resolve(name), "{\"format\": "));
        assertThat(editor.prompts.heard)
                .singleElement()
                .asString()
                .startsWith("failed")
                .contains(name);
        assertThat(editor.project()).isEqualTo(before);
    }

    @Test
    void aMovedFolderOpensWhole() throws IOException {
        HeadlessEditor other = new HeadlessEditor(folder);
        other.open(Files.move(folder.resolve("game"), folder.resolve("moved")).resolve("a.tintsmith"));
        assertThat(other.project().sheets())
                .hasSize(4)
                .allMatch(sheet -> sheet.file().startsWith(folder.resolve("moved"))
                        && other.model.library.open(sheet.name()).isPresent());
    }

    @Test
    void aMissingSheetKeepsItsSettingsUntilItIsLocated() throws IOException {
        HeadlessEditor other = new HeadlessEditor(folder);
        other.prompts.files.add(Files.move(folder.resolve("game/a-art/tools.png"), folder.resolve("found.png")));
        other.open(file);
        assertThat(other.model.library.problem("tools")).contains("tools.png", "no such file");

        other.controllers.sheets.locate(false);
        assertThat(other.lead().name()).isEqualTo("sword");
    }

    @Test
    void slicingAgainDropsNoNameWithoutAQuestion() {
        editor.controllers.slicing.slice(() -> new Slicing.Grid(32, 32, 0, 0));
        assertThat(editor.lead().name()).isEqualTo("sword");
        editor.controllers.relink.dropGone();
        assertThat(editor.prompts.heard).containsExactly("Drop the settings of 6 sprites?");

        editor.controllers.slicing.slice(() -> new Slicing.Grid(16, 16, 0, 0));
        editor.select("3,1");
        assertThat(editor.lead().name()).isEqualTo("shovel");
    }

    @Test
    void runningOutOfMemoryGivesOneMessageAndALog() {
        Home home = new Home(folder.resolve("home"));
        ErrorReporter faults = new ErrorReporter(home, editor.prompts, Workers.INLINE);
        OutOfMemoryError fault = new OutOfMemoryError("heap");
        faults.report(fault);
        faults.report(fault);
        assertThat(editor.prompts.heard)
                .singleElement()
                .asString()
                .contains("ran out of memory", home.log().toString());
        assertThat(home.log()).content().contains("OutOfMemoryError: heap");
    }
}
