package org.tintsmith.sheet;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;

/**
 * A named rectangle on one frame of an Aseprite file.
 *
 * @param frame the frame's place in its artwork
 * @param area in texels of the untrimmed frame, which it may overhang
 * @param pivot from the area's top left
 */
public record Slice(
        String name,
        int frame,
        Rect area,
        @Nullable Point pivot,
        @Nullable Borders borders) {}
