package org.tintsmith.ui.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    @TempDir
    Path user;

    @ParameterizedTest
    @CsvSource({
        "Windows 11, NONE, AppData/Local/Tintsmith/data",
        "Windows 11, LOCALAPPDATA, set/Tintsmith/data",
        "Mac OS X, XDG_DATA_HOME, Library/Application Support/org.Tintsmith",
        "Linux, NONE, .local/share/tintsmith",
        "Linux, XDG_DATA_HOME, set/tintsmith",
        "Linux, TINTSMITH_HOME, set"
    })
    void eachSystemHasItsUsualFolder(String system, String variable, String expected) {
        assertThat(Home.of(system, user, Map.of(variable, user.resolve("set").toString()))
                        .folder())
                .isEqualTo(user.resolve(expected));
    }
}
