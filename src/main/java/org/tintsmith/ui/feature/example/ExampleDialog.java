package org.tintsmith.ui.feature.example;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.NumberSlider;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.file.FileKinds;
import org.tintsmith.ui.model.Signal;

/** The examples on the left, and on the right the whole sheet as they would recolour it. */
final class ExampleDialog {
    private final Workbench window;
    private final ExampleSession session;
    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final ButtonType keep;
    private final VBox cards = Widgets.column();
    private final Label advice =
            Widgets.paragraph("Recolour one of these sprites in your own editor, and save it as a new file."
                    + " Then choose that file, or drop it here, and the rest follow.");
    private final ButtonBase choose;
    private final Label problem = Widgets.styled(Widgets.hint(""), "warning");
    private final NumberSlider reach;
    private final Label verdict = Widgets.hint("");
    private final TrialList set;
    private List<ChosenExample> shown = List.of();

    /** {@code accept} is the text of the button that keeps the result. */
    ExampleDialog(Workbench window, Prompts prompts, ExampleSession session, String accept) {
        this.window = window;
        this.session = session;
        keep = new ButtonType(accept, ButtonBar.ButtonData.OK_DONE);
        choose = new Action(
                        "Choose a recoloured copy…",
                        () -> prompts.chooseFiles("Choose a recoloured copy", FileKinds.sheetsAnd())
                                .forEach(session::addFile))
                .icon(Icon.ADD_SHEET)
                .button();
        choose.setMaxWidth(Double.MAX_VALUE);
        reach = new NumberSlider("example-reach", "Reach", 0, 100, session::setReach);
        set = new TrialList(window.model.tinting, window.model.options);
        problem.setId("example-problem");
        verdict.setId("learned");
    }

    void show(Runnable accepted) {
        Dialogs.setUpModal(dialog, window.stage, "Recolour from an example");
        ScrollPane examples = Widgets.scrolling(Widgets.column(advice, cards, choose, problem));
        VBox.setVgrow(examples, Priority.ALWAYS);
        HBox content = Widgets.styled(
                new HBox(
                        Widgets.styled(
                                Widgets.column(Widgets.heading("EXAMPLES"), examples, reach, verdict), "examples"),
                        Widgets.growing(set)),
                "harvest",
                "example-dialog");
        content.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        content.setOnDragDropped(event -> {
            event.getDragboard().getFiles().forEach(file -> session.addFile(file.toPath()));
            event.setDropCompleted(true);
        });
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(keep, ButtonType.CANCEL);
        dialog.setResizable(true);
        Signal.follow(this::refresh, session.changed());
        InvalidationListener repaint = source -> refresh();
        window.model.tinting.changed().addListener(repaint);
        dialog.setOnHidden(event -> {
            window.model.tinting.changed().removeListener(repaint);
            session.close();
            if (keep.equals(dialog.getResult())) {
                accepted.run();
            }
        });
        dialog.show();
    }

    private void refresh() {
        if (!session.examples().equals(shown)) {
            shown = session.examples();
            // From the list, Enter keeps the result.
            set.requestFocus();
            cards.getChildren()
                    .setAll(shown.stream()
                            .map(example -> new ExampleCard(example, session, window.model.options))
                            .toList());
        }
        Widgets.show(advice, shown.isEmpty());
        Widgets.show(cards, !shown.isEmpty());
        choose.setText(shown.isEmpty() ? "Choose a recoloured copy…" : "Add another example…");
        choose.getStyleClass().remove("accent");
        if (shown.isEmpty()) {
            choose.getStyleClass().add("accent");
        }
        problem.setText(session.problem());
        reach.show(session.reach());
        Widgets.show(
                reach, session.tint() instanceof Tint.Example && !session.tint().isIdentity());
        verdict.setText(session.isBusy() ? "Learning…" : shown.isEmpty() ? "" : describe(session.tint()));
        dialog.getDialogPane().lookupButton(keep).setDisable(shown.isEmpty() || session.isBusy());
        set.show(session.trial(), session.recipe());
    }

    private static String describe(Tint tint) {
        if (tint.isIdentity()) {
            return "The copy has the same colours so far.";
        }
        return tint instanceof Tint.Example example
                ? "Exact on " + Words.count(example.colors().size(), "colour")
                        + ". Raise the reach if shades are left behind, and lower it if too much changes."
                : "One " + tint.op() + " explains it, and covers every colour.";
    }
}
