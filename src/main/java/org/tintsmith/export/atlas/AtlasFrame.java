package org.tintsmith.export.atlas;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Frame;

/**
 * One sprite in one preset.
 *
 * @param name distinct in its atlas
 * @param number its place among all frames, by sheet, sprite and preset, whichever page it is on
 * @param kept the part of the untrimmed sprite that is stored
 * @param pivot as a fraction of the untrimmed size
 * @param fingers by point, the name of the frame that goes over an item there
 */
public record AtlasFrame(
        String name,
        int number,
        OpenSprite sprite,
        String preset,
        Rect kept,
        Tile tile,
        @Nullable Point pivot,
        int millis,
        Map<String, String> fingers) {
    public Frame source() {
        return sprite.sprite().frame();
    }

    public boolean isTrimmed() {
        return !kept.equals(sprite.sprite().bounds());
    }
}
