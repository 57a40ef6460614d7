package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.testing.Folders;

class WindowsArgumentsTest {
    private static List<String> packaged(String arguments) {
        return WindowsArguments.of("\"C:\\My Programs\\tintsmith-cli.exe\" " + arguments, true)
                .orElseThrow();
    }

    @Test
    void javasOwnArgumentsAreLeftOut() {
        assertThat(WindowsArguments.of("java -Xmx1g -jar \"a b.jar\" bake 剣.png", false))
                .contains(List.of("bake", "剣.png"));
        assertThat(WindowsArguments.of("java -cp a.jar org.tintsmith.Main Łuk.png", false))
                .contains(List.of("Łuk.png"));
        assertThat(WindowsArguments.of("java @options bake", false)).isEmpty();
    }

    @Test
    void quotesAndBackslashesFollowTheCRuntime() {
        assertThat(packaged("\"a b\"  \\\\server\\c\t\"\" \"d e\\\\\" f\\\"g \"h\"\"i\" \"open end"))
                .containsExactly("a b", "\\\\server\\c", "", "d e\\", "f\"g", "h\"i", "open end");
    }

    @Test
    void wildcardsNameFilesUnlessTheyAreQuotedOrMatchNone(@TempDir Path folder) {
        List.of("剣.png", "a.PNG", "b.txt").forEach(name -> Folders.write(folder.resolve(name), ""));
        assertThat(packaged(folder + "/*.png")).containsExactly(folder + "/a.PNG", folder + "/剣.png");
        assertThat(packaged("\"" + folder + "/*.png\" " + folder + "/?.gif"))
                .containsExactly(folder + "/*.png", folder + "/?.gif");
    }
}
