package org.tintsmith.ui.feature.tint;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.SwatchGrid;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/**
 * What the current step touches. For a step that goes by colour, it has the selected sprites' colours: pointing at one
 * lights up its texels, and a click hands it to the step.
 */
final class SwatchPanel extends VBox {
    private final ArtColors art;
    private final StepController controller;
    private final StepScope scope;
    private final SwatchGrid grid;
    private List<Rgb> colors = List.of();

    SwatchPanel(StepScope scope, ViewOptions options, ArtColors art, StepController controller, PresetActions actions) {
        this.scope = scope;
        this.art = art;
        this.controller = controller;
        grid = new SwatchGrid(index -> controller.pick(colors.get(index)));
        Signal.onChange(() -> options.spotlight.set(grid.pointedAt().get()), grid.pointedAt());
        getStyleClass().add("column");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.caption("On"),
                                Widgets.growing(scope),
                                More.rare(actions.loadPalette.iconButton())),
                        grid);
    }

    void show(RecipeStep step) {
        scope.show(step);
        Set<Rgb> only = requireNonNullElse(step.step().only(), Set.of());
        boolean byColor = step.step().only() != null || step.tint() instanceof Tint.Replace;
        // Chosen colours that these sprites lack are shown too, so that they can be removed.
        colors = byColor
                ? Stream.concat(art.colors().stream(), only.stream()).distinct().toList()
                : List.of();
        grid.show(
                colors,
                index -> step.tint() instanceof Tint.Replace replace
                        ? replace.colors().containsKey(controller.entering(colors.get(index)))
                        : only.contains(colors.get(index)));
        Widgets.show(grid, byColor);
    }
}
