package org.tintsmith.ui.tint;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.SwatchGrid;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The selected sprites' colours. Pointing at one lights up its texels, and a click hands it to the current step. */
final class SwatchPanel extends VBox {
    private final PresetSelection presets;
    private final ArtColors art;
    private final StepController controller;
    private final SwatchGrid grid;
    private List<Rgb> colors = List.of();

    SwatchPanel(
            PresetSelection presets,
            ViewOptions options,
            ArtColors art,
            StepController controller,
            PresetActions actions) {
        this.presets = presets;
        this.art = art;
        this.controller = controller;
        grid = new SwatchGrid(index -> controller.pick(colors.get(index)));
        Signal.onChange(() -> options.spotlight.set(grid.pointedAt().get()), grid.pointedAt());
        getStyleClass().addAll("column", "divided");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.segmented(List.of(
                                        scope("Touch every colour", "All colours", false),
                                        scope("Touch only the chosen colours", "Only these", true))),
                                Widgets.spacer(),
                                actions.loadPalette.iconButton()),
                        grid);
    }

    void show(Step step) {
        Set<Rgb> only = requireNonNullElse(step.only(), Set.of());
        // Chosen colours that these sprites lack are shown too, so that they can be let go.
        colors = Stream.concat(art.colors().stream(), only.stream()).distinct().toList();
        grid.show(
                colors,
                index -> step.tint() instanceof Tint.Replace replace
                        ? replace.colors().containsKey(controller.entering(colors.get(index)))
                        : only.contains(colors.get(index)));
    }

    private Node scope(String label, String text, boolean limited) {
        return new Action(label, () -> controller.limit(limited))
                .selectedWhen(
                        () -> presets.step().map(step -> step.step().only()).isPresent() == limited, presets.changed())
                .button(text);
    }
}
