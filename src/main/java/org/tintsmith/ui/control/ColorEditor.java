package org.tintsmith.ui.control;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.render.Pen;
import org.tintsmith.ui.model.Signal;

/** An inline colour control: a square for saturation and value, a hue slider, and numbers. It reports every move. */
public final class ColorEditor extends VBox {
    private static final double KEY_STEP = 0.02;

    private final Consumer<Rgb> changed;
    private final PixelCanvas square = new PixelCanvas(this::paintSquare);
    private final Slider hue = Widgets.styled(new Slider(0, 360, 0), "hue");
    private final Field hex = new Field("hex", "Colour as hex", text -> choose(Rgb.parse(text)));
    private final List<Field> levels = IntStream.range(0, 3)
            .mapToObj(channel -> Field.number(
                    "rgb-" + channel,
                    List.of("Red", "Green", "Blue").get(channel) + ", from 0 to 255",
                    1,
                    level -> setLevel(channel, level)))
            .toList();
    private final List<Field> coordinates = List.of(
            Field.number("hsv-0", "Hue, in degrees", 1, hue::setValue),
            Field.number("hsv-1", "Saturation, in percent", 1, percent -> move(percent / 100, this.value)),
            Field.number("hsv-2", "Value, in percent", 1, percent -> move(this.saturation, percent / 100)));
    private double saturation;
    private double value;
    private Rgb color = Rgb.BLACK;
    private boolean showingModel;

    public ColorEditor(Consumer<Rgb> changed) {
        this.changed = changed;
        StackPane frame = Widgets.styled(new StackPane(square), "color-square");
        Widgets.named(frame, "color-square", "Saturation and value").setFocusTraversable(true);
        square.setOnMousePressed(event -> {
            frame.requestFocus();
            pointAt(event);
        });
        square.setOnMouseDragged(this::pointAt);
        frame.setOnKeyPressed(event -> Arrows.of(event)
                .ifPresent(step -> move(saturation + step.x() * KEY_STEP, value - step.y() * KEY_STEP)));
        Widgets.named(hue, "hue", "Hue").setBlockIncrement(3);
        Signal.onChange(() -> move(saturation, value), hue.valueProperty());
        hex.getStyleClass().add("hex");
        showNumbers();
        HBox numbers = Widgets.styled(Widgets.row(Widgets.caption("HSV")), "color-numbers");
        numbers.getChildren().addAll(coordinates);
        numbers.getChildren().addAll(Widgets.spacer(), Widgets.caption("RGB"));
        numbers.getChildren().addAll(levels);
        getStyleClass().add("column");
        getChildren()
                .addAll(frame, Widgets.row(Widgets.growing(hue), hex), More.rare(Widgets.filledWhenShown(numbers)));
    }

    /** Grey has no hue and black no saturation, so for those the controls keep their last values. */
    public void show(Rgb shown) {
        if (shown.equals(color)) {
            return;
        }
        color = shown;
        Color hsb = Widgets.color(shown);
        value = hsb.getBrightness();
        saturation = value == 0 ? saturation : hsb.getSaturation();
        showingModel = true;
        hue.setValue(hsb.getSaturation() == 0 ? hue.getValue() : hsb.getHue());
        showingModel = false;
        showNumbers();
        square.repaint();
    }

    private void showNumbers() {
        hex.show(color.hex());
        double[] hsv = {hue.getValue(), saturation * 100, value * 100};
        int[] rgb = {color.red(), color.green(), color.blue()};
        for (int i = 0; i < 3; i++) {
            coordinates.get(i).show(String.valueOf(Math.round(hsv[i])));
            levels.get(i).show(String.valueOf(rgb[i]));
        }
    }

    private void setLevel(int channel, double level) {
        int shift = 16 - 8 * channel;
        choose(Rgb.of((color.packed() & ~(0xff << shift))
                | (int) Math.max(0, Math.min(255, Math.round(level))) << shift));
    }

    private void choose(Rgb typed) {
        show(typed);
        changed.accept(typed);
    }

    private void pointAt(MouseEvent event) {
        move(event.getX() / square.getWidth(), 1 - event.getY() / square.getHeight());
    }

    private void move(double newSaturation, double newValue) {
        if (showingModel) {
            return;
        }
        saturation = Math.max(0, Math.min(1, newSaturation));
        value = Math.max(0, Math.min(1, newValue));
        color = rgb(saturation, value);
        showNumbers();
        square.repaint();
        changed.accept(color);
    }

    private Rgb rgb(double atSaturation, double atValue) {
        Color hsb = Color.hsb(hue.getValue(), atSaturation, atValue);
        return new Rgb((int) Math.round(hsb.getRed() * 255), (int) Math.round(hsb.getGreen() * 255), (int)
                Math.round(hsb.getBlue() * 255));
    }

    private void paintSquare(Pen pen) {
        PixelBuffer frame = pen.frame();
        int[] brightest = new int[frame.width()];
        Arrays.setAll(brightest, x -> rgb((x + 0.5) / frame.width(), 1).packed());
        for (int y = 0; y < frame.height(); y++) {
            int shadow = (255 * y / frame.height()) << 24;
            for (int x = 0; x < frame.width(); x++) {
                frame.set(x, y, Argb.over(shadow, brightest[x]));
            }
        }
        pen.marker(Pen.Marker.RING, new Point(saturation * frame.width(), (1 - value) * frame.height()), 6, 0xffffffff);
    }
}
