package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Lists;
import org.tintsmith.testing.Folders;

/** What people and merges do to a stored file: comments, and keys that stand twice. */
class HandEditsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");
    private static final String COMMENTED = """
            // Métaux, for the armoury
            {
              "format": "tintsmith-presets",
              "version": 3,
              "presets": [
                /* Agreed with
                   the art director */
                {
                  "name": "gold // not a comment",
                  "steps": [
                    {
                      "op": "multiply", // warm
                      "color": "#ffcc00"
                    }
                  ]
                },
                // Too dark?
                {
                  "name": "iron",
                  "steps": []
                }
                // {"name": "tin", "steps": []}
              ]
            }
            // The end
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
    void commentsAreWrittenBackWhereTheyStood(String encoding) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.tints.json"), COMMENTED.replace("\n", "\r\n"), Charset.forName(encoding));
        assertThat(PresetFile.read(file, warning -> {}).text()).isEqualTo(COMMENTED);
    }

    @Test
    void aCommentFollowsItsPresetAndOutlivesIt() {
        PresetFile.Contents contents =
                PresetFile.read(Folders.write(folder.resolve("a.tints.json"), COMMENTED), warning -> {});
        Recipe gold = contents.recipes().get(0);
        Recipe iron = contents.recipes().get(1);
        assertThat(contents.withRecipes(List.of(iron, gold)).text())
                .containsIgnoringWhitespaces("[// Too dark? {\"name\": \"iron\"", "director */ {\"name\": \"gold");
        assertThat(contents.withRecipes(List.of(gold, iron.withName("steel"))).text())
                .containsIgnoringWhitespaces("// Too dark? {\"name\": \"steel\"");
        assertThat(contents.withRecipes(List.of()).text()).contains("director", "warm", "Too dark?", "tin");
        assertThat(contents.narrowedTo(List.of(iron)).text())
                .contains("Too dark?")
                .doesNotContain("director", "warm");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2", "v2-parts", "v3"})
    void commentsAnywhereInAProjectAreAllKeptAndChangeNothing(String fixture) throws IOException {
        Path file = Files.copy(FIXTURES.resolve(fixture + ".tintsmith"), folder.resolve("a.tintsmith"));
        Project plain = ProjectFile.read(file);
        List<String> original = Files.readAllLines(file);
        Random random = new Random(3);
        for (int round = 0; round < 20; round++) {
            List<String> lines = new ArrayList<>(original);
            List<String> notes = new ArrayList<>();
            for (int count = 0; count < 30; count++) {
                int at = random.nextInt(lines.size());
                String note = "note \"" + count + ".";
                notes.add(note);
                lines.set(
                        at,
                        switch (random.nextInt(4)) {
                            case 0 -> "// " + note + "\n" + lines.get(at);
                            case 1 -> lines.get(at) + " // " + note;
                            case 2 -> "/* " + note + "\n */" + lines.get(at);
                            default -> "/* " + note + " */" + lines.get(at);
                        });
            }
            Files.writeString(file, String.join(round % 2 == 0 ? "\n" : "\r\n", lines));
            ProjectFile.write(ProjectFile.read(file), file);
            assertThat(file).content().contains(notes);
            ProjectFile.write(ProjectFile.read(file), file);
            assertThat(file).content().contains(notes);
            assertThat(ProjectFile.read(file))
                    .usingRecursiveComparison()
                    .withEqualsForFields(Object::equals, "sheets", "parts", "recipes", "figures", "outputs")
                    .ignoringFields("comments")
                    .isEqualTo(plain);
        }
    }

    @Test
    void anyKeyThatStandsTwiceIsRefusedWithBothLines() throws IOException {
        List<String> lines = Files.readAllLines(FIXTURES.resolve("v3.tintsmith"));
        Path file = folder.resolve("a.tintsmith");
        int tried = 0;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at).strip();
            // An unknown op is kept whole, so nothing of it is dropped.
            if (line.matches("\"[^\"]*\": .*") && !line.contains("radius")) {
                String twin =
                        line.replaceFirst(",$", "").replaceFirst("\\{$", "{}").replaceFirst("\\[$", "[]") + ",";
                Files.write(file, Lists.inserted(lines, at, twin));
                assertThatThrownBy(() -> ProjectFile.read(file))
                        .as(line)
                        .hasMessageContainingAll("line " + (at + 2) + ":", "twice", "line " + (at + 1) + ".");
                tried++;
            }
        }
        assertThat(tried).isGreaterThan(80);
    }
}
