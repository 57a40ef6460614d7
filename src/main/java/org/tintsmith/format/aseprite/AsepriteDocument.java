package org.tintsmith.format.aseprite;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.ColorProfile;

/** An Aseprite file as parsed. Pixel data stays compressed until a frame is drawn. */
record AsepriteDocument(
        Header header,
        List<Layer> layers,
        List<FrameData> frameData,
        Map<Integer, Tileset> tilesets,
        List<Tag> tags,
        Slices slices,
        ColorProfile profile,
        int paletteSize) {
    /** {@code depth} is 32 for RGBA, 16 for greyscale and 8 for indexed. */
    record Header(
            int frames,
            int width,
            int height,
            int depth,
            boolean layersHaveOpacity,
            boolean groupsAreIsolated,
            int millis,
            int clearIndex) {}

    /** {@code parent} is the index of its group, or -1. It is visible only if its groups are. */
    record Layer(
            int index,
            String name,
            int parent,
            boolean isGroup,
            boolean visible,
            boolean isBackground,
            BlendMode blend,
            int opacity,
            int tileset) {}

    /** One frame: its cels by layer, and the palette in force. */
    record FrameData(int millis, Map<Integer, Cel> cels, List<Integer> palette) {}

    /** For a tilemap, {@code area}'s size counts tiles. */
    record Cel(
            Rect area,
            int opacity,
            int zIndex,
            boolean compressed,
            @Nullable TileBits tileBits,
            Bytes data) {}

    /** How a tilemap's entries are packed. */
    record TileBits(int bytes, int idMask, int flipXMask, int flipYMask, int flipDiagonalMask) {}

    /** The tiles' pixels, inflated, one below the other. */
    record Tileset(int count, int width, int height, Bytes pixels) {}

    record Tag(String name, int from, int to, Animation.Direction direction, int passes) {}
}
