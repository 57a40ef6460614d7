package org.tintsmith.export;

import java.util.List;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sprite;

/** The animations that an export carries. */
public final class PlayedAnimations {
    private PlayedAnimations() {}

    /** The sheet's animations, with only their chosen sprites. None is empty. */
    public static List<Animation> of(ChosenSprites selection, OpenSheet sheet) {
        List<Sprite> sprites = sheet.sheet().sprites();
        // A mere guess that the sheet holds items must not take an animation of numbered frames from a game.
        OpenSheet played = sheet.entry().grip() == null
                ? new OpenSheet(sheet.entry().withGrip(Grip.Rule.HANDLE), sheet.sheet())
                : sheet;
        return played.animations().stream()
                .map(animation -> animation.withSteps(animation.steps().stream()
                        .filter(step -> selection.chosen().test(sheet.open(sprites.get(step.sprite()))))
                        .toList()))
                .filter(animation -> !animation.steps().isEmpty())
                .toList();
    }
}
