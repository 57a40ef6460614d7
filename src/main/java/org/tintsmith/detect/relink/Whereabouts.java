package org.tintsmith.detect.relink;

import java.util.List;
import org.tintsmith.image.Texel;

/** Where a stored sprite is in a sheet as it is now. */
public sealed interface Whereabouts {
    /** It has this key, and its picture has moved by {@code offset} within the sprite. */
    record Found(String key, Texel offset) implements Whereabouts {}

    /** It may be any of these, the likeliest first. Only the artist can say. */
    record Unsure(List<Found> candidates) implements Whereabouts {}

    /** Nothing in the sheet is like it. */
    record Gone() implements Whereabouts {}
}
