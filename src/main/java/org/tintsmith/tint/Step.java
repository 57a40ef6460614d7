package org.tintsmith.tint;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;

/**
 * A tint and the colours that it touches.
 *
 * @param only matched against the artwork's own colour, before the mask and any step. Null touches every pixel, and an
 *     empty set none
 */
public record Step(Tint tint, @Nullable Set<Rgb> only) {
    public Step {
        only = only == null ? null : Collections.unmodifiableSet(new LinkedHashSet<>(only));
    }

    /** A step that touches every pixel. */
    public Step(Tint tint) {
        this(tint, null);
    }

    public boolean touches(Rgb artworkColor) {
        return only == null || only.contains(artworkColor);
    }

    public boolean isIdentity() {
        return tint.isIdentity() || (only != null && only.isEmpty());
    }

    public Step withTint(Tint newTint) {
        return new Step(newTint, only);
    }

    public Step withOnly(@Nullable Set<Rgb> colors) {
        return new Step(tint, colors);
    }
}
