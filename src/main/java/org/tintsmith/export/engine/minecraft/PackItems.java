package org.tintsmith.export.engine.minecraft;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.IdleWarnings;
import org.tintsmith.export.PlayedAnimations;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Finds the items among the chosen sprites, and says what the game cannot show as it is drawn. */
final class PackItems {
    /** The game keeps all items on one atlas, and builds a face for each edge of their texels. */
    private static final int MAX_SIDE = 1024;

    private final ChosenSprites selection;
    private final List<PackItem> all = new ArrayList<>();
    private final List<String> otherArt = new ArrayList<>();
    private final List<String> empty = new ArrayList<>();

    PackItems(ChosenSprites selection) {
        this.selection = selection;
    }

    /** Throws a {@link Failure} if one of the sheet's items is too large. */
    List<PackItem> collect(OpenSheet sheet, Progress progress) {
        List<OpenSprite> chosen = selection.spritesOf(sheet);
        if (!chosen.stream().allMatch(PackItems::isItem)) {
            otherArt.add("the sheet \"" + sheet.entry().name() + "\" is taken to hold "
                    + (sheet.defaultGrip() == Grip.Rule.NONE ? "tiles" : "characters"));
        }
        List<PackItem> items = new ArrayList<>();
        Set<Integer> played = new HashSet<>();
        for (Animation animation : animationsOf(sheet)) {
            progress.advance(0, 0);
            List<OpenSprite> frames = animation.steps().stream()
                    .map(step -> sheet.open(sheet.sheet().sprites().get(step.sprite())))
                    .toList();
            if (frames.stream().anyMatch(frame -> isItem(frame) && PackItem.isDrawn(frame))) {
                items.add(PackItem.of(sheet, animation));
                // Numbered names may be separate items after all, so those stay items too.
                if (!animation.guessed()) {
                    frames.forEach(frame -> played.add(frame.sprite().index()));
                }
            }
        }
        for (OpenSprite sprite : chosen) {
            progress.advance(0, 0);
            if (isItem(sprite) && !played.contains(sprite.sprite().index())) {
                if (PackItem.isDrawn(sprite)) {
                    items.add(PackItem.of(sprite));
                } else {
                    empty.add(selection.fullName(sprite));
                }
            }
        }
        items.forEach(PackItems::checkSize);
        all.addAll(items);
        return items;
    }

    /** About all that was collected. Throws a {@link Failure} if there was no item. */
    List<String> warnings() {
        String advice = " If it holds items, give --grip auto, or choose Items in the editor.";
        if (all.isEmpty()) {
            throw new Failure("There is no item to put in a Minecraft pack: "
                    + (otherArt.isEmpty() ? "every chosen sprite is empty." : otherArt.get(0) + "." + advice));
        }
        List<String> warnings = new ArrayList<>();
        otherArt.forEach(clause -> warnings.add(clause + ", and is left out of the pack." + advice));
        if (!empty.isEmpty()) {
            warnings.add(IdleWarnings.skippedEmpty(empty));
        }
        warnings.addAll(about(
                item -> item.model().fit() < 1,
                item -> "is held at " + Words.number(Math.floor(item.model().fit() * 1000) / 10)
                        + "% of the vanilla texel size, since the game would clamp its transform"));
        warnings.addAll(about(
                item -> PackJson.playsSlower(item.steps()),
                item -> "plays slower than it is drawn, since the game shows a frame for at least 50 ms"));
        warnings.addAll(about(
                item -> !ResourceNames.hasLegalLetter(item.name().label()),
                item -> "has no letter that Minecraft allows in a name, so it is spelled "
                        + ResourceNames.path(item.name().label()) + ". Rename it to choose its name"));
        return warnings;
    }

    private List<String> about(Predicate<PackItem> concerned, Function<PackItem, String> what) {
        List<PackItem> items = all.stream().filter(concerned).toList();
        return items.stream()
                .limit(1)
                .map(first -> first.name().describe() + " " + what.apply(first) + "."
                        + (items.size() == 1
                                ? ""
                                : " The like goes for " + Words.count(items.size() - 1L, "more item") + "."))
                .toList();
    }

    /** Those that the editor plays. */
    private List<Animation> animationsOf(OpenSheet sheet) {
        Set<String> names = sheet.animations().stream().map(Animation::name).collect(Collectors.toSet());
        return PlayedAnimations.of(selection, sheet).stream()
                .filter(animation -> names.contains(animation.name()))
                .toList();
    }

    /** A sprite with a grip of its own is an item, whatever its sheet holds. */
    private static boolean isItem(OpenSprite sprite) {
        return sprite.grip() != Grip.Rule.NONE
                && (sprite.grip() != Grip.Rule.BOTTOM || sprite.settings().grip() != null);
    }

    private static void checkSize(PackItem item) {
        Rect art = item.model().art();
        if (Math.max(art.width(), art.height()) > MAX_SIDE) {
            throw new Failure(
                    Words.capitalised(item.name().describe()) + " is " + art.width() + "x" + art.height()
                            + ", past the limit of 1,024 texels on a side for a Minecraft item. Slice it, shrink it, or leave it out.");
        }
        if ((long) item.model().square().height() * item.frames().size() > Limits.SIDE) {
            throw new Failure(Words.capitalised(item.name().describe())
                    + " would be a strip past the limit of 16,384 pixels. Give it fewer frames, or leave it out.");
        }
    }
}
