package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.part.Channel;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.Folders;

class PartFilesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");

    @TempDir
    Path folder;

    @Test
    void aPresetFileOpensWholeAndComesBack() {
        PresetFile.Contents contents = PresetFile.read(FIXTURES.resolve("v2-parts.tints.json"), Assertions::fail);
        assertThat(contents.parts()).extracting(Part::name).containsExactly("gem", "metal", "hair");
        assertThat(contents.parts().get(1).ranges().get(1).spans())
                .isEqualTo(Map.of(Channel.HUE, new Span(190, 260), Channel.ALPHA, new Span(128, 255)));
        assertThat(contents.recipes().get(3).steps())
                .extracting(RecipeStep::parts)
                .containsExactly(List.of("gem", "hair"), List.of());
        PresetFile.Contents again =
                PresetFile.read(Folders.write(folder.resolve("a.tints.json"), contents.text()), Assertions::fail);
        assertThat(again).isEqualTo(contents);
    }

    @Test
    void paintComesBackWithOneLineForAPart() {
        Project project = ProjectFile.read(FIXTURES.resolve("v2-parts.tintsmith"));
        Path file = folder.resolve("a.tintsmith");
        ProjectFile.write(project, file);
        assertThat(file).content().contains("\"metal\": [[0, 0, 2], [-3, 90, 4]]", "\"\": [[2, 0, 1]]");
        assertThat(ProjectFile.read(file).sheets().get(0).sprites())
                .isEqualTo(project.sheets().get(0).sprites());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    'parts': ['metal']  | 'parts': ['metl']       | preset "gold": line 5: the field "parts" names the part "metl"
    'metal': [[0        | 'metl': [[0             | sprite "axe": line 3: the field "paint" names the part "metl"
    {'name': 'metal',   | {'name': ' ',           | line 4: the field "name" is empty
    [0, 20]}]}          | [0, 20]}]}, {'name': 'metal'} | is the same in two parts
    [0, 20]             | [0, 101]                | part "metal": line 4: the field "saturation" is 101
    [0, 20]             | [20]                    | must be two numbers
    'saturation'        | 'value'                 | "value" is not known here
    [2, 0, 1]           | [2, 0]                  | sprite "axe": line 3: the field "paint" must give "" a list of runs
    [2, 0, 1]           | [2, 0, 0]               | has the run [2,0,0]
    [2, 0, 1]           | [2, 0.5, 1]             | has the run [2,0.5,1]
    [2, 0, 1]           | [2, 0, 2147483647]      | has the run
    [2, 0, 1]           | [1, 0, 1]               | the texel 1, 0 is painted both
    """)
    void aFaultGivesTheFileAndThePlace(String good, String bad, String complaint) throws IOException {
        Path file = Folders.write(
                folder.resolve("a.tintsmith"),
                Files.readString(FIXTURES.resolve("v2-parts.tintsmith"))
                        .replace(good.replace('\'', '"'), bad.replace('\'', '"')));
        assertThatThrownBy(() -> ProjectFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll(file.toString(), complaint);
    }

    @Test
    void thereAreAtMost255Parts() {
        List<Part> parts =
                IntStream.range(0, 256).mapToObj(i -> Part.named("p" + i)).toList();
        Path file = folder.resolve("a.tintsmith");
        String text = ProjectFile.text(Project.EMPTY.withParts(parts.subList(1, 256)), file);
        Folders.write(file, text.replace("\"parts\": [", "\"parts\": [{\"name\": \"p0\"},"));
        assertThatThrownBy(() -> ProjectFile.read(file)).hasMessageContaining("limit of 255");
        assertThatThrownBy(() -> PartEdits.withImported(Project.EMPTY, parts)).hasMessageContaining("limit of 255");
    }

    @Test
    void importedPartsReplaceInPlaceOrFollow() {
        Part changed = Part.named("a").withLayers(List.of("Hair"));
        Project project = Project.EMPTY.withParts(List.of(Part.named("a"), Part.named("b")));
        assertThat(PartEdits.withImported(project, List.of(Part.named("c"), changed))
                        .parts())
                .containsExactly(changed, Part.named("b"), Part.named("c"));
    }
}
