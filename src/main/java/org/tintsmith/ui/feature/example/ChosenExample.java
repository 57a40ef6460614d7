package org.tintsmith.ui.feature.example;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.detect.preset.ExamplePair;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.ExampleFile;

/**
 * One example in the dialog.
 *
 * @param link empty for a copy that is a sprite of the sheet, and no file of its own
 * @param follows whether the link is to be kept
 */
record ChosenExample(String baseName, String copyName, ExamplePair pair, Optional<ExampleLink> link, boolean follows) {
    private static final String BETWEEN_WORDS = "[ _./-]+";

    static ChosenExample ofSprites(OpenSprite base, OpenSprite copy) {
        ExamplePair pair = Failure.about(
                "\"" + base.name() + "\" and \"" + copy.name() + "\"",
                () -> ExamplePair.lineUp(
                                base.sprite().untrimmed(), copy.sprite().untrimmed())
                        .orElseThrow(ExamplePair::notOneDrawing));
        return new ChosenExample(base.label(), copy.label(), pair, Optional.empty(), false);
    }

    /** Of sprites that the file fits equally well, the one with the {@code preferred} key is its base. */
    static ChosenExample ofFile(Path file, OpenSheet sheet, String preferred, Progress progress) {
        ExampleFile copy = ExampleFile.read(file, progress);
        ExampleFile.Match match = copy.search(sheet, preferred, progress)
                .orElseThrow(() -> new Failure(
                        file,
                        "is not a recoloured copy of any sprite of \""
                                + sheet.entry().name()
                                + "\". Copy one of them, change its colours, and keep its outline."));
        String baseName = sheet.find(match.sprite())
                .map(OpenSprite::label)
                .orElse(sheet.entry().name());
        return new ChosenExample(baseName, FileNames.stem(file), match.pair(), Optional.of(copy.link(match)), true);
    }

    ChosenExample withFollows(boolean keepsLink) {
        return new ChosenExample(baseName, copyName, pair, link, keepsLink);
    }

    ChosenExample swapped() {
        return new ChosenExample(
                copyName, baseName, new ExamplePair(pair.copy(), pair.base(), pair.overlap()), link, follows);
    }

    boolean isFrom(Path file) {
        return link.filter(own -> own.file().equals(file)).isPresent();
    }

    /** The words that the copy's name adds to the base's: "gold" for sword_gold and sword. */
    String presetName() {
        List<String> shared = List.of(baseName.toLowerCase(Locale.ROOT).split(BETWEEN_WORDS, -1));
        String added = Stream.of(copyName.split(BETWEEN_WORDS, -1))
                .filter(word -> !shared.contains(word.toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining(" "))
                .strip();
        return added.chars().anyMatch(Character::isLetter) ? added : "recoloured";
    }
}
