package org.tintsmith.ui.feature.export.changes;

import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.diff.BuildDiff;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Signal;

/** The part of the Build button that counts the changes and opens them. It is there only while there are some. */
public final class ChangesButton {
    private static final Duration SETTLING = Duration.millis(600);

    private final Workbench window;
    private final ChangesController changes;
    private final Runnable build;
    private final Action show = new Action("What a build would change…", this::showDialog).key("Shortcut+Shift+B");
    private @Nullable ChangesDialog dialog;

    public ChangesButton(Workbench window, ChangesController changes, Runnable build) {
        this.window = window;
        this.changes = changes;
        this.build = build;
        refreshWhenSettled();
    }

    public Action action() {
        return show;
    }

    /** Joins the count to the left of the Build button. */
    public Node joinedTo(Control buildButton) {
        Button count = Widgets.styled(new Button(), "left-pill", "change-count");
        count.setId("changes");
        count.setMinWidth(Region.USE_PREF_SIZE);
        count.setMaxHeight(Double.MAX_VALUE);
        count.setOnAction(event -> show.run());
        Widgets.explain(count, count::getAccessibleText);
        Signal.follow(
                () -> {
                    BuildDiff diff = changes.forecast().diff();
                    boolean isShown = !diff.outputs().isEmpty();
                    count.setText(
                            diff.variantCount() > 0
                                    ? Words.count(diff.variantCount(), "change")
                                    : Words.count(diff.fileCount(), "file"));
                    count.setAccessibleText(Words.capitalised(diff.summary()) + ". Click to see them.");
                    count.pseudoClassStateChanged(PseudoClass.getPseudoClass("outdated"), !changes.isCurrent());
                    buildButton.pseudoClassStateChanged(PseudoClass.getPseudoClass("joined"), isShown);
                    Widgets.show(count, isShown);
                },
                changes.changed());
        HBox joined = new HBox(count, buildButton);
        joined.setMaxHeight(Region.USE_PREF_SIZE);
        return joined;
    }

    /** No work is done while a mouse button is down. Another program may have changed the built files while the window was behind. */
    private void refreshWhenSettled() {
        PauseTransition settling = new PauseTransition(SETTLING);
        Scene scene = window.stage.getScene();
        settling.setOnFinished(event -> {
            if (scene.getRoot().isPressed()) {
                settling.playFromStart();
            } else if (window.stage.isShowing()) {
                changes.refresh();
            }
        });
        Signal.follow(settling::playFromStart, changes.outdated());
        scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> changes.postpone());
        Signal.onChange(
                () -> {
                    if (window.stage.isFocused() && (dialog == null || !dialog.isShowing())) {
                        changes.outdate();
                    }
                },
                window.stage.focusedProperty());
    }

    private void showDialog() {
        if (dialog == null) {
            dialog = new ChangesDialog(window, changes, build);
        }
        dialog.show();
        dialog.getDialogPane().getScene().getWindow().requestFocus();
    }
}
