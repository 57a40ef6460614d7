package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.testing.Folders;

/** Outputs and animations in the project file. */
class OutputFilesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void theFixtureHasOutputsAndAnimations() {
        Project project = ProjectFile.read(FIXTURES.resolve("v2.tintsmith"));
        assertThat(project.outputs()).extracting(Output::name).containsExactly("default", "game");
        assertThat(project.outputs().get(1).settings())
                .isEqualTo(ExportSettings.DEFAULT
                        .withTarget("atlas")
                        .withFolder(FIXTURES.resolve("build/items"))
                        .withCombine(List.of("gem"))
                        .withOptions(new ExportOptions(Map.of(
                                "baseName",
                                "items",
                                "padding",
                                "4",
                                "frameDurations",
                                "true",
                                "bleed",
                                "false",
                                "profile",
                                "false",
                                "pivots",
                                "each",
                                "names",
                                "{sheet}/{sprite}_{preset}"))));
        assertThat(project.sheet("body").orElseThrow().animations())
                .containsExactly(new NamedRun("walk", List.of("1,0", "0,0"), 120));
    }

    @Test
    void version1sExportIsTheDefaultOutput() {
        Path file = FIXTURES.resolve("v1.tintsmith");
        Project project = ProjectFile.read(file);
        assertThat(project.outputs()).extracting(Output::name).containsExactly("default");
        assertThat(ProjectFile.text(project, file)).contains("\"outputs\"").doesNotContain("\"export\"");
    }

    @Test
    void aTextOptionThatLooksLikeANumberKeepsItsSpelling() {
        for (String name : List.of("007", "1.50", "1E3", "-0", "0.0000001", "true")) {
            Project project = Project.EMPTY.withOutputs(List.of(
                    new Output("a", ExportSettings.DEFAULT.withOptions(new ExportOptions(Map.of("baseName", name))))));
            ProjectFile.write(project, folder.resolve("a.tintsmith"));
            assertThat(ProjectFile.read(folder.resolve("a.tintsmith"))).isEqualTo(project);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 |  | {'name': 'a', 'target': 'same'}, {'name': 'a', 'target': 'same'} | same in two outputs
            2 |  | {'name': ' ', 'target': 'same'} | is empty
            2 |  | {'target': 'same'} | "name" is missing
            2 |  | {'name': 'a'} | output "a"
            3 |  | {'name': 'a', 'target': 'same', 'trim': true, 'trim': false} | "trim" is given twice
            2 | {'name': 'w', 'frames': []}, {'name': 'w', 'frames': []} |  | same in two animations
            2 | {'name': 'w', 'frames': [], 'ms': 0} |  | "ms" is 0
            2 | {'name': 'w', 'frames': [], 'fps': 9} |  | "fps" is not known
            """)
    void aFaultIsNamed(int version, String animations, String outputs, String complaint) {
        String text = "{'format': 'tintsmith-project', 'version': %d, 'presets': [], 'sheets': [%s], 'outputs': [%s]}"
                .formatted(
                        version,
                        animations == null ? "" : "{'name': 's', 'path': 's.png', 'animations': [" + animations + "]}",
                        outputs == null ? "" : outputs);
        Path file = Folders.write(folder.resolve("a.tintsmith"), text.replace('\'', '"'));
        assertThatThrownBy(() -> ProjectFile.read(file)).hasMessageContaining(complaint);
    }
}
