package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import org.tintsmith.detect.preset.ExamplePair;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.detect.preset.PresetMatch;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/**
 * A preset learned from two picked sprites or, where their sheets are copies of each other, from all of both sheets.
 *
 * @param whole whether it was learned from the sheets
 */
record LearnedPreset(OpenSprite base, OpenSprite copy, PresetMatch match, boolean whole) {
    /** @throws Failure if neither the sheets nor the sprites have one outline */
    static LearnedPreset of(OpenSprite base, OpenSprite copy) {
        return fromSheets(base, copy)
                .map(match -> new LearnedPreset(base, copy, match, true))
                .orElseGet(() -> new LearnedPreset(
                        base,
                        copy,
                        Failure.about(
                                "\"" + base.name() + "\" and \"" + copy.name() + "\"",
                                () -> learn(
                                        base.sprite().untrimmed(), copy.sprite().untrimmed())),
                        false));
    }

    /** The preset, named after the copy's file unless the copy is one sprite with a name of its own. */
    Preset preset() {
        String file = FileNames.stem(copy.owner().entry().file());
        boolean isCell = copy.name().equals(String.valueOf(copy.sprite().index()));
        return match.recipe()
                .lower()
                .withName(
                        whole
                                ? file
                                : !isCell ? copy.label() : isOneSheet(base, copy) ? file + " " + copy.name() : file);
    }

    /** One side's pixels to show. Of whole sheets, it is the base sprite's place in both. */
    PixelBuffer picture(OpenSprite side) {
        return whole
                ? page(side).region(base.sprite().frame().stored())
                : side.sprite().untrimmed();
    }

    String title(OpenSprite side) {
        return whole ? side.sheetName() : side.name();
    }

    /** If the sprites are at different places, the whole sheets are used only if their error is at most one level. */
    private static Optional<PresetMatch> fromSheets(OpenSprite base, OpenSprite copy) {
        if (isOneSheet(base, copy)
                || base.owner().sheet().pages().size() > 1
                || copy.owner().sheet().pages().size() > 1) {
            return Optional.empty();
        }
        boolean samePlace =
                base.sprite().frame().stored().equals(copy.sprite().frame().stored());
        try {
            return Optional.of(learn(page(base), page(copy))).filter(match -> samePlace || match.largestError() <= 1);
        } catch (Failure differentOutlines) {
            return Optional.empty();
        }
    }

    private static PresetMatch learn(PixelBuffer base, PixelBuffer copy) {
        return PresetLearner.learn(
                List.of(ExamplePair.lineUp(base, copy).orElseThrow(ExamplePair::notOneDrawing)),
                Tint.Example.DEFAULT_REACH);
    }

    private static boolean isOneSheet(OpenSprite base, OpenSprite copy) {
        return base.sheetName().equals(copy.sheetName());
    }

    private static PixelBuffer page(OpenSprite sprite) {
        return sprite.owner().sheet().pages().get(0).pixels();
    }
}
