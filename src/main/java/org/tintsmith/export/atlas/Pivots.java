package org.tintsmith.export.atlas;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Words;

/** Where the frames of one sheet have their pivots, under a value of {@link AtlasOptions#PIVOTS}. */
public final class Pivots {
    private final OpenSheet sheet;
    private final String mode;
    private final Map<Integer, Integer> leaders = new HashMap<>();

    public Pivots(OpenSheet sheet, List<Animation> played, String mode) {
        this.sheet = sheet;
        this.mode = mode;
        for (Animation animation : played) {
            if (mode.equals("shared") || (mode.equals("auto") && !mayBeItems(sheet, animation))) {
                int first = animation.steps().get(0).sprite();
                int leader = leaders.getOrDefault(first, first);
                animation.steps().forEach(step -> leaders.putIfAbsent(step.sprite(), leader));
            }
        }
    }

    /** Numbered sprites may be separate items, such as sword_1 and sword_2, unless they are held as characters or effects are. */
    public static boolean mayBeItems(OpenSheet sheet, Animation animation) {
        return animation.guessed()
                && sheet.defaultGrip() != Grip.Rule.BOTTOM
                && sheet.defaultGrip() != Grip.Rule.CENTER;
    }

    /** For a target that cannot do without pivots, a warning if a sheet has sprites with no grip. {@code place} says where those get theirs. */
    public static Optional<String> noGripWarning(Stream<OpenSprite> sprites, String place) {
        List<String> sheets = sprites.filter(sprite -> sprite.grip() == Grip.Rule.NONE)
                .map(OpenSprite::sheetName)
                .distinct()
                .toList();
        return sheets.stream()
                .findFirst()
                .map(first -> "the sheet \"" + first + "\""
                        + (sheets.size() > 1 ? ", like " + Words.count(sheets.size() - 1L) + " more," : "")
                        + " has art with no grip, such as tiles, which is placed by its " + place
                        + ". If it holds items, give --grip auto, or choose Items in the editor.");
    }

    /** The first frame of the animation whose pivot the sprite shares, or else the sprite itself. */
    public OpenSprite leaderOf(OpenSprite sprite) {
        int index = sprite.sprite().index();
        return sheet.open(sheet.sheet().sprites().get(leaders.getOrDefault(index, index)));
    }

    /** As a fraction of the untrimmed size. Null for a sprite that has none. */
    public @Nullable Point of(OpenSprite sprite) {
        OpenSprite leader = leaderOf(sprite);
        return mode.equals("none") || sprite.grip() == Grip.Rule.NONE || leader.grip() == Grip.Rule.NONE
                ? null
                : leader.gripFraction();
    }
}
