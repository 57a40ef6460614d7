package org.tintsmith.ui.feature.tint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.Ramps;
import org.tintsmith.recipe.TintField;
import org.tintsmith.render.Pen;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Tint;
import org.tintsmith.tint.Tint.Ramp;
import org.tintsmith.tint.Tint.Ramp.Stop;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Keys;
import org.tintsmith.ui.control.MaterialButton;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.SwatchButton;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** A ramp from luma 0 to 255 with a stop to drag below it for each colour. A click on the ramp adds a stop. */
final class RampControls extends FieldControls<List<Stop>> {
    private static final double STOP_WIDTH = 14;

    private final PixelCanvas bar = new PixelCanvas(this::paint);
    private final Pane track = Widgets.styled(new Pane(), "ramp-track");
    private final List<SwatchButton> handles = new ArrayList<>();
    private final Field position = Field.number(
            "stop-at", "The shade that takes this colour, from 0 for the darkest to 255", 1, this::moveCurrent);
    private final CheckBox eachSprite = Widgets.named(
            new CheckBox("Fit each sprite"),
            "fit-each-sprite",
            "Span each sprite's own shades, so that pale and dark sprites come out alike. An animation's frames share one fit");
    private final Node fit;

    private Ramp ramp = Material.GOLD.ramp();
    private int current;

    RampControls(StepController controller, OpType op, TintField field) {
        super(controller, op, field);
        Widgets.named(
                        bar,
                        "ramp",
                        "Dark shades take the colours on the left, and light ones those on the right. Click to add a colour")
                .setPrefHeight(22);
        bar.setMinHeight(22);
        bar.setOnMouseClicked(event -> addStop(lumaAt(event.getSceneX())));
        VBox.setMargin(bar, new Insets(0, STOP_WIDTH / 2, 0, STOP_WIDTH / 2));
        eachSprite.setOnAction(event -> controller.fitEachSprite(eachSprite.isSelected()));
        fit = new Action("Fit the ramp to the brightness of what it touches", controller::fitRamp).button("Fit");
        Node colors = new MaterialButton(
                "material",
                "Material…",
                "Take the colours of a material",
                material -> edit(
                        "Change ramp",
                        stops -> Ramps.recolored(new Ramp(stops), material.colors())
                                .stops()));
        Node fromFile = new Action("Take the colours of a palette or a picture…", controller::loadRamp)
                .icon(Icon.OPEN)
                .iconButton();

        getChildren()
                .addAll(
                        new VBox(bar, track),
                        Widgets.row(
                                colors,
                                fromFile,
                                fit,
                                Widgets.spacer(),
                                More.rare(position),
                                new HBox(
                                        new Action("Add a stop", () -> addStop(Ramps.placeBeside(ramp, current)))
                                                .icon(Icon.ADD)
                                                .iconButton(),
                                        new Action("Remove the stop", this::removeStop)
                                                .icon(Icon.DELETE)
                                                .iconButton())),
                        More.rare(eachSprite));
        Signal.onChange(this::placeHandles, track.widthProperty());
    }

    @Override
    Optional<Rgb> show(Tint tint) {
        Ramp shown = new Ramp(valueIn(tint));
        ramp = shown;
        current = Math.min(current, shown.stops().size() - 1);
        Widgets.resize(track, handles, shown.stops().size(), this::handle);
        placeHandles();
        position.show(String.valueOf(shown.stops().get(current).at()));
        bar.repaint();
        eachSprite.setSelected(controller.fitsEachSprite());
        Widgets.show(fit, !eachSprite.isSelected());
        return Optional.of(shown.stops().get(current).color());
    }

    @Override
    List<Rgb> chip(Tint tint) {
        return valueIn(tint).stream().map(Stop::color).toList();
    }

    @Override
    void recolor(Rgb color) {
        adjust(
                "Change colour",
                atCurrent((old, index) -> new Ramp(Lists.replaced(
                        old.stops(), index, new Stop(old.stops().get(index).at(), color)))));
    }

    /** A change of the current stop, which does nothing if the ramp has lost that stop by the time it is made. */
    private UnaryOperator<List<Stop>> atCurrent(BiFunction<Ramp, Integer, Ramp> change) {
        int index = current;
        return stops ->
                index < stops.size() ? change.apply(new Ramp(stops), index).stops() : stops;
    }

    private SwatchButton handle(int index) {
        SwatchButton handle = Widgets.styled(new SwatchButton(color -> choose(index)), "stop");
        handle.setId("stop-" + index);
        handle.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> choose(index));
        handle.setOnMouseDragged(event -> moveCurrent(lumaAt(event.getSceneX())));
        // A filter, since a button would also take the arrows as a move of the focus.
        handle.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (Keys.isDelete(event)) {
                event.consume();
                choose(index);
                removeStop();
                handles.get(current).requestFocus();
            }
            Arrows.of(event).ifPresent(step -> {
                choose(index);
                moveCurrent(ramp.stops().get(index).at() + step.x() * (event.isShiftDown() ? 10 : 1));
            });
        });
        return handle;
    }

    private void choose(int index) {
        current = index;
        controller.editedColorChosen().fire();
    }

    private void moveCurrent(double at) {
        adjust("Move stop", atCurrent((old, index) -> Ramps.moved(old, index, (int) Math.round(at))));
    }

    private void addStop(int at) {
        edit("Add stop", stops -> Ramps.withStopAt(new Ramp(stops), at).stops());
        choose((int) ramp.stops().stream().filter(stop -> stop.at() < at).count());
    }

    private void removeStop() {
        edit("Remove stop", atCurrent(Ramps::withoutStop));
    }

    private int lumaAt(double sceneX) {
        return (int) Math.max(
                0, Math.min(255, Math.round(bar.sceneToLocal(sceneX, 0).getX() / bar.getWidth() * 255)));
    }

    private void placeHandles() {
        for (int i = 0; i < handles.size(); i++) {
            Stop stop = ramp.stops().get(i);
            handles.get(i).show(stop.color(), i == current);
            handles.get(i).relocate(Math.rint(stop.at() / 255.0 * (track.getWidth() - STOP_WIDTH)), 2);
        }
    }

    private void paint(Pen pen) {
        PixelBuffer frame = pen.frame();
        for (int x = 0; x < frame.width(); x++) {
            pen.fill(
                    new Rect(x, 0, 1, frame.height()),
                    Argb.ALPHA_MASK | ramp.colorAt(x * 256 / frame.width()).packed());
        }
    }
}
