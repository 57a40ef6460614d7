package org.tintsmith.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

/** An export's files change together. */
class BuilderTest {
    @TempDir
    Path folder;

    private Path old;

    @BeforeEach
    void writeTheOldSet() {
        old = Folders.write(folder.resolve("atlas.json"), "old");
    }

    @Test
    void aFinishedExportReplacesTheSetAndLeavesNothingElse() {
        write(Progress.NONE, PlannedFile.ofText(folder.resolve("atlas.png"), "new"));
        assertThat(old).hasContent("new");
        assertThat(Folders.list(folder)).containsExactly("a/b/new.txt", "atlas.json", "atlas.png");
    }

    @Test
    void aFullDiskLeavesTheOldSet() {
        PlannedFile full = new PlannedFile(folder.resolve("atlas.png"), checkpoint -> out -> {
            out.write(new byte[200_000]);
            throw new IOException("No space left on device");
        });
        assertThatThrownBy(() -> write(Progress.NONE, full)).hasMessageContainingAll("atlas.png", "Free some space");
        assertOnlyTheOldSet();
    }

    @Test
    void aCancelAfterAnyNumberOfFilesLeavesTheOldSet() {
        for (int files = 0; files <= 2; files++) {
            int limit = files;
            assertThatThrownBy(() -> write((done, total) -> {
                        if (done >= limit) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
            assertOnlyTheOldSet();
        }
    }

    @Test
    void aMoveThatFailsUndoesThoseBeforeIt() throws IOException {
        try (FileTransaction transaction = new FileTransaction()) {
            for (String name : List.of("atlas.json", "a/new.txt", "atlas.png")) {
                transaction.write(folder.resolve(name), AtomicFile.Content.of("new"));
            }
            Path inTheWay = Files.createDirectory(folder.resolve("atlas.png"));
            assertThatThrownBy(transaction::commit).hasMessageContaining("atlas.png: cannot be written");
            Files.delete(inTheWay);
        }
        assertOnlyTheOldSet();
    }

    @Test
    void aPathThroughANewFolderIsFollowed() {
        write(Progress.NONE, PlannedFile.ofText(folder.resolve("c/../d/e.txt"), "new"));
        assertThat(folder.resolve("d/e.txt")).hasContent("new");
    }

    private void write(Progress progress, PlannedFile... more) {
        Stream<PlannedFile> usual =
                Stream.of(PlannedFile.ofText(old, "new"), PlannedFile.ofText(folder.resolve("a/b/new.txt"), "new"));
        Builder.write(Stream.concat(usual, Stream.of(more)).toList(), List.of(), progress);
    }

    private void assertOnlyTheOldSet() {
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("atlas.json");
    }
}
