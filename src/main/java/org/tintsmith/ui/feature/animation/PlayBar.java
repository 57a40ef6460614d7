package org.tintsmith.ui.feature.animation;

import java.util.List;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.sheet.Animation;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Playback;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/**
 * Play, a scrubber with its frame count, and a drop-down of the sheet's animations, where one is named and timed. It takes
 * no room where nothing plays.
 */
final class PlayBar extends HBox {
    private final AnimationController controller;
    private final Playback playback;
    private final Slider scrubber = Widgets.named(new Slider(0, 1, 0), "scrubber", "The frame");
    private final Label count = Widgets.styled(Widgets.caption(""), "hint", "frame-count");
    private final Button chooser = Widgets.named(
            new Button("", Icon.DOWN.node()), "animation", "Choose an animation, or name these frames as one");
    private final List<Node> transport;
    private boolean showingModel;

    PlayBar(AnimationController controller, ViewOptions options, Action play) {
        this.controller = controller;
        playback = controller.playback();
        count.setId("frame-count");
        scrubber.setBlockIncrement(1);
        chooser.setMnemonicParsing(false);
        chooser.setContentDisplay(ContentDisplay.RIGHT);
        chooser.getStyleClass().addAll("flat", "animation");
        chooser.setOnAction(event -> Widgets.popUp(chooser, menu(options)));
        Signal.onChange(
                () -> {
                    if (!showingModel && Math.round(scrubber.getValue()) != playback.place()) {
                        playback.scrubTo((int) Math.round(scrubber.getValue()));
                    }
                },
                scrubber.valueProperty());
        getStyleClass().addAll("row", "play-bar");
        Node playButton = play.iconButton();
        transport = List.of(playButton, scrubber, count);
        getChildren().addAll(playButton, chooser, scrubber, count);
        Widgets.show(Widgets.filledWhenShown(this), false);
        Signal.follow(this::showWhatPlays, playback.changed(), options.playing, sceneProperty());
        Signal.follow(this::refresh, playback.changed(), playback.ticked(), options.playing, sceneProperty());
    }

    private void refresh() {
        Optional<Animation> animation = playback.animation().filter(shown -> getScene() != null);
        int frames = animation.map(shown -> shown.steps().size()).orElse(1);
        showingModel = true;
        scrubber.setMax(Math.max(1, frames - 1));
        if (!scrubber.isValueChanging()) {
            scrubber.setValue(animation.isPresent() ? playback.place() : 0);
        }
        showingModel = false;
        count.setText(
                animation.map(shown -> (playback.place() + 1) + " / " + frames).orElse(""));
    }

    private void showWhatPlays() {
        if (getScene() == null) {
            return;
        }
        boolean plays = playback.isPlayable();
        transport.forEach(control -> Widgets.show(control, plays));
        chooser.setText(
                plays
                        ? playback.animation()
                                .map(Animation::name)
                                .filter(name -> !name.isEmpty())
                                .orElse("Name it…")
                        : "Animations");
        Widgets.show(
                this,
                plays
                        || controller
                                .selection()
                                .sheet()
                                .filter(sheet -> !sheet.animations().isEmpty())
                                .isPresent());
    }

    private Node menu(ViewOptions options) {
        Field name = new Field("animation-name", "The name of these frames", controller::name);
        name.setPromptText("Name these frames");
        name.setPrefWidth(150);
        Field millis =
                Field.number("animation-ms", "How long each frame shows, in milliseconds", 10, controller::setMillis);
        Choice<Animation> all = new Choice<>("animations", "The sheet's animations", Animation::name, chosen -> {
            playback.choose(chosen);
            options.playing.set(true);
        });
        all.setPromptText("Play an animation");
        Node delete = new Action("Delete animation", controller::delete)
                .icon(Icon.DELETE)
                .iconButton();
        Node naming = Widgets.row(name, millis, Widgets.caption("ms"), delete);
        VBox box = Widgets.column(naming, Widgets.growing(all));
        Runnable show = () -> playback.animation().ifPresent(animation -> {
            List<Animation> known = controller.selection().sheet().orElseThrow().animations();
            name.show(animation.name());
            millis.show(String.valueOf(animation.steps().get(0).millis()));
            all.show(known, known.contains(animation) ? animation : null);
            Widgets.show(all, !known.isEmpty());
            Widgets.show(naming, playback.isPlayable());
            delete.setVisible(controller.isOwn());
        });
        InvalidationListener listener = changed -> show.run();
        // The listener lives as long as the drop-down does.
        box.setUserData(listener);
        playback.changed().addListener(new WeakInvalidationListener(listener));
        show.run();
        return box;
    }
}
