package org.tintsmith.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class FileWatcherTest {
    @TempDir
    Path folder;

    private final FileWatcher watcher = new FileWatcher();
    private final AtomicInteger reports = new AtomicInteger();

    @AfterEach
    void close() {
        watcher.close();
    }

    @Test
    void aChangeIsReportedOnceAndOnlyWhenItHasStoodStill() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "a");
        watch(FileSnapshot.of(List.of(file)));
        for (String text : List.of("ab", "abc", "abcd")) {
            Files.writeString(file, text);
            poll(1);
        }
        assertThat(reports).hasValue(0);
        poll(1);
        assertThat(reports).hasValue(1);
        poll(5);
        assertThat(reports).hasValue(1);
    }

    @Test
    void aFolderChangesByItsVisibleNamesAndNotByItsTime() throws IOException {
        watch(FileSnapshot.of(List.of(folder)));
        Files.writeString(folder.resolve(".lock"), "");
        Files.delete(Files.writeString(folder.resolve("temporary"), ""));
        poll(3);
        assertThat(reports).hasValue(0);

        FileTime time = Files.getLastModifiedTime(folder);
        Files.writeString(folder.resolve("new.png"), "");
        Files.setLastModifiedTime(folder, time);
        poll(2);
        assertThat(reports).hasValue(1);
    }

    /** A write through a hard link in another folder raises no event here, like one from another computer. */
    @Test
    void aChangeAmongManyFilesIsFoundThoughTheSystemReportsNothing() throws IOException {
        Path art = Files.createDirectory(folder.resolve("art"));
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            files.add(Files.writeString(art.resolve(i + ".png"), "a"));
        }
        Files.setLastModifiedTime(files.get(77), FileTime.fromMillis(1000));
        Path link = Files.createLink(folder.resolve("link"), files.get(77));
        watch(FileSnapshot.of(files));
        poll(1);

        Files.writeString(link, "ab");
        poll(12);
        assertThat(reports).hasValue(1);

        Files.writeString(link, "abc");
        poll(2);
        assertThat(reports).as("the file saved last is looked at in every poll").hasValue(2);
    }

    @Test
    void aSaveDuringTheReadCountsEvenForAFileThatWasNotKnownBefore() throws IOException, InterruptedException {
        FileSnapshot before = FileSnapshot.empty();
        Thread.sleep(2);
        Path page = Files.writeString(folder.resolve("page.png"), "a");
        Files.setLastModifiedTime(page, FileTime.fromMillis(System.currentTimeMillis()));
        watch(before.covering(List.of(page)));
        poll(2);
        assertThat(reports).hasValue(1);
    }

    @Test
    @Timeout(60)
    void aSaveThatACoarseClockHidesIsReportedOnceItsTickIsOver() throws IOException, InterruptedException {
        FileTime tick = FileTime.from(Instant.now().getEpochSecond() + 1, TimeUnit.SECONDS);
        Path file = Files.setLastModifiedTime(Files.writeString(folder.resolve("a.tga"), "a"), tick);
        watch(FileSnapshot.of(List.of(file)));
        Files.setLastModifiedTime(Files.writeString(file, "b"), tick);
        while (reports.get() == 0) {
            watcher.pause();
            poll(1);
        }
        poll(5);
        assertThat(reports).hasValue(1);
    }

    private void watch(FileSnapshot files) {
        watcher.watch(this, files, reports::incrementAndGet);
    }

    private void poll(int times) {
        for (int i = 0; i < times; i++) {
            watcher.poll();
        }
    }
}
