package org.tintsmith.ui.model;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.FileWatcher;
import org.tintsmith.workspace.LinkedExamples;

/**
 * Teaches a step again when its linked example is saved. As with a change of the art, that is no undo step: every version in the
 * history follows the file.
 */
final class ExampleFollower {
    private record Read(LinkedExamples examples, List<String> warnings, FileSnapshot files) {}

    private final Document document;
    private final Jobs jobs;
    private final FileWatcher watcher;
    private List<ExampleLink> links = List.of();

    /** Counts the readings, so that one that is overtaken is dropped. */
    private int latest;

    ExampleFollower(Document document, Jobs jobs, FileWatcher watcher) {
        this.document = document;
        this.jobs = jobs;
        this.watcher = watcher;
    }

    void start() {
        Signal.onChange(() -> links = List.of(), document.replaced());
        Signal.onChange(
                () -> {
                    if (!LinkedExamples.linksOf(document.project().recipes()).equals(links)) {
                        read();
                    }
                },
                document.changed());
    }

    private void read() {
        Project project = document.project();
        List<ExampleLink> wanted = LinkedExamples.linksOf(project.recipes());
        links = wanted;
        int turn = ++latest;
        if (wanted.isEmpty()) {
            watcher.forget(this);
            return;
        }
        jobs.start(
                "Reading the examples",
                progress -> {
                    FileSnapshot files = FileSnapshot.of(
                            wanted.stream().map(ExampleLink::file).toList());
                    List<String> warnings = new ArrayList<>();
                    return new Read(LinkedExamples.read(project, warnings::add, progress), warnings, files);
                },
                read -> document.whenIdle(() -> {
                    if (turn == latest) {
                        take(read);
                    }
                }));
    }

    private void take(Read read) {
        watcher.watch(this, read.files, () -> jobs.workers().ui().execute(this::read));
        if (!read.examples.applyTo(document.project()).equals(document.project())) {
            jobs.notice().set("An example has changed, and its preset has followed.");
            document.rewrite(
                    document.versions().stream().map(read.examples::applyTo).toList(), true);
        }
        read.warnings.stream().findFirst().ifPresent(jobs.notice()::set);
    }
}
