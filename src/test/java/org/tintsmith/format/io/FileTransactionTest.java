package org.tintsmith.format.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

/** Files change together, and none is ever absent. */
class FileTransactionTest {
    private static final List<String> NAMES = List.of("atlas.json", "a/b/new.txt", "atlas.png");

    @TempDir
    Path folder;

    private Path old;

    @BeforeEach
    void writeTheOldSet() {
        old = Folders.write(folder.resolve("atlas.json"), "old");
    }

    @Test
    void aReplacedFileIsThereAfterEveryMoveAndNothingElseIsLeft() {
        List<Boolean> present = new ArrayList<>();
        try (FileTransaction transaction = new FileTransaction((from, to) -> {
            Mover.ATOMIC.move(from, to);
            present.add(Files.exists(old));
        })) {
            transaction.lock(List.of(folder), Progress.NONE);
            writeAll(transaction, folder);
            transaction.commit();
        }
        assertThat(present).containsExactly(true, true, true);
        assertThat(old).hasContent("new");
        assertThat(Folders.list(folder)).containsExactlyInAnyOrderElementsOf(NAMES);
    }

    @Test
    void aMoveThatFailsUndoesThoseBeforeIt() throws IOException {
        try (FileTransaction transaction = new FileTransaction()) {
            transaction.lock(List.of(folder.resolve("a/b")), Progress.NONE);
            writeAll(transaction, folder);
            Path inTheWay = Files.createDirectory(folder.resolve("atlas.png"));
            assertThatThrownBy(transaction::commit).hasMessageContaining("atlas.png: cannot be written");
            Files.delete(inTheWay);
        }
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("atlas.json");
    }

    @Test
    void aPathThroughANewFolderIsFollowed() {
        Folders.write(folder.resolve("c/../d/e.txt"), "new");
        assertThat(folder.resolve("d/e.txt")).hasContent("new");
    }

    @Test
    void aWaitForALockCanBeCancelled() {
        try (FileTransaction first = new FileTransaction();
                FileTransaction second = new FileTransaction()) {
            first.lock(List.of(folder), Progress.NONE);
            AtomicInteger tries = new AtomicInteger();
            assertThatThrownBy(() -> second.lock(List.of(folder), (done, total) -> {
                        if (tries.incrementAndGet() > 2) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(FolderLock.existsIn(folder)).isTrue();
        }
        assertThat(FolderLock.existsIn(folder)).isFalse();
    }

    @Test
    void aChangeOfCaseTakesEffectOnADiskThatIgnoresIt() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.osX())) {
            Path out = Files.createDirectories(disk.getPath("/out/A/b"))
                    .getParent()
                    .getParent();
            Files.writeString(out.resolve("A/b/New.txt"), "old");
            Files.writeString(out.resolve("Same.txt"), "same");
            List<Path> wanted =
                    Lists.appended(NAMES, "same.txt").stream().map(out::resolve).toList();
            try (FileTransaction transaction = new FileTransaction()) {
                Misspellings.find(out, wanted).forEach(transaction::rename);
                writeAll(transaction, out);
                transaction.commit();
            }
            try (Stream<Path> files = Files.walk(out)) {
                assertThat(files.filter(Files::isRegularFile).map(Path::toString))
                        .containsExactlyInAnyOrderElementsOf(
                                wanted.stream().map(Path::toString).toList());
            }
            assertThat(Files.readString(out.resolve("a/b/new.txt"))).isEqualTo("new");
        }
    }

    @Test
    void anotherCaseIsAnotherFileOnADiskThatTellsThemApart() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
            Path out = Files.createDirectories(disk.getPath("/out"));
            Files.writeString(out.resolve("A.txt"), "mine");
            assertThat(Misspellings.find(out, List.of(out.resolve("a.txt")))).isEmpty();
        }
    }

    private static void writeAll(FileTransaction transaction, Path root) {
        NAMES.forEach(name -> transaction.write(root.resolve(name), AtomicFile.Content.of("new")));
    }
}
