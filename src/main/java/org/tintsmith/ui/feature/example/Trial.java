package org.tintsmith.ui.feature.example;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tintsmith.detect.preset.Certainty;
import org.tintsmith.detect.preset.ExamplePair;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.detect.preset.PresetMatch;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;

/**
 * What some examples would do to a sheet. Nothing of it is in the project yet.
 *
 * @param sprites those that are drawn, the least certain first
 */
record Trial(List<ChosenExample> examples, PresetMatch match, List<Rated> sprites) {
    record Rated(OpenSprite sprite, double certainty) {}

    /** {@code known} is what the step has learned before. If that is nothing, the answer may be a plain op. */
    static Trial of(List<ChosenExample> examples, Tint.Example known, OpenSheet sheet, Progress progress) {
        List<ExamplePair> pairs = examples.stream().map(ChosenExample::pair).toList();
        Tint.Example taught = pairs.stream().map(PresetLearner::lesson).reduce(known, Tint.Example::taught);
        Certainty certainty = new Certainty(taught);
        List<OpenSprite> all = sheet.sprites();
        List<Rated> sprites = new ArrayList<>();
        for (OpenSprite sprite : all) {
            progress.advance(sprite.sprite().index(), all.size());
            if (!sprite.sprite().drawn().isEmpty()) {
                sprites.add(new Rated(
                        sprite,
                        taught.colors().isEmpty()
                                ? 0
                                : certainty.of(sprite.sprite().pixels())));
            }
        }
        sprites.sort(Comparator.comparingDouble(Rated::certainty));
        return new Trial(
                examples,
                known.colors().isEmpty()
                        ? PresetLearner.learn(pairs, known.reach())
                        : PresetLearner.measure(taught, pairs),
                sprites);
    }
}
