package org.tintsmith.ui.tint;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.action.PresetActions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Swatch;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** The selected sprites' colours. Pointing at one lights up its texels, and a click hands it to the current step. */
final class SwatchPanel extends VBox {
    private static final int MAX_SHOWN = 192;

    private final EditorModel model;
    private final StepController controller;
    private final FlowPane pane = Widgets.styled(new FlowPane(), "swatches");
    private final List<Swatch> swatches = new ArrayList<>();

    SwatchPanel(EditorModel model, StepController controller, PresetActions actions) {
        this.model = model;
        this.controller = controller;
        getStyleClass().addAll("column", "divided");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.segmented(List.of(
                                        scope("Touch every colour", "All colours", false),
                                        scope("Touch only the chosen colours", "Only these", true))),
                                Widgets.spacer(),
                                new HBox(actions.pickColors.iconButton(), actions.loadPalette.iconButton())),
                        pane);
    }

    void show(Step step) {
        Set<Rgb> only = requireNonNullElse(step.only(), Set.of());
        // Chosen colours that these sprites lack are shown too, so that they can be let go.
        List<Rgb> colors = Stream.concat(controller.colors().stream(), only.stream())
                .distinct()
                .limit(MAX_SHOWN)
                .toList();
        Widgets.resize(pane, swatches, colors.size(), index -> swatch());
        for (int i = 0; i < colors.size(); i++) {
            Rgb color = colors.get(i);
            boolean chosen = step.tint() instanceof Tint.Replace replace
                    ? replace.colors().containsKey(controller.entering(color))
                    : only.contains(color);
            swatches.get(i).show(color, chosen);
            swatches.get(i).setId("swatch-" + color.hex().substring(1));
        }
    }

    private Node scope(String label, String text, boolean limited) {
        return new Action(label, () -> controller.limit(limited))
                .selectedWhen(
                        () -> model.presets.step().map(Step::only).isPresent() == limited, model.presets.changed())
                .button(text);
    }

    private Swatch swatch() {
        Swatch swatch = new Swatch(color -> {
            controller.pick(color);
            model.view.spotlight.set(Optional.empty());
        });
        Signal.onChange(
                () -> model.view.spotlight.set(
                        swatch.isHover() || swatch.isFocusVisible() ? Optional.of(swatch.color()) : Optional.empty()),
                swatch.hoverProperty(),
                swatch.focusVisibleProperty());
        return swatch;
    }
}
