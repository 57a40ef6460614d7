package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Pictures;

/** Background work that ends late, or out of order. */
class LateResultsTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Path art;

    @BeforeEach
    void openASheetOfManySprites() {
        editor = new HeadlessEditor(folder);
        art = Pictures.write(folder.resolve("art.png"), Pictures.drawn(128, 128, (x, y) -> 0xff808080));
        editor.open(art);
        editor.controllers.slicing.slice(() -> new Slicing.Grid(4, 4, 0, 0));
        editor.controllers.grips.setSheetDefault(Grip.Rule.CENTER);
        editor.saveAs(folder.resolve("a.tintsmith"));
        editor.model.filter.selectAll();
    }

    @Test
    void twoQuickNudgesOfManySpritesBothCount() {
        editor.background.hold();
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        assertThat(editor.model.document.isModified()).isTrue();
        editor.background.releaseBackward();
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(3, 2));
    }

    @Test
    void anEditAnUndoAndASaveWaitForAnEarlierEdit() {
        editor.background.hold();
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        editor.controllers.grips.setRule(Grip.Rule.CENTROID);
        editor.model.document.undo();
        editor.controllers.saver.save(() -> {});
        editor.background.releaseBackward();
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(2.5, 2));
        assertThat(ProjectFile.read(folder.resolve("a.tintsmith")).sheets())
                .isEqualTo(editor.project().sheets());
    }

    @Test
    void aCancelledEditLetsTheLaterOnesThrough() {
        editor.background.hold();
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        editor.controllers.grips.nudge(new Texel(0, 1), false);
        editor.model.jobs.running().get(0).cancel();
        editor.background.releaseBackward();
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(2, 2.5));
    }

    @Test
    void aJobThatIsCancelledAfterItsWorkDeliversNothing() {
        Project before = editor.project();
        editor.results.hold();
        editor.controllers.slicing.guess();
        editor.model.jobs.running().get(0).cancel();
        editor.results.releaseBackward();
        assertThat(editor.project()).isEqualTo(before);
        assertThat(editor.model.jobs.notice().get()).isEqualTo("Cancelled.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"guess", "add", "locate", "nudge", "import"})
    void aLateResultNeverReachesAnotherProject(String job) {
        Path other = Pictures.write(folder.resolve("other.png"), Pictures.drawn(8, 8, (x, y) -> -1));
        editor.results.hold();
        switch (job) {
            case "guess" -> editor.controllers.slicing.guess();
            case "add" -> editor.open(other);
            case "nudge" -> editor.controllers.grips.nudge(new Texel(1, 0), false);
            case "import" -> editor.open(Path.of("src/test/resources/formats/v1.tints.json"));
            default -> {
                editor.prompts.files.add(other);
                editor.controllers.sheets.locate(false);
            }
        }
        assertThat(editor.results.waiting()).isPositive();
        Project next = SheetEdits.add(Project.starter(), SheetEntry.of(art).withSlicing(new Slicing.Grid(2, 2, 0, 0)));
        editor.model.document.open(next, Optional.empty(), true);
        editor.results.releaseBackward();
        assertThat(editor.project()).isEqualTo(next);
        assertThat(editor.model.jobs.running()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void ofTwoProjectsAskedForTheLaterOpens(int firstToEnd) {
        ProjectFile.write(Project.starter(), folder.resolve("b.tintsmith"));
        editor.background.hold();
        editor.open(folder.resolve("a.tintsmith"));
        editor.open(folder.resolve("b.tintsmith"));
        editor.background.release(firstToEnd);
        editor.background.releaseBackward();
        assertThat(editor.controllers.saver.name()).isEqualTo("b");
    }

    @Test
    void twoQuickDropsOnTheSampleBothArrive() {
        editor.controllers.opener.openSample();
        editor.background.hold();
        editor.open(art);
        editor.open(Pictures.write(folder.resolve("other.png"), Pictures.drawn(8, 8, (x, y) -> -1)));
        editor.background.releaseBackward();
        assertThat(editor.project().sheets()).extracting(SheetEntry::name).containsExactly("art", "other");
    }

    @Test
    void quittingDuringAnExportAsksFirst() {
        editor.background.hold();
        editor.build("glsl", folder.resolve("out"), null);
        List<String> ends = new ArrayList<>();
        editor.controllers.file.confirmQuit(() -> ends.add("quit"));
        assertThat(editor.prompts.heard).containsExactly("Quit during the build?");
        assertThat(ends).isEmpty();
        editor.background.releaseBackward();
        assertThat(folder.resolve("out/tints.glsl")).exists();
    }
}
