package org.tintsmith.ui.view;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.tintsmith.sheet.Animation;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The drop-down of what to play: the selection, or one of the sheet's animations. */
final class AnimationChoice {
    private record Item(int index, String name) {}

    private AnimationChoice() {}

    static Node of(SpriteSelection selection, ViewOptions options) {
        Choice<Item> choice = new Choice<>("animation", "What to play", Item::name, item -> {
            options.animation.set(item.index());
            options.playing.set(true);
        });
        choice.setPrefWidth(150);
        Signal.follow(
                () -> {
                    List<Animation> all = selection
                            .sheet()
                            .map(open -> open.sheet().animations())
                            .orElse(List.of());
                    List<Item> items = IntStream.range(-1, all.size())
                            .mapToObj(index -> new Item(
                                    index,
                                    index < 0 ? "Selection" : all.get(index).name()))
                            .toList();
                    choice.show(
                            items, items.get(options.animation.get() < all.size() ? options.animation.get() + 1 : 0));
                },
                selection.changed(),
                options.animation);
        return choice;
    }
}
