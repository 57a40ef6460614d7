package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;

/** A stored project builds what Tintsmith 1 built. Each NAME.txt lists what that release made of NAME.tintsmith. */
class ReleasedProjectsTest {
    private static final Path STORED = Path.of("src/test/resources/released");

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"v1-atlas", "v1-obj", "v2-one-sheet", "v2-three-sheets"})
    void itBuildsTheSameFilesBeforeAndAfterItIsSavedAgain(String name) throws IOException {
        for (String file : Folders.list(STORED)) {
            AtomicFile.write(root.resolve(file), out -> Files.copy(STORED.resolve(file), out));
        }
        Path project = root.resolve(name + ProjectFile.ENDING);
        Outcome.ofTintsmith("build", project).succeeded();
        assertThat(describe(root.resolve("art/out"))).isEqualTo(Files.readAllLines(STORED.resolve(name + ".txt")));
        ProjectFile.write(ProjectFile.read(project), project);
        Outcome.ofTintsmith("build", project, "--check").succeeded();
    }

    /** A PNG counts by its pixels, and a GLB, which holds a PNG, by its name, since compression may change. */
    static List<String> describe(Path out) {
        return Folders.list(out).stream()
                .filter(name -> !name.endsWith(BuildRecord.FILE_NAME))
                .map(name -> {
                    Path file = out.resolve(name);
                    if (name.endsWith(".png")) {
                        PixelBuffer pixels = ImageFiles.read(file, ofLaterFrames -> {}, Progress.NONE);
                        return name + " " + Digests.of(List.of(pixels.width() + Arrays.toString(pixels.toArray())));
                    }
                    return name.endsWith(".glb") ? name : name + " " + Digests.ofFile(file);
                })
                .toList();
    }
}
