package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.HBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.SwatchGrid;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** The palette that a snap moves colours to. One colour at a time is edited. */
final class SnapControls extends OpControls {
    private final SwatchGrid swatches = new SwatchGrid(this::choose);
    private final Action remove;
    private final Signal shown = new Signal();
    private List<Rgb> palette = List.of(Rgb.BLACK);
    private int current;

    SnapControls(StepController controller) {
        super(controller);
        remove = new Action("Remove the colour", () -> set("Remove colour", Lists.removed(palette, current)))
                .icon(Icon.DELETE)
                .enabledWhen(() -> palette.size() > 1, shown);
        Action add = new Action("Add a colour", () -> {
                    set("Add colour", Lists.inserted(palette, current, palette.get(current)));
                    choose(current + 1);
                })
                .icon(Icon.ADD)
                .enabledWhen(() -> palette.size() < Tint.Snap.MAX_COLORS, shown);
        getChildren()
                .addAll(
                        Widgets.row(
                                new Action(
                                                "Take the colours of a palette file",
                                                () -> controller.loadPalette(colors -> new Tint.Snap(colors)))
                                        .button("Palette…"),
                                new Action(
                                                "Take the commonest colours of the selected sprites",
                                                () -> set("Take palette", controller.commonestColors()))
                                        .button("From sprites"),
                                Widgets.spacer(),
                                new HBox(add.iconButton(), remove.iconButton())),
                        swatches);
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        palette = ((Tint.Snap) tint).palette();
        current = Math.min(current, palette.size() - 1);
        swatches.show(palette, index -> index == current);
        shown.fire();
        return Optional.of(palette.get(current));
    }

    @Override
    Tint withColor(Tint tint, Rgb color) {
        return new Tint.Snap(Lists.replaced(palette, current, color));
    }

    @Override
    String summary(Tint tint) {
        return "to " + Words.count(chip(tint).size(), "colour");
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return ((Tint.Snap) tint).palette();
    }

    private void choose(int index) {
        current = index;
        controller.editedColorChosen().fire();
    }

    private void set(String label, List<Rgb> colors) {
        if (!colors.isEmpty()) {
            controller.setTint(label, new Tint.Snap(colors));
        }
    }
}
