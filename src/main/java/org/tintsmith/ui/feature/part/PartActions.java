package org.tintsmith.ui.feature.part;

import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The commands for parts and their paint. */
final class PartActions {
    final Action add;
    final Action find;
    final Action fromLayers;
    final Action moveUp;
    final Action moveDown;
    final Action delete;
    final Action separate;
    final Action copyPaint;
    final Action clearPaint;

    PartActions(
            SpriteSelection selection,
            PartSelection parts,
            ViewOptions options,
            PartController controller,
            PaintController paint) {
        UnaryOperator<Runnable> inPanel = effect -> () -> {
            options.inspector.set(PartFeature.PANEL);
            effect.run();
        };
        BooleanSupplier hasArt = () -> selection.lead().isPresent();
        add = new Action("New part", inPanel.apply(() -> {
                    controller.startNew();
                    options.tool.set(PartTool.ID);
                }))
                .icon(Icon.ADD)
                .enabledWhen(hasArt, selection.changed());
        find = new Action("Find parts", inPanel.apply(controller::find)).enabledWhen(hasArt, selection.changed());
        fromLayers = new Action("Parts from Aseprite layers", inPanel.apply(controller::addLayers))
                .enabledWhen(() -> !controller.layers().isEmpty(), selection.changed());
        moveUp = new Action(
                        "Move part up: where two parts share a colour, the upper one gets it",
                        () -> controller.move(-1))
                .icon(Icon.UP)
                .enabledWhen(() -> parts.index() > 0, parts.changed());
        moveDown = new Action("Move part down", () -> controller.move(1))
                .icon(Icon.DOWN)
                .enabledWhen(
                        () -> parts.index() >= 0 && parts.index() < parts.all().size() - 1, parts.changed());
        delete = new Action("Delete part", controller::delete)
                .icon(Icon.DELETE)
                .enabledWhen(() -> parts.current().isPresent(), parts.changed());
        separate = new Action("Give this sheet its own copy", controller::separate)
                .enabledWhen(
                        () -> controller
                                .sheets()
                                .filter(scope -> scope.listed().size() != 1)
                                .isPresent(),
                        parts.changed());
        copyPaint = new Action("Copy paint to the selected sprites", paint::copyToSelected)
                .enabledWhen(
                        () -> selection.sprites().size() > 1
                                && selection
                                        .lead()
                                        .filter(lead -> !lead.settings().paint().isEmpty())
                                        .isPresent(),
                        selection.changed());
        clearPaint = new Action("Clear paint from the selected sprites", paint::clearSelected)
                .enabledWhen(hasArt, selection.changed());
    }
}
