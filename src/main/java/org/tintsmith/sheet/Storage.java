package org.tintsmith.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;

/**
 * How a file stores a picture, and what it holds beside the pixels.
 *
 * @param bits of each channel or index: 1, 2, 4 or 8
 * @param key the one colour that is clear, in a type that has no alpha and no palette
 * @param background the colour that a viewer may show behind the picture. A palette names an entry for it, in a chunk
 * @param chunks the others that go with the picture, in the file's order
 * @param hasJpegProfile whether the profile is a JPEG's, which a sheet may ask to have applied as it is read
 */
public record Storage(
        ColorType type,
        int bits,
        @Nullable Rgb key,
        @Nullable Rgb background,
        ColorProfile profile,
        List<Chunk> chunks,
        boolean hasJpegProfile) {
    /** Nothing but pixels. */
    public static final Storage RGBA = of(ColorType.RGBA, Byte.SIZE);

    /** A depth that PNG lacks is rounded up, and one above 8 bits becomes 8. */
    public static Storage of(ColorType type, int bits) {
        boolean canBeNarrow = type == ColorType.GREY || type == ColorType.INDEXED;
        int depth = !canBeNarrow || bits > 4 ? Byte.SIZE : bits > 2 ? 4 : Math.max(1, bits);
        return new Storage(type, depth, null, null, ColorProfile.NONE, List.of(), false);
    }

    public Storage withProfile(ColorProfile newProfile) {
        return new Storage(type, bits, key, background, newProfile, chunks, false);
    }

    public Storage withJpegProfile(ColorProfile newProfile) {
        return new Storage(type, bits, key, background, newProfile, chunks, true);
    }

    public Storage withChunks(List<Chunk> newChunks) {
        return new Storage(type, bits, key, background, profile, List.copyOf(newChunks), hasJpegProfile);
    }

    public Storage without(String chunkType) {
        return withChunks(chunks.stream().filter(chunk -> !chunk.is(chunkType)).toList());
    }

    /** The same picture in another type. What was said of the old type is translated, or else left out. */
    public Storage as(ColorType newType, int newBits, @Nullable Rgb newKey) {
        return new Storage(
                newType,
                newBits,
                newKey,
                background,
                type.isGrey() && !newType.isGrey() ? profile.forColor() : profile,
                newType == type ? chunks : without("sBIT").without("bKGD").chunks,
                hasJpegProfile);
    }
}
