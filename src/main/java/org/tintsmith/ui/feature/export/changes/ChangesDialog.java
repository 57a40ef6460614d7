package org.tintsmith.ui.feature.export.changes;

import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tintsmith.export.diff.BuildDiff;
import org.tintsmith.export.diff.DiffCard;
import org.tintsmith.export.diff.DiffRow;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Signal;

/** Each variant that a build would change, before and after. The editor stays usable behind it, and it follows the edits. */
final class ChangesDialog extends Dialog<ButtonType> {
    /** The list's padding and its scroll bar. */
    private static final int MARGINS = 28;

    private final ChangesController changes;
    private final ListView<DiffRow> list =
            Widgets.styled(Widgets.named(new ListView<>(), "change-list", "The changes, output by output"), "changes");
    private final Label summary = Widgets.styled(Widgets.paragraph(""), "name");

    private BuildDiff shown = BuildDiff.NONE;
    private int columns;

    ChangesDialog(Workbench window, ChangesController changes, Runnable build) {
        this.changes = changes;
        summary.setId("change-summary");
        list.setCellFactory(view -> new ChangeCell(window.model.jobs.workers(), window.model.options));
        VBox.setVgrow(list, Priority.ALWAYS);
        Node buildAll = Widgets.styled(
                new Action("Build these changes", () -> {
                            close();
                            build.run();
                        })
                        .enabledWhen(() -> !changes.forecast().diff().outputs().isEmpty(), changes.changed())
                        .button("Build"),
                "accent");

        Dialogs.setUp(this, window.stage, "What a build would change");
        setResizable(true);
        getDialogPane()
                .setContent(Widgets.styled(
                        new VBox(
                                12,
                                summary,
                                list,
                                Widgets.row(
                                        Widgets.caption(
                                                "What is on disk is on the left, and what a build would write on the right."),
                                        Widgets.spacer(),
                                        new Action("Close", this::close).button(),
                                        buildAll)),
                        "outputs"));
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        getDialogPane().getStyleClass().add("no-button-bar");
        setOnShown(event -> list.requestFocus());
        Signal.onChange(() -> changes.setWatched(isShowing()), showingProperty());
        Signal.onChange(this::refresh, changes.changed(), showingProperty(), list.widthProperty());
    }

    private void refresh() {
        BuildDiff diff = isShowing() ? changes.forecast().diff() : BuildDiff.NONE;
        String problem = changes.forecast().problem();
        summary.setText(
                !changes.isCurrent()
                        ? "Comparing…"
                        : problem.isEmpty()
                                ? Words.capitalised(diff.summary()) + "."
                                : "It cannot be built: " + problem);
        list.setOpacity(changes.isCurrent() ? 1 : 0.6);

        int fitting =
                Math.max(1, (int) (list.getWidth() - MARGINS + ChangeCell.GAP) / (DiffCard.WIDTH + ChangeCell.GAP));
        if (fitting != columns || !diff.equals(shown)) {
            shown = diff;
            columns = fitting;
            list.getItems()
                    .setAll(diff.outputs().stream()
                            .flatMap(output -> DiffRow.of(output, fitting, Integer.MAX_VALUE).stream())
                            .toList());
        }
    }
}
