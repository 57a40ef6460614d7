package org.tintsmith.detect.relink;

import java.util.List;
import org.tintsmith.sheet.Sprite;

/**
 * How a sprite stood among the others of its sheet. It tells a sprite that was redrawn in its place from one that has
 * moved. A count includes the sprite itself, and is 0 where it is unknown or too large to say anything.
 *
 * @param copies how many sprites had its picture
 * @param outlines how many had its silhouette
 * @param before 16 bits of the picture of the sprite before it; 0 if that is empty, or if there is none
 * @param after the same for the sprite after it
 * @param rival the best score that another sprite had against it, or {@link SpriteFingerprint#TWIN}
 */
public record Surroundings(int rival, int copies, int outlines, int before, int after) {
    static final Surroundings NONE = new Surroundings(0, 0, 0, 0, 0);

    /** A folder's other files are not compared, so any of them may be a lookalike. */
    static final Surroundings UNSEEN = new Surroundings(SpriteFingerprint.PROBES, 0, 0, 0, 0);

    private static final int MAX_COUNT = 32;

    /** Of a folder's image, whose picture these have. */
    static Surroundings ofFile(List<Sprite> copies) {
        return copies.size() > 1 ? new Surroundings(SpriteFingerprint.TWIN, count(copies), 0, 0, 0) : UNSEEN;
    }

    Surroundings withRival(int score) {
        return new Surroundings(score, copies, outlines, before, after);
    }

    static int count(List<Sprite> sprites) {
        return sprites.size() > MAX_COUNT ? 0 : sprites.size();
    }

    /** How many of the two neighbours are the same in both. An edge counts only beside a picture that is. */
    int neighboursSharedWith(Surroundings other) {
        boolean sharesPicture = (before != 0 && before == other.before) || (after != 0 && after == other.after);
        return !sharesPicture ? 0 : before == other.before && after == other.after ? 2 : 1;
    }
}
