package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.project.Project;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** A build that plans only the changed sprites must give what a build from nothing gives. */
class ChangedSpritesTest {
    private static final List<String> FILES = List.of("axe", "bow", "club", "dart", "pick");

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"split, axe", "split, bow", "split, dart", "glb, bow", "glb, dart"})
    void itLeavesTheSameFilesAndRecordAsAFirstBuild(String target, String changed) {
        Path again = game("again", target);
        Outcome.ofTintsmith("build", again).succeeded();
        Path fresh = game("fresh", target);
        List.of(again, fresh).forEach(project -> draw(project, changed, 0xff00ff00));

        Outcome second = Outcome.ofTintsmith("build", again);
        assertThat(second.err()).contains("wrote 1 file, and 4 were up to date").doesNotContain("matches nothing");
        Outcome.ofTintsmith("build", fresh).succeeded();
        List<String> names = Folders.list(fresh.resolveSibling("out"));
        assertThat(Folders.list(again.resolveSibling("out"))).isEqualTo(names).hasSize(6);
        names.forEach(name -> assertThat(again.resolveSibling("out").resolve(name))
                .hasSameBinaryContentAs(fresh.resolveSibling("out").resolve(name)));
    }

    @Test
    void aRehearsalTouchesNothingAndHidesNoChangeFromTheNextBuild() {
        Game game = Game.in(root, Game.SPLIT);
        Pictures.write(root.resolve("a.png"), Pictures.noise(new Random(1), 56, 56));
        assertThat(game.build().made()).isGreaterThan(Build.MANY_FILES);
        Project project = ProjectFile.read(game.file());

        for (int expected : new int[] {0, 12}) {
            Map<Path, FileStamp> before = game.stamps();
            Build.rehearse(project, project.outputs(), List.of(game.file()));

            assertThat(game.stamps()).isEqualTo(before);
            assertThat(game.build().changes()).hasSize(expected);
            game.draw("b", 9);
        }
    }

    /** Two of its sprites have one name but for its case, so the later one's file is numbered. */
    private Path game(String name, String target) {
        Path project = Folders.write(root.resolve(name).resolve("game.tintsmith"), """
                {"format": "tintsmith-project", "version": 3,
                 "sheets": [{"name": "s", "path": "art", "grip": "center", "sprites": {"bow": {"name": "AXE"}}}],
                 "presets": [{"name": "blue", "steps": [{"op": "replace", "colors": {"#ff0000": "#0000ff"}}]}],
                 "outputs": [{"name": "o", "target": "%s", "folder": "out"}]}
                """.formatted(target));
        FILES.forEach(file -> draw(project, file, 0xffff0000));
        return project;
    }

    private static void draw(Path project, String file, int pixel) {
        Pictures.write(project.resolveSibling("art/" + file + ".png"), Pictures.drawn(4, 4, (x, y) -> pixel));
    }
}
