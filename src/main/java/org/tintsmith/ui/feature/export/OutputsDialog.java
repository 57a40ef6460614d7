package org.tintsmith.ui.feature.export;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tintsmith.project.Output;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Signal;

/** The project's outputs: their list, the current one's settings, and what it will write. The editor stays usable behind it. */
final class OutputsDialog extends Dialog<ButtonType> {
    private final Document document;
    private final OutputController controller;
    private final ListView<String> list =
            Widgets.styled(Widgets.named(new ListView<>(), "outputs", "The project's outputs"), "dense");
    private final OutputForm form;
    private final OutputPreviewPane preview;
    private boolean showingModel;

    OutputsDialog(Workbench window, OutputController controller, BuildController builder, Prompts prompts) {
        document = window.model.document;
        this.controller = controller;
        form = new OutputForm(
                window.model.selection,
                controller,
                new Verdicts(window.model.jobs, window.model.library, this::refresh),
                prompts);
        preview = new OutputPreviewPane(window.model.jobs, window.model.library, window.model.options);
        BooleanSupplier hasOne = () -> controller.current().isPresent();
        CheckBox watch = Widgets.named(
                new CheckBox("Build after each save"), "watch", "Build again whenever the project or its art is saved");
        watch.selectedProperty().bindBidirectional(builder.watching());
        Signal.onChange(
                () -> {
                    if (!showingModel) {
                        controller.select(list.getSelectionModel().getSelectedIndex());
                    }
                },
                list.getSelectionModel().selectedIndexProperty());
        VBox.setVgrow(list, Priority.ALWAYS);
        VBox left = Widgets.styled(
                Widgets.column(
                        Widgets.row(
                                new Action("New output", controller::add)
                                        .icon(Icon.ADD)
                                        .button("New"),
                                Widgets.spacer(),
                                new Action("Delete output", controller::delete)
                                        .icon(Icon.DELETE)
                                        .enabledWhen(hasOne, controller.changed())
                                        .iconButton()),
                        list),
                "output-list");
        HBox columns = new HBox(16, left, form, Widgets.growing(preview));
        VBox.setVgrow(columns, Priority.ALWAYS);
        Node one = new Action(
                        "Build this output",
                        () -> afterTyping(() -> controller.current().ifPresent(output -> builder.build(output.name()))))
                .enabledWhen(hasOne, controller.changed())
                .button("Build this");
        Node all = Widgets.styled(
                new Action("Build all outputs", () -> afterTyping(builder::buildAll))
                        .enabledWhen(hasOne, controller.changed())
                        .button("Build all"),
                "accent");
        // On a small screen, the dialog covers the window's status line.
        Label notice = Widgets.styled(new Label(), "muted");
        notice.setId("build-notice");
        Signal.onChange(() -> notice.setText(window.model.jobs.notice().get()), builder.built());
        Signal.onChange(() -> notice.setText(""), controller.changed(), showingProperty());
        watch.setMinWidth(Region.USE_PREF_SIZE);
        Dialogs.setUp(this, window.stage, "Outputs");
        setResizable(true);
        getDialogPane()
                .setContent(Widgets.styled(
                        new VBox(
                                14,
                                columns,
                                Widgets.row(
                                        watch,
                                        Widgets.spacer(),
                                        notice,
                                        new Action("Close", this::close).button(),
                                        one,
                                        all)),
                        "outputs"));
        // JavaFX lets a dialog close only if it has a cancel button. Its bar is hidden, since the row above replaces
        // it.
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        getDialogPane().getStyleClass().add("no-button-bar");
        setOnShown(event -> list.requestFocus());
        setOnHidden(event -> preview.stop());
        Signal.onChange(this::refresh, controller.changed(), window.model.library.changed(), showingProperty());
    }

    private void afterTyping(Runnable action) {
        Field.commitFocused(getDialogPane().getScene());
        action.run();
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        List<String> names = controller.all().stream().map(Output::name).toList();
        showingModel = true;
        if (!names.equals(list.getItems())) {
            list.getItems().setAll(names);
        }
        controller.current().ifPresent(output -> list.getSelectionModel().select(output.name()));
        showingModel = false;
        Stream.of(form, preview).forEach(pane -> pane.setVisible(!names.isEmpty()));
        controller.current().ifPresent(output -> {
            form.show(document.project(), output);
            preview.show(document.project(), output);
        });
    }
}
