package org.tintsmith.ui.control;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Words;
import org.tintsmith.ui.model.Signal;

/** Any number of colours, a page of swatches at a time. It says so when there is more than one page. */
public final class SwatchGrid extends VBox {
    private static final int PAGE = 72;

    private final FlowPane pane = Widgets.styled(new FlowPane(), "swatches");
    private final List<SwatchButton> swatches = new ArrayList<>();
    private final Label range = Widgets.styled(new Label(), "muted", "hint");
    private final HBox pager = Widgets.row(
            range,
            Widgets.spacer(),
            new HBox(
                    new Action("Earlier colours", () -> turn(-1))
                            .icon(Icon.LEFT)
                            .iconButton(),
                    new Action("More colours", () -> turn(1)).icon(Icon.RIGHT).iconButton()));
    private final ObjectProperty<Optional<Rgb>> pointedAt = new SimpleObjectProperty<>(Optional.empty());
    private final IntConsumer clicked;
    private List<Rgb> colors = List.of();
    private IntPredicate chosen = index -> false;
    private int page;

    /** {@code clicked} is given a place in the list of colours. */
    public SwatchGrid(IntConsumer clicked) {
        this.clicked = clicked;
        getChildren().addAll(pane, pager);
        Widgets.show(Widgets.filledWhenShown(pager), false);
    }

    /** The colour under the pointer or the keyboard's focus. */
    public ReadOnlyObjectProperty<Optional<Rgb>> pointedAt() {
        return pointedAt;
    }

    public void show(List<Rgb> all, IntPredicate isChosen) {
        colors = all;
        chosen = isChosen;
        page = Math.min(page, pages() - 1);
        int first = page * PAGE;
        int count = Math.min(PAGE, all.size() - first);
        Widgets.resize(pane, swatches, count, this::swatch);
        for (int i = 0; i < count; i++) {
            swatches.get(i).show(all.get(first + i), isChosen.test(first + i));
            swatches.get(i).setId("swatch-" + all.get(first + i).hex().substring(1));
        }
        Widgets.show(pager, pages() > 1);
        range.setText(Words.count(first + 1L) + " to " + Words.count((long) first + count) + " of "
                + Words.count(all.size(), "colour"));
    }

    private int pages() {
        return Math.max(1, (colors.size() + PAGE - 1) / PAGE);
    }

    private void turn(int by) {
        page = Math.floorMod(page + by, pages());
        show(colors, chosen);
    }

    private SwatchButton swatch(int place) {
        SwatchButton swatch = new SwatchButton(color -> {
            clicked.accept(page * PAGE + place);
            pointedAt.set(Optional.empty());
        });
        Signal.onChange(
                () -> pointedAt.set(
                        swatch.isHover() || swatch.isFocusVisible() ? Optional.of(swatch.color()) : Optional.empty()),
                swatch.hoverProperty(),
                swatch.focusVisibleProperty());
        return swatch;
    }
}
