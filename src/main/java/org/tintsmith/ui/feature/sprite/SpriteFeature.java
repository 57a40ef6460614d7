package org.tintsmith.ui.feature.sprite;

import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.animation.AnimationFeature;
import org.tintsmith.ui.feature.grip.GripFeature;

/** The Sprite view. */
public final class SpriteFeature implements Feature {

    private final GripFeature grip;
    private final AnimationFeature animation;

    public SpriteFeature(GripFeature grip, AnimationFeature animation) {
        this.grip = grip;
        this.animation = animation;
    }

    @Override
    public void install(Workbench window) {
        window.addView(new SpriteScene(window, grip.grips, () -> animation.playBar(window)));
    }
}
