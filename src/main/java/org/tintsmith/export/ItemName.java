package org.tintsmith.export;

import org.jspecify.annotations.Nullable;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;

/**
 * The names of a sprite, or of an animation that an engine takes as one thing.
 *
 * @param sprite for an animation, any of its frames
 */
public record ItemName(OpenSprite sprite, @Nullable Animation animation) {
    /** Its name in its sheet. */
    public String label() {
        return animation == null ? sprite.label() : animation.name();
    }

    /** For messages. */
    public String describe() {
        return (animation == null ? "the sprite \"" : "the animation \"") + label() + "\" of \"" + sprite.sheetName()
                + "\"";
    }

    /** What the template calls it, before that is made legal. */
    public String in(NameTemplate names, Variant variant) {
        return animation == null ? names.frame(sprite, variant) : names.asSprite(sprite.owner(), animation, variant);
    }
}
