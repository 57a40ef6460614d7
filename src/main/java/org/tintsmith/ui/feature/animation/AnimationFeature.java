package org.tintsmith.ui.feature.animation;

import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.PresetSelection;

/** Plays, names and times a sheet's animations, through a bar that several views show. */
public final class AnimationFeature implements Feature {

    public final AnimationController animations;

    public AnimationFeature(EditorModel model) {
        animations = new AnimationController(model.document, model.selection, model.playback);
    }

    @Override
    public void install(Workbench window) {
        PresetSelection presets = window.model.presets;
        BooleanProperty flashing = window.model.options.flashing;
        window.viewActions.flash.enabledWhen(() -> presets.index() >= 0 || flashing.get(), presets.changed(), flashing);
        window.menus.add(
                MenuGroup.VIEW_PLAYBACK, window.viewActions.flash, window.viewActions.play, window.viewActions.pin);
    }

    public Node playBar(Workbench window) {
        return new PlayBar(animations, window.model.options, window.viewActions.play);
    }
}
