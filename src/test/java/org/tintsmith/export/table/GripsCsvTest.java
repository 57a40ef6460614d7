package org.tintsmith.export.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class GripsCsvTest {
    static Stream<Arguments> names() {
        return Stream.of(
                Arguments.of("=1+2", "'=1+2"),
                Arguments.of("+1", "'+1"),
                Arguments.of("-1", "'-1"),
                Arguments.of("@SUM(A1)", "'@SUM(A1)"),
                Arguments.of(" =1", "' =1"),
                Arguments.of("\tx", "\"'\tx\""),
                Arguments.of("\rx", "\"'\rx\""),
                Arguments.of("a;=1", "\"a;=1\""),
                Arguments.of("axe-2", "axe-2"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aNameStaysTextAndANegativeNumberANumber(String name, String field, @TempDir Path folder) {
        Pictures.write(folder.resolve("a.png"), Pictures.drawn(2, 1, (x, y) -> -1));
        Path project = Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": 2, "presets": [], "sheets": [{"name": %1$s, "path": "a.png",
                 "slicing": {"width": 2, "height": 1}, "sprites": {"0,0": {"name": %1$s, "grip": "-1,-2"}}}]}
                """.formatted(JsonWriter.text(name)));
        Path table = folder.resolve("grips.csv");
        Outcome.ofTintsmith("grips", project, "--out", table).succeeded();
        assertThat(table).content().contains("\n" + field + "," + field + ",2,1,manual,-1.0,-2.0,-0.5,-2.0,");
    }
}
