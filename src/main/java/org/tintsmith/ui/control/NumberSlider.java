package org.tintsmith.ui.control;

import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.tintsmith.ui.model.Signal;

/** A captioned slider over whole numbers, with a field beside it. It reports the user's moves, and not the model's. */
public final class NumberSlider extends HBox {
    private final Slider slider;
    private final Field field;
    private int shown;

    public NumberSlider(String id, String caption, int min, int max, IntConsumer changed) {
        String description = caption + ", from " + min + " to " + max;
        DoubleConsumer report = value -> {
            int whole = (int) Math.max(min, Math.min(max, Math.round(value)));
            if (whole != shown) {
                changed.accept(whole);
            }
        };
        slider = Widgets.named(new Slider(min, max, 0), id, description);
        slider.setBlockIncrement(Math.max(1, (max - min) / 64));
        field = Field.number(id + "-number", description, 1, report);
        Signal.onChange(() -> report.accept(slider.getValue()), slider.valueProperty());
        getStyleClass().addAll("row", "number-slider");
        getChildren().addAll(new Label(caption), Widgets.growing(slider), field);
        getChildren().get(0).getStyleClass().add("muted");
    }

    public void show(int value) {
        shown = value;
        if (Math.round(slider.getValue()) != value) {
            slider.setValue(value);
        }
        field.show(String.valueOf(value));
    }
}
