package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.scene.layout.HBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.SwatchGrid;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** A list of colours, such as the one that a snap moves colours to. One colour at a time is edited. */
final class PaletteControls extends FieldControls<List<Rgb>> {
    private final SwatchGrid swatches = new SwatchGrid(this::choose);
    private final Action remove;
    private final Signal shown = new Signal();
    private List<Rgb> palette = List.of(Rgb.BLACK);
    private int current;

    PaletteControls(StepController controller, OpType op, TintField field) {
        super(controller, op, field);
        remove = new Action("Remove the colour", () -> edit("Remove colour", atCurrent(Lists::removed)))
                .icon(Icon.DELETE)
                .enabledWhen(() -> palette.size() > 1, shown);
        Action add = new Action("Add a colour", () -> {
                    edit("Add colour", atCurrent((colors, index) -> Lists.inserted(colors, index, colors.get(index))));
                    choose(current + 1);
                })
                .icon(Icon.ADD)
                .enabledWhen(() -> palette.size() < Tint.Snap.MAX_COLORS, shown);
        getChildren()
                .addAll(
                        Widgets.row(
                                new Action(
                                                "Take the colours of a palette file",
                                                () -> loadPalette((old, colors) -> colors))
                                        .button("Palette…"),
                                new Action("Take the commonest colours of the selected sprites", this::takeFromSprites)
                                        .button("From sprites"),
                                Widgets.spacer(),
                                new HBox(add.iconButton(), remove.iconButton())),
                        swatches);
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        palette = valueIn(tint);
        current = Math.min(current, palette.size() - 1);
        swatches.show(palette, index -> index == current);
        shown.fire();
        return Optional.of(palette.get(current));
    }

    @Override
    void recolor(Rgb color) {
        adjust("Change colour", atCurrent((colors, index) -> Lists.replaced(colors, index, color)));
    }

    @Override
    String summary(Tint tint) {
        return "to " + Words.count(chip(tint).size(), "colour");
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return valueIn(tint);
    }

    private void choose(int index) {
        current = index;
        controller.editedColorChosen().fire();
    }

    private void takeFromSprites() {
        List<Rgb> colors = controller.commonestColors();
        if (!colors.isEmpty()) {
            edit("Take palette", old -> colors);
        }
    }

    /** A change at the current colour, which does nothing if it would leave too few colours or too many. */
    private UnaryOperator<List<Rgb>> atCurrent(BiFunction<List<Rgb>, Integer, List<Rgb>> change) {
        int index = current;
        return old -> {
            List<Rgb> colors = index < old.size() ? change.apply(old, index) : List.of();
            return colors.isEmpty() || colors.size() > Tint.Snap.MAX_COLORS ? old : colors;
        };
    }
}
