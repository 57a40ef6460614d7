package org.tintsmith.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;

class WorkspaceTest {
    @TempDir
    Path folder;

    private Path image;

    @BeforeEach
    void drawEightSprites() {
        image = Pictures.write(
                folder.resolve("a.png"), Pictures.drawn(64, 32, (x, y) -> x % 16 / 4 == 1 && y % 16 / 3 == 2 ? -1 : 0));
    }

    @Test
    void artworkIsReadOnceAndCutAgainLater() throws IOException {
        NewSheet added = NewSheet.examine(image, Progress.NONE);
        Files.delete(image);
        assertThat(Workspace.cut(added.entry(), added.artwork()).sprites()).hasSize(8);
        assertThat(Workspace.cut(added.entry().withSlicing(new Slicing.Grid(32, 32, 0, 0)), added.artwork())
                        .sprites())
                .hasSize(2);
    }
}
