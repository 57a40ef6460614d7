package org.tintsmith.ui.tint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Slider;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.ColorEditor;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Swatch;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** The controls of the current step. Whatever its op, one colour editor serves the colour that is in hand. */
final class StepEditor extends VBox {
    private static final int MAX_PALETTE_SWATCHES = 256;

    private final StepController controller;
    private final ColorEditor color = new ColorEditor(this::recolor);
    private final Slider amount = Widgets.named(new Slider(0, 255, 0), "amount", "How far to mix, from 0 to 255");
    private final Field amountField = Field.number("amount-number", "Amount, from 0 to 255", 1, this::setAmount);
    private final HBox amountRow = Widgets.row(Widgets.caption("Amount"), Widgets.growing(amount), amountField);
    private final RampEditor ramp;
    private final ReplaceTable table;
    private final FlowPane palette = Widgets.styled(new FlowPane(), "swatches");
    private final List<Swatch> paletteSwatches = new ArrayList<>();
    private Tint tint = Tint.NONE;

    StepEditor(StepController controller) {
        this.controller = controller;
        ramp = new RampEditor(controller, () -> show(tint));
        table = new ReplaceTable(controller);
        amount.setBlockIncrement(4);
        Signal.onChange(() -> setAmount(amount.getValue()), amount.valueProperty());
        getStyleClass().add("column");
        getChildren().addAll(ramp, table, color, palette, amountRow);
        Signal.onChange(this::showPalette, controller.palette());
    }

    void show(Tint shown) {
        tint = shown;
        Widgets.show(amountRow, shown instanceof Tint.Mix);
        Widgets.show(ramp, shown instanceof Tint.Ramp);
        Widgets.show(
                table,
                shown instanceof Tint.Replace replace && !replace.colors().isEmpty());
        Optional<Rgb> inHand = Optional.empty();
        if (shown instanceof Tint.PerChannel colored) {
            inHand = Optional.of(colored.color());
        } else if (shown instanceof Tint.Ramp stops) {
            inHand = Optional.of(ramp.show(stops));
        } else if (shown instanceof Tint.Replace replace) {
            inHand = table.show(replace);
        }
        if (shown instanceof Tint.Mix mix) {
            amount.setValue(mix.amount());
            amountField.show(String.valueOf(mix.amount()));
        }
        inHand.ifPresent(color::show);
        Widgets.show(color, inHand.isPresent());
        Widgets.show(palette, inHand.isPresent() && !paletteSwatches.isEmpty());
        Widgets.show(this, inHand.isPresent());
    }

    private void recolor(Rgb chosen) {
        if (tint instanceof Tint.PerChannel colored) {
            controller.adjust("Change colour", colored.withColor(chosen));
        } else if (tint instanceof Tint.Ramp) {
            controller.adjust("Change colour", ramp.withCurrentColor(chosen));
        } else if (tint instanceof Tint.Replace) {
            controller.adjust("Change colour", table.withCurrentColor(chosen));
        }
    }

    private void setAmount(double value) {
        int level = (int) Math.max(0, Math.min(255, Math.round(value)));
        if (tint instanceof Tint.Mix mix && level != mix.amount()) {
            controller.adjust("Change amount", Tint.mix(mix.color(), level));
        }
    }

    private void showPalette() {
        List<Rgb> colors = controller.palette().get();
        Widgets.resize(
                palette,
                paletteSwatches,
                Math.min(MAX_PALETTE_SWATCHES, colors.size()),
                index -> new Swatch(this::recolor));
        for (int i = 0; i < paletteSwatches.size(); i++) {
            paletteSwatches.get(i).show(colors.get(i), false);
        }
        show(tint);
    }
}
