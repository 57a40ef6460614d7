package org.tintsmith.ui.canvas;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.tintsmith.sheet.Animation;
import org.tintsmith.ui.action.Actions;
import org.tintsmith.ui.action.ViewActions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewMode;

/** The controls below the canvas, which belong to the current view mode. */
public final class ModeBar extends StackPane {
    private final EditorModel model;
    private final Actions actions;
    private final Map<ViewMode, Node> bars = new EnumMap<>(ViewMode.class);

    public ModeBar(EditorModel model, Actions actions) {
        this.model = model;
        this.actions = actions;
        getStyleClass().add("mode-bar");
        Signal.follow(
                () -> getChildren().setAll(bars.computeIfAbsent(model.view.mode.get(), this::build)), model.view.mode);
    }

    private Node build(ViewMode mode) {
        ViewActions view = actions.view;
        return switch (mode) {
            case SPRITE ->
                Widgets.row(
                        view.play.iconButton(),
                        animations(),
                        view.pin.iconButton(),
                        view.onionSkin.iconButton(),
                        view.flash.iconButton(),
                        Widgets.spacer(),
                        tip("Hold O for the original"));
            case VARIANTS ->
                Widgets.row(
                        actions.sprite.selectAll.button("Select all"),
                        actions.file.contactSheet.button("Save as PNG…"),
                        Widgets.spacer(),
                        tip("Rows are the selected sprites"));
            case SHEET -> Widgets.row(view.flash.iconButton(), Widgets.spacer(), tip("Click a sprite to select it"));
            case HELD ->
                Widgets.row(
                        Widgets.segmented(
                                view.poses.stream().map(Action::button).toList()),
                        view.swing.iconButton(),
                        view.fist.iconButton(),
                        view.quadOutlines.iconButton(),
                        view.flash.iconButton(),
                        Widgets.spacer(),
                        tip("Drag to turn"));
        };
    }

    private Node animations() {
        record Option(int index, String name) {}
        Choice<Option> choice = new Choice<>("animation", "What to play", Option::name, option -> {
            model.view.animation.set(option.index());
            model.view.playing.set(true);
        });
        choice.setPrefWidth(150);
        Signal.follow(
                () -> {
                    List<Animation> all = model.sprites
                            .sheet()
                            .map(open -> open.sheet().animations())
                            .orElse(List.of());
                    List<Option> options = IntStream.range(-1, all.size())
                            .mapToObj(index -> new Option(
                                    index,
                                    index < 0 ? "Selection" : all.get(index).name()))
                            .toList();
                    choice.show(
                            options,
                            options.get(model.view.animation.get() < all.size() ? model.view.animation.get() + 1 : 0));
                },
                model.sprites.changed(),
                model.view.animation);
        return choice;
    }

    /** A tip that does not fit is hidden. */
    private static Label tip(String text) {
        Label tip = Widgets.styled(new Label(text), "muted", "hint");
        Signal.onChange(() -> tip.setVisible(tip.getWidth() >= tip.prefWidth(-1) - 1), tip.widthProperty());
        return tip;
    }
}
