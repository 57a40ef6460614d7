package org.tintsmith.ui.feature.held;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.render.solid.Pose;
import org.tintsmith.support.Lists;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.grip.GripFeature;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The Held view, and its small copy that shows while a grip is dragged. */
public final class HeldFeature implements Feature {

    private final GripFeature grip;

    public HeldFeature(GripFeature grip) {
        this.grip = grip;
    }

    @Override
    public void install(Workbench window) {
        ViewOptions options = window.model.options;
        ObjectProperty<Holder> holder = new SimpleObjectProperty<>(Holder.FIST);
        List<Action> holders = Stream.of(Holder.values())
                .map(each -> Action.choice(each.label, holder, each))
                .toList();
        List<Action> poses = List.of(
                Action.choice("Front", options.pose, Pose.FRONT),
                Action.choice("Side", options.pose, Pose.SIDE),
                Action.choice("Three-quarter", options.pose, Pose.THREE_QUARTER));
        poses.forEach(pose -> pose.enabledWhen(() -> holder.get().turns(), holder));
        List<Action> switches = List.of(
                Action.toggle("Swing", options.swinging).icon(Icon.PLAY).key("W"),
                Action.toggle("Fist", options.fist).icon(Icon.FIST),
                Action.toggle("Quad outlines", options.quadOutlines).icon(Icon.OUTLINES));
        window.menus.addSubmenu(MenuGroup.VIEW_SUBMENUS, "Held", List.of(holders, poses, switches));

        HeldScene scene =
                new HeldScene(window, holder, holders, poses, Lists.appended(switches, window.viewActions.flash));
        window.addView(scene);
        grip.setDragInset(scene::paintInset);
        Signal.onChange(window.canvas::repaintArt, options.pose);
        Signal.onChange(
                () -> {
                    if (scene.equals(window.canvas.scene())) {
                        window.canvas.fit();
                    }
                },
                holder);
    }
}
