package org.tintsmith.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tintsmith.testing.Folders;

class KeysTest {
    @Test
    void noOtherClassNamesAKeyThatAMacLacks() throws IOException {
        Path sources = Path.of("src/main/java/org/tintsmith/ui");
        for (String file : Folders.list(sources)) {
            if (!file.endsWith("Keys.java")) {
                assertThat(Files.readAllLines(sources.resolve(file)))
                        .as(file)
                        .filteredOn(line -> !line.strip().startsWith("*")
                                && !line.strip().startsWith("/")
                                && !line.contains(".key("))
                        .noneMatch(line -> line.matches(".*(\\b(Ctrl|Cmd|Alt)\\b|KeyCode\\.DELETE).*"));
            }
        }
    }
}
