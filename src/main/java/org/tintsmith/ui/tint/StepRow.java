package org.tintsmith.ui.tint;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Widgets;

/** One line of the list of steps: a sample of its colours, its op, and a summary. */
final class StepRow extends HBox {
    private final Region sample = Widgets.styled(new Region(), "sample");
    private final Choice<Op> op;
    private final Label summary = Widgets.styled(new Label(), "muted");

    StepRow(int index, Runnable select, Consumer<Op> opChosen) {
        op = new Choice<>("op-" + index, "The step's op", Op::label, chosen -> {
            select.run();
            opChosen.accept(chosen);
        });
        setId("step-" + index);
        getStyleClass().addAll("row", "step");
        getChildren().addAll(sample, op, summary);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> select.run());
    }

    void show(Step step, boolean current) {
        Tint tint = step.tint();
        op.show(List.of(Op.values()), Op.of(tint).orElse(null));
        op.setPromptText("Unknown");
        // The list is one stop for Tab, which then goes on into the current step's editor.
        op.setFocusTraversable(current);
        sample.setBackground(Background.fill(paint(tint)));
        Set<Rgb> only = step.only();
        summary.setText(Stream.of(describe(tint), only == null ? "" : "on " + Words.count(only.size(), "colour"))
                .filter(part -> !part.isEmpty())
                .collect(joining(" ")));
        pseudoClassStateChanged(Widgets.CHOSEN, current);
        pseudoClassStateChanged(Styles.STATE_DANGER, tint instanceof Tint.Unknown);
    }

    private static String describe(Tint tint) {
        if (tint instanceof Tint.PerChannel colored) {
            return colored.color() + (tint instanceof Tint.Mix mix ? " by " + mix.amount() : "");
        } else if (tint instanceof Tint.Replace replace) {
            return Words.count(replace.colors().size(), "swap");
        } else if (tint instanceof Tint.Ramp ramp) {
            return Words.count(ramp.stops().size(), "stop");
        }
        return tint instanceof Tint.Unknown ? "\"" + tint.op() + "\"" : "";
    }

    private static Paint paint(Tint tint) {
        List<Rgb> colors = List.of();
        if (tint instanceof Tint.PerChannel colored) {
            colors = List.of(colored.color());
        } else if (tint instanceof Tint.Replace replace) {
            colors = List.copyOf(replace.colors().values());
        } else if (tint instanceof Tint.Ramp ramp) {
            colors = ramp.stops().stream().map(Tint.Ramp.Stop::color).toList();
        }
        int count = Math.min(8, colors.size());
        List<Stop> stops = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            stops.add(new Stop(
                    (double) i / Math.max(1, count - 1), Widgets.color(colors.get(i * colors.size() / count))));
        }
        return new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops);
    }
}
