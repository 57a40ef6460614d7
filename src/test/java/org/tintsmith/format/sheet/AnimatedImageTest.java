package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.FormatFixtures.BLUE;
import static org.tintsmith.testing.FormatFixtures.RED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.Outcome;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.NewSheet;
import org.tintsmith.workspace.Workspace;

class AnimatedImageTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        FormatFixtures.writeAll(folder);
    }

    private Sheet open(String name) {
        NewSheet added = NewSheet.examine(folder.resolve(name), Progress.NONE);
        return Workspace.cut(added.entry(), added.artwork()).sheet();
    }

    @ParameterizedTest
    @ValueSource(strings = {"moving.gif", "moving.png"})
    void patchesAreBlendedDisposedOfAndTimed(String name) {
        Sheet sheet = open(name);
        assertThat(sheet.sprites().subList(0, 4))
                .extracting(sprite -> sprite.untrimmed().toArray())
                .containsExactly(new int[] {RED, RED}, new int[] {RED, BLUE}, new int[] {RED, RED}, new int[] {0, RED});
        assertThat(sheet.animations().get(0).steps())
                .extracting(Animation.Step::millis)
                .startsWith(100, 50, 100, 150);
    }

    @Test
    void anApngBlendsOrReplacesWhatIsTranslucent() {
        assertThat(open("moving.png").sprites().subList(4, 6))
                .extracting(sprite -> sprite.pixels().get(1, 0))
                .containsExactly(0xff7f0080, 0x800000ff);
    }

    @ParameterizedTest
    @ValueSource(strings = {"moving.gif", "moving.png"})
    void theCommandLineReadsFramesOnlyWhenAsked(String name) {
        Outcome first = Outcome.ofTintsmith("inspect", folder.resolve(name), "--json");
        assertThat(Json.parse(first.succeeded()).itemsOf("sprites")).hasSize(1);
        assertThat(first.err()).contains("--frames");
        Outcome all = Outcome.ofTintsmith("inspect", folder.resolve(name), "--json", "--frames");
        assertThat(Json.parse(all.succeeded()).itemsOf("sprites"))
                .extracting(sprite -> sprite.get("name").text())
                .startsWith("0", "1", "2", "3");
        assertThat(all.err()).isEmpty();
    }

    @Test
    void aProjectKeepsTheKeyOnlyForAPictureThatMoves() {
        Path file = folder.resolve("a.tintsmith");
        ProjectFile.write(
                Project.of(
                        Stream.of("moving.gif", "page.png")
                                .map(name -> NewSheet.examine(folder.resolve(name), Progress.NONE)
                                        .entry())
                                .toList(),
                        List.of()),
                file);
        assertThat(ProjectFile.read(file).sheets())
                .extracting(SheetEntry::frames)
                .containsExactly(true, false);
        assertThat(ChosenSprites.load(ProjectFile.read(file), ExportSettings.DEFAULT, LoadOptions.NONE, Progress.NONE)
                        .sheets()
                        .get(0)
                        .sprites())
                .hasSize(4);
    }
}
