package org.tintsmith.ui.feature.sheet;

import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.animation.AnimationFeature;

/** The Sheet view. */
public final class SheetFeature implements Feature {
    /** The view's id. */
    public static final String VIEW = "sheet";

    private final AnimationFeature animation;

    public SheetFeature(AnimationFeature animation) {
        this.animation = animation;
    }

    @Override
    public void install(Workbench window) {
        window.addView(new SheetScene(window, () -> animation.playBar(window)));
    }
}
