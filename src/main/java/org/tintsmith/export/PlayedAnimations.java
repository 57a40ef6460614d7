package org.tintsmith.export;

import java.util.List;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sprite;

/** The animations that an export carries. */
public final class PlayedAnimations {
    private PlayedAnimations() {}

    /** The sheet's animations, with only their chosen sprites. None is empty. */
    public static List<Animation> of(Selection selection, OpenSheet sheet) {
        List<Sprite> sprites = sheet.sheet().sprites();
        return sheet.animations().stream()
                .map(animation -> new Animation(
                        animation.name(),
                        animation.steps().stream()
                                .filter(step -> selection.chosen().test(sheet.open(sprites.get(step.sprite()))))
                                .toList()))
                .filter(animation -> !animation.steps().isEmpty())
                .toList();
    }
}
