package org.tintsmith.format.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

class HeldFileTest {
    @TempDir
    Path folder;

    private void writeWhileHeld(Path file, int refusals) {
        AtomicInteger tries = new AtomicInteger();
        try (FileTransaction transaction = new FileTransaction((from, to) -> {
            if (tries.incrementAndGet() <= refusals) {
                throw tries.get() == 1
                        ? new AccessDeniedException(to.toString())
                        : new FileSystemException(to.toString(), null, "it is being used by another process");
            }
            Mover.ATOMIC.move(from, to);
        })) {
            transaction.write(file, AtomicFile.Content.of("new"));
            transaction.commit();
        }
    }

    @Test
    void aMoveWaitsForAVirusScanner() {
        Path file = Folders.write(folder.resolve("a.png"), "old");
        writeWhileHeld(file, 3);
        assertThat(file).hasContent("new");
    }

    @Test
    void aFileThatStaysHeldIsNamedAndKept() {
        Path file = Folders.write(folder.resolve("a.png"), "old");
        assertThatThrownBy(() -> writeWhileHeld(file, Integer.MAX_VALUE))
                .hasMessageContainingAll("a.png", "Close the program");
        assertThat(file).hasContent("old");
        assertThat(Folders.list(folder)).containsExactly("a.png");
    }

    @Test
    void aLargeBuildClearsThemToo() throws IOException {
        Path old = Files.writeString(folder.resolve(".tintsmith-7-1-a.tmp"), "");
        Files.setLastModifiedTime(old, FileTime.fromMillis(1000));
        try (FileTransaction transaction = new FileTransaction()) {
            transaction.lock(List.of(folder), Progress.NONE);
            for (int i = 0; i < 120; i++) {
                transaction.write(folder.resolve(i + ".txt"), out -> out.write(1));
            }
        }
        assertThat(old).doesNotExist();
    }

    @Test
    void aWriteClearsOnlyTemporaryFilesThatAreADayOld() throws IOException {
        FileTime longAgo = FileTime.fromMillis(1000);
        Files.setLastModifiedTime(Files.writeString(folder.resolve(".tintsmith-7-1-a.tmp"), ""), longAgo);
        Path ofAnotherComputer = Files.writeString(TempFiles.beside(folder.resolve("b.png"), "999999999"), "");
        Files.setLastModifiedTime(Files.writeString(folder.resolve("mine.tmp"), ""), longAgo);
        Folders.write(folder.resolve("a.png"), "new");
        assertThat(Folders.list(folder)).containsExactly(FileNames.of(ofAnotherComputer), "a.png", "mine.tmp");
    }
}
