package org.tintsmith.ui.feature.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tintsmith.export.build.Build;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.ViewOptions;

/** What the current output will write: its files, their count, and for an atlas its picture and size. */
final class OutputPreviewPane extends VBox {
    private static final int MAX_LISTED = 500;

    private record Request(Project project, Output output, List<Path> inputs) {}

    private final Jobs jobs;
    private final SheetLibrary library;
    private final ViewOptions options;
    private final Label heading = Widgets.styled(new Label("Planning…"), "name");
    private final Label size = Widgets.styled(new Label(), "muted", "hint");
    private final Label notes = Widgets.styled(Widgets.hint(""), "warning");
    private final ListView<String> files =
            Widgets.styled(Widgets.named(new ListView<>(), "output-files", "The files that it writes"), "dense");
    private final PixelCanvas picture = new PixelCanvas(this::paint);
    private Optional<PixelBuffer> page = Optional.empty();
    private Optional<Request> requested = Optional.empty();
    private Optional<Jobs.Job> job = Optional.empty();

    OutputPreviewPane(Jobs jobs, SheetLibrary library, ViewOptions options) {
        this.jobs = jobs;
        this.library = library;
        this.options = options;
        heading.setId("output-count");
        size.setId("output-size");
        notes.setId("output-notes");
        notes.setMaxHeight(120);
        notes.setMinHeight(USE_COMPUTED_SIZE);
        picture.setPrefHeight(260);
        picture.setMinHeight(160);
        files.setPrefHeight(100);
        VBox.setVgrow(files, Priority.ALWAYS);
        VBox.setVgrow(picture, Priority.ALWAYS);
        Widgets.show(picture, false);
        getStyleClass().addAll("column", "output-preview");
        getChildren().addAll(Widgets.row(heading, Widgets.spacer(), size), picture, files, notes);
    }

    /** Plans in the background. A newer request cancels the one before. */
    void show(Project project, Output output) {
        Request request = new Request(project, output, library.inputs());
        if (requested.equals(Optional.of(request))) {
            return;
        }
        stop();
        requested = Optional.of(request);
        setOpacity(0.6);
        job = Optional.of(jobs.start(
                "Planning " + output.name(),
                progress -> Build.preview(project, output, request.inputs, progress),
                preview -> show(output, preview),
                failure -> {
                    if (failure instanceof Failure refused) {
                        show(output, new Build.Preview(List.of(), List.of(refused.getMessage()), Optional.empty()));
                    } else if (!(failure instanceof CancellationException)) {
                        jobs.fail(failure);
                    }
                }));
    }

    void stop() {
        job.ifPresent(Jobs.Job::cancel);
        requested = Optional.empty();
    }

    private void show(Output output, Build.Preview preview) {
        Path folder = requireNonNullElse(output.settings().folder(), Path.of(""));
        int count = preview.files().size();
        setOpacity(1);
        heading.setText(count == 0 ? "Cannot be built" : "Writes " + Words.count(count, "file"));
        files.getItems()
                .setAll(Stream.concat(
                                preview.files().stream()
                                        .limit(MAX_LISTED)
                                        .map(file -> FileNames.relative(folder, file)),
                                Stream.of("and " + Words.count((long) count - MAX_LISTED) + " more")
                                        .filter(more -> count > MAX_LISTED))
                        .toList());
        notes.setText(preview.warnings().stream().map(Words::capitalised).collect(joining("\n")));
        page = preview.picture();
        size.setText(page.map(image -> image.width() + "×" + image.height()).orElse(""));
        Widgets.show(picture, page.isPresent());
        picture.repaint();
    }

    private void paint(Pen pen) {
        pen.frame().fill(options.surround());
        page.ifPresent(image -> {
            Viewport view = Viewport.fitting(image.bounds(), pen.frame().bounds());
            Compositor.draw(
                    pen.frame(),
                    options.backdrop().on(view.toPixels(image.bounds()), pen.pixels(8)),
                    view,
                    Tinted.plain(image));
        });
    }
}
