package org.tintsmith.format.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Projects;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class AtomicFileTest {
    @TempDir
    Path folder;

    /** Saves two projects over one file in turn, until it is killed. */
    static final class Saver {
        private Saver() {}

        static Project project(int number) {
            return Projects.withEffects()
                    .withRecipes(IntStream.range(0, 1500)
                            .mapToObj(i -> Recipe.of(Preset.of(number + "-" + i, Tint.multiply(number, 0, 0)))
                                    .withId(i))
                            .toList());
        }

        public static void main(String[] args) {
            List<Project> projects = List.of(project(0), project(1));
            for (int turn = 0; turn < 10_000; turn++) {
                ProjectFile.write(projects.get(turn % 2), Path.of(args[0]));
            }
        }
    }

    @Test
    void aFullDiskLeavesTheOldFileWholeAndNothingElse() {
        Path file = Folders.write(folder.resolve("a.png"), "old");
        AtomicFile.Content full = out -> {
            out.write(new byte[200_000]);
            throw new IOException("No space left on device");
        };
        assertThatThrownBy(() -> AtomicFile.write(file, full)).hasMessageContainingAll("a.png", "No space left");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("new.png"), full))
                .isInstanceOf(Failure.class);
        assertThat(file).hasContent("old");
        assertThat(Folders.list(folder)).containsExactly("a.png");
    }

    @Test
    void aRefusedWriteIsNamedAndLeavesTheOldFile() {
        Path file = Folders.write(folder.resolve("a.png"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new AccessDeniedException(folder.toString());
                }))
                .hasMessageContaining("permission denied");
        assertThatThrownBy(() -> Folders.write(file.resolve("b.png"), "new"))
                .hasMessageContaining("is a file, not a folder");
        assertThat(file).hasContent("old");
    }

    /** Each kill comes when the new file has appeared beside the old one, so in the middle of a save. */
    @Test
    @Tag("slow")
    void aHundredKillsInMidSaveLeaveAWholeProject() throws IOException, InterruptedException {
        Path file = folder.resolve("a.tintsmith");
        List<Project> whole = List.of(Saver.project(0), Saver.project(1));
        ProjectFile.write(whole.get(1), file);
        int interrupted = 0;
        for (int attempt = 0; attempt < 1000 && interrupted < 100; attempt++) {
            Process saver = new ProcessBuilder(Outcome.java(Saver.class, file))
                    .inheritIO()
                    .start();
            while (asides().isEmpty() && saver.isAlive()) {
                Thread.onSpinWait();
            }
            saver.destroyForcibly().waitFor();

            assertThat(ProjectFile.read(file)).isIn(whole);
            for (Path aside : asides()) {
                Files.delete(aside);
                interrupted++;
            }
        }
        assertThat(interrupted).isEqualTo(100);
    }

    private List<Path> asides() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> FileNames.of(file).matches("\\.tintsmith-.*\\.tmp"))
                    .toList();
        }
    }
}
