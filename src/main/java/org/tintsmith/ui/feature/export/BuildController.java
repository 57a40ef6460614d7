package org.tintsmith.ui.feature.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.tintsmith.export.build.Build;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;

/** Builds the project's outputs in the background, one build at a time, when asked or after each save. */
public final class BuildController {
    private static final int MAX_LISTED = 6;

    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final Prompts prompts;
    private final BooleanProperty watching = new SimpleBooleanProperty();
    private final Set<String> wanted = new LinkedHashSet<>();
    private boolean asked;
    private boolean busy;

    public BuildController(Document document, Jobs jobs, SheetLibrary library, Prompts prompts) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.prompts = prompts;
        Signal.onChange(
                () -> {
                    wanted.clear();
                    watching.set(false);
                },
                document.replaced());
        Signal.onChange(
                () -> {
                    if (watching.get()) {
                        request(allNames(), false);
                    }
                },
                watching,
                document.written(),
                library.artSaved());
    }

    /** Whether a save of the project or of its art starts a build. */
    public BooleanProperty watching() {
        return watching;
    }

    public void buildAll() {
        request(allNames(), true);
    }

    public void build(String output) {
        request(List.of(output), true);
    }

    private List<String> allNames() {
        return document.project().outputs().stream().map(Output::name).toList();
    }

    private void request(List<String> outputs, boolean byUser) {
        wanted.addAll(outputs);
        asked |= byUser;
        document.afterEdits(this::startNext);
    }

    private void startNext() {
        Project project = document.project();
        List<Output> outputs = project.outputs().stream()
                .filter(output -> wanted.contains(output.name()))
                .toList();
        if (!busy && !outputs.isEmpty()) {
            boolean byUser = asked;
            wanted.clear();
            asked = false;
            start(project, outputs, library.inputs(), Build.Mode.ASK_FIRST, byUser);
        }
    }

    /** A build that nobody asked for reports in the status bar, since a file may just be half written. */
    private void start(Project project, List<Output> outputs, List<Path> inputs, Build.Mode mode, boolean byUser) {
        busy = true;
        jobs.startWriting(
                "Building",
                progress -> Build.run(project, outputs, inputs, mode, progress),
                report -> {
                    if (report.foreign().isEmpty()) {
                        announce(report, byUser);
                        finish();
                    } else if (mayOverwrite(report.foreign())) {
                        start(project, outputs, inputs, Build.Mode.WRITE, byUser);
                    } else {
                        watching.set(false);
                        finish();
                    }
                },
                failure -> {
                    if (!byUser && failure instanceof Failure known) {
                        jobs.notice().set("Not built: " + known.getMessage());
                    } else {
                        jobs.fail(failure);
                    }
                    finish();
                });
    }

    private void finish() {
        busy = false;
        document.afterEdits(this::startNext);
    }

    private boolean mayOverwrite(List<Path> files) {
        return prompts.confirm(
                "Replace " + Words.count(files.size(), "file") + " that this output did not write?",
                files.stream().limit(MAX_LISTED).map(Path::toString).collect(joining("\n"))
                        + (files.size() > MAX_LISTED ? "\nand more." : ""),
                "Replace",
                "Cancel");
    }

    private void announce(Build.Report report, boolean byUser) {
        jobs.notice().set(Words.capitalised(report.summary()) + ".");
        if (byUser && !report.warnings().isEmpty()) {
            prompts.tell(
                    "Built, with notes",
                    report.warnings().stream().map(Words::capitalised).collect(joining("\n\n")));
        }
    }
}
