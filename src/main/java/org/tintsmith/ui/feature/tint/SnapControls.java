package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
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
        remove = new Action(
                        "Remove the colour",
                        () -> controller.edit("Remove colour", Tint.Snap.class, atCurrent(Lists::removed)))
                .icon(Icon.DELETE)
                .enabledWhen(() -> palette.size() > 1, shown);
        Action add = new Action("Add a colour", () -> {
                    controller.edit(
                            "Add colour",
                            Tint.Snap.class,
                            atCurrent((colors, index) -> Lists.inserted(colors, index, colors.get(index))));
                    choose(current + 1);
                })
                .icon(Icon.ADD)
                .enabledWhen(() -> palette.size() < Tint.Snap.MAX_COLORS, shown);
        getChildren()
                .addAll(
                        Widgets.row(
                                new Action(
                                                "Take the colours of a palette file",
                                                () -> controller.loadPalette(
                                                        Tint.Snap.class, (old, colors) -> new Tint.Snap(colors)))
                                        .button("Palette…"),
                                new Action("Take the commonest colours of the selected sprites", this::takeFromSprites)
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
    void recolor(Rgb color) {
        controller.adjust(
                "Change colour", Tint.Snap.class, atCurrent((colors, index) -> Lists.replaced(colors, index, color)));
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

    private void takeFromSprites() {
        List<Rgb> colors = controller.commonestColors();
        if (!colors.isEmpty()) {
            controller.edit("Take palette", Tint.Snap.class, old -> new Tint.Snap(colors));
        }
    }

    /** A change at the current colour, which does nothing if it would leave too few colours or too many. */
    private Function<Tint.Snap, Tint> atCurrent(BiFunction<List<Rgb>, Integer, List<Rgb>> change) {
        int index = current;
        return old -> {
            List<Rgb> colors = index < old.palette().size() ? change.apply(old.palette(), index) : List.of();
            return colors.isEmpty() || colors.size() > Tint.Snap.MAX_COLORS ? old : new Tint.Snap(colors);
        };
    }
}
