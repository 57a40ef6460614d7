package org.tintsmith.ui.feature.tint;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;

/** Pairs of colours, such as a replace step's. One pair at a time is edited. */
final class ColorPairControls extends FieldControls<Map<Rgb, Rgb>> {
    /** A learned table can have thousands of pairs. The current one is always among those shown. */
    private static final int MAX_SHOWN = 60;

    private final FlowPane pane = Widgets.styled(new FlowPane(), "swatches");
    private final List<Pair> pairs = new ArrayList<>();
    private final Label caption = Widgets.styled(new Label(), "muted");
    private Map<Rgb, Rgb> table = Map.of();

    private final class Pair extends Button {
        private final Region from = Widgets.styled(new Region(), "patch");
        private final Region to = Widgets.styled(new Region(), "patch");
        private Rgb source = Rgb.BLACK;

        Pair() {
            getStyleClass().setAll("swatch");
            setGraphic(new HBox(from, Icon.RIGHT.node(), to));
            setOnAction(event -> controller.editSwap(source));
            Widgets.explain(this, this::getAccessibleText);
        }

        void show(Rgb shown, boolean current) {
            source = shown;
            Rgb target = table.getOrDefault(shown, shown);
            from.setBackground(Background.fill(Widgets.color(shown)));
            to.setBackground(Background.fill(Widgets.color(target)));
            setAccessibleText(shown + " becomes " + target);
            pseudoClassStateChanged(Widgets.CHOSEN, current);
        }
    }

    ColorPairControls(StepController controller, OpType op, TintField field) {
        super(controller, op, field);
        getChildren()
                .addAll(
                        pane,
                        Widgets.row(
                                caption,
                                Widgets.spacer(),
                                new Action("Remove this swap", this::removeCurrent)
                                        .icon(Icon.DELETE)
                                        .iconButton()));
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        table = valueIn(tint);
        Optional<Rgb> current = current();
        List<Rgb> shown = Stream.concat(table.keySet().stream().limit(MAX_SHOWN), current.stream())
                .distinct()
                .toList();
        Widgets.resize(pane, pairs, shown.size(), index -> new Pair());
        for (int i = 0; i < shown.size(); i++) {
            pairs.get(i).show(shown.get(i), current.equals(Optional.of(shown.get(i))));
        }
        caption.setText(current.map(from -> from + " becomes:"
                        + (table.size() > shown.size()
                                ? "  (" + shown.size() + " of " + Words.count(table.size()) + " shown)"
                                : ""))
                .orElse("No colour is swapped yet."));
        return current.map(table::get);
    }

    @Override
    String summary(Tint tint) {
        return Words.count(valueIn(tint).size(), "swap");
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return List.copyOf(valueIn(tint).values());
    }

    @Override
    void recolor(Rgb color) {
        adjust("Change colour", atCurrent((copy, from) -> copy.replace(from, color)));
    }

    private void removeCurrent() {
        edit("Remove swap", atCurrent(Map::remove));
    }

    private UnaryOperator<Map<Rgb, Rgb>> atCurrent(BiConsumer<Map<Rgb, Rgb>, Rgb> change) {
        Optional<Rgb> source = current();
        return old -> {
            Map<Rgb, Rgb> copy = new LinkedHashMap<>(old);
            source.ifPresent(from -> change.accept(copy, from));
            return copy;
        };
    }

    private Optional<Rgb> current() {
        return controller
                .editedSwap()
                .filter(table::containsKey)
                .or(() -> table.keySet().stream().findFirst());
    }
}
