package org.tintsmith.export.engine.gamemaker;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.IdleWarnings;
import org.tintsmith.export.PlayedAnimations;
import org.tintsmith.export.SourceFact;
import org.tintsmith.export.atlas.Pivots;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Spelling;
import org.tintsmith.support.Words;

/** Finds the strips among the chosen sprites, and says what GameMaker will not show as it is drawn. */
final class SheetStrips {
    /** The side of GameMaker's texture pages in a new project. It shrinks a frame that is larger. */
    private static final int PAGE_SIDE = 2048;

    private final ChosenSprites selection;
    private final String pivotMode;
    private final List<Strip> all = new ArrayList<>();
    private final List<Animation> allPlayed = new ArrayList<>();
    private final List<String> empty = new ArrayList<>();

    SheetStrips(ChosenSprites selection, String pivotMode) {
        this.selection = selection;
        this.pivotMode = pivotMode;
    }

    /** Throws a {@link Failure} if one of the sheet's strips is too large. */
    List<Strip> collect(OpenSheet sheet, Progress progress) {
        List<Animation> animations = PlayedAnimations.of(selection, sheet);
        Pivots pivots = new Pivots(sheet, animations, pivotMode);
        List<OpenSprite> chosen = selection.spritesOf(sheet);
        Set<String> labels = chosen.stream().map(OpenSprite::label).collect(Collectors.toSet());
        List<Strip> strips = new ArrayList<>();
        Set<Integer> played = new HashSet<>();
        for (Animation animation : animations) {
            progress.advance(0, 0);
            // Beside sword, sword_2 and sword_3 are two more swords, and their name is taken.
            if (animation.guessed() && labels.contains(animation.name())) {
                continue;
            }
            if (!Pivots.mayBeItems(sheet, animation)) {
                strips.add(Strip.of(sheet, animation, pivots));
                animation.steps().forEach(step -> played.add(step.sprite()));
            } else if (fitsUnpadded(sheet, animation)) {
                strips.add(Strip.of(
                        sheet,
                        animation,
                        new Pivots(sheet, List.of(animation), pivotMode.equals("auto") ? "shared" : pivotMode)));
            }
        }
        for (OpenSprite sprite : chosen) {
            progress.advance(0, 0);
            if (played.contains(sprite.sprite().index())) {
                continue;
            }
            if (sprite.sprite().drawn().isEmpty()) {
                empty.add(selection.fullName(sprite));
            } else {
                strips.add(Strip.of(sprite, pivots));
            }
        }
        all.addAll(strips);
        allPlayed.addAll(animations);
        return strips;
    }

    Anchors anchors() {
        return new Anchors(all.stream().flatMap(Strip::gripped).toList(), List.of());
    }

    /** About all that was collected. */
    List<String> warnings() {
        return Stream.of(
                        Pivots.noGripWarning(all.stream().flatMap(strip -> strip.frames().stream()), "top left"),
                        // A profile is not looked for, since that would decode the art of every strip at each build.
                        SourceFact.warning(
                                "a strip",
                                Set.of(SourceFact.PIVOTS, SourceFact.PROFILE),
                                all.stream()
                                        .flatMap(strip -> strip.sources().stream())
                                        .toList(),
                                allPlayed),
                        Optional.of(empty).filter(names -> !names.isEmpty()).map(IdleWarnings::skippedEmpty),
                        about(
                                strip -> Math.max(
                                                strip.cell().width(),
                                                strip.cell().height())
                                        > PAGE_SIDE,
                                "is larger than GameMaker's texture page of 2,048 pixels, and would be shrunk. Choose a larger page in the game's options."),
                        about(
                                strip -> Spelling.asciiWords(strip.name().label())
                                        .isEmpty(),
                                "has no letter that GameMaker allows in a name, so a checksum stands for it. Rename it to choose its name."))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Numbered sprites that may be items each get a strip. They are also played if they have one size, and are not too many. */
    private static boolean fitsUnpadded(OpenSheet sheet, Animation animation) {
        List<Rect> sizes = animation.steps().stream()
                .map(step -> sheet.sheet().sprites().get(step.sprite()).bounds())
                .toList();
        return Set.copyOf(sizes).size() == 1 && (long) sizes.get(0).width() * sizes.size() <= Limits.SIDE;
    }

    private Optional<String> about(Predicate<Strip> concerned, String what) {
        List<Strip> strips = all.stream().filter(concerned).toList();
        return strips.stream()
                .findFirst()
                .map(first -> first.name().describe() + " " + what
                        + (strips.size() == 1
                                ? ""
                                : " The like goes for " + Words.count(strips.size() - 1L) + " more."));
    }
}
