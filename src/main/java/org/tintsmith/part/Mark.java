package org.tintsmith.part;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a texel besides its colour.
 *
 * @param paint the part that was painted there, which may be {@link Part#NONE}; null if it is not painted
 * @param layers the topmost visible layer with a pixel there, and the groups around it
 */
public record Mark(@Nullable String paint, List<String> layers) {
    public static final Mark NONE = new Mark(null, List.of());
}
