package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.FileWatcher;
import org.tintsmith.workspace.LinkedExamples;
import org.tintsmith.workspace.WatchedFiles;

/** Hands a project to some work at once, and again after each save of the project or its art. */
final class ProjectWatch {
    private record Stored(String fingerprint, Project project) {}

    private final Path file;
    private final Console console;
    private FileSnapshot files;
    private @Nullable Stored stored;

    ProjectWatch(Path file, Console console) {
        this.file = file;
        this.console = console;
        files = FileSnapshot.of(List.of(file));
    }

    /** Runs until the thread is interrupted. */
    void run(Consumer<Project> work) throws InterruptedException {
        try (FileWatcher watcher = new FileWatcher()) {
            while (true) {
                try {
                    runOnce(work);
                } catch (RuntimeException failure) {
                    // A half-written file may fail in any way, and the rest of its save starts another run.
                    Cli.report(failure, console);
                }
                files = watcher.awaitChange(files);
            }
        }
    }

    /** After a save of the art alone, the project is not parsed again. */
    private void runOnce(Consumer<Project> work) {
        String fingerprint = ProjectFile.fingerprint(file);
        Stored current = stored;
        if (current == null || !current.fingerprint.equals(fingerprint)) {
            current = new Stored(fingerprint, ProjectFile.read(file));
            stored = current;
        }
        files = files.covering(Lists.appended(WatchedFiles.of(current.project), file));
        work.accept(LinkedExamples.follow(current.project, console::warn, Progress.NONE));
    }
}
