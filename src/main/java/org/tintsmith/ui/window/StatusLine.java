package org.tintsmith.ui.window;

import java.util.Optional;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Signal;

/** The texel under the pointer, the latest notice, the progress of work that takes a while, and the view's controls. */
final class StatusLine extends HBox {
    private static final Duration TICK = Duration.millis(150);
    private static final Duration NOTICE_TIME = Duration.seconds(12);

    /** A bar that moves by itself has the window drawn at every frame, which slows brief work on a machine with no GPU. */
    private static final int STILL_TICKS = 10;

    private final Jobs jobs;
    private final Label title = Widgets.styled(new Label(), "muted");
    private final ProgressBar bar = new ProgressBar(0);
    private final HBox progress;
    private int ticks;

    StatusLine(Workbench window, ObservableValue<String> readout) {
        jobs = window.model.jobs;
        Label texel = new Label();
        texel.setId("readout");
        texel.setMinWidth(USE_PREF_SIZE);
        texel.textProperty().bind(readout);
        Label notice = Widgets.styled(new Label(), "muted");
        notice.setId("notice");
        Widgets.explain(notice, notice::getText);
        notice.textProperty().bind(jobs.notice());
        progress = Widgets.row(
                title,
                bar,
                new Action("Cancel", () -> current().ifPresent(Jobs.Job::cancel))
                        .icon(Icon.CLOSE)
                        .iconButton());
        progress.setMinWidth(USE_PREF_SIZE);
        Widgets.show(Widgets.filledWhenShown(progress), false);
        getStyleClass().addAll("row", "status");
        getChildren().addAll(texel, Widgets.spacer(), notice, progress);
        getChildren().addAll(window.nodes(Workbench.Area.STATUS_LINE));
        getChildren().add(new ViewControls(window));

        PauseTransition fade = new PauseTransition(NOTICE_TIME);
        fade.setOnFinished(event -> jobs.notice().set(""));
        Signal.follow(
                () -> {
                    if (!jobs.notice().get().isEmpty()) {
                        fade.playFromStart();
                    }
                },
                jobs.notice());
        // Work that ends within one tick is never shown, so the bar does not flicker.
        Timeline ticker = new Timeline(new KeyFrame(TICK, event -> refresh()));
        ticker.setCycleCount(Timeline.INDEFINITE);
        Signal.follow(
                () -> {
                    if (jobs.running().isEmpty()) {
                        ticker.stop();
                        refresh();
                    } else {
                        ticker.play();
                    }
                },
                jobs.running());
    }

    private Optional<Jobs.Job> current() {
        return jobs.running().stream().findFirst();
    }

    private void refresh() {
        ticks = current().isPresent() ? ticks + 1 : 0;
        Widgets.show(progress, current().isPresent());
        title.setText(current().map(job -> job.title() + "…").orElse(""));
        bar.setProgress(current()
                .map(Jobs.Job::fraction)
                .filter(fraction -> fraction >= 0 || ticks > STILL_TICKS)
                .orElse(0.0));
    }
}
