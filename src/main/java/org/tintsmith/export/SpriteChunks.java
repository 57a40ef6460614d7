package org.tintsmith.export;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.tintsmith.format.image.PngMetadata;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Storage;
import org.tintsmith.sheet.Turn;

/**
 * Keeps the chunks that name a place true for a sprite that is cut from its page.
 *
 * <p>{@code grAb} takes the sprite's pivot if its atlas gives one. Any other offset is dropped if the sprite was stored
 * turned.
 */
final class SpriteChunks {
    private SpriteChunks() {}

    static Storage storageOf(Sprite sprite) {
        Storage page = sprite.page().content().storage();
        Rect whole = sprite.page().bounds();
        Frame frame = sprite.frame();
        if (frame.stored().equals(whole) && sprite.bounds().equals(whole) && frame.turn() == Turn.NONE) {
            return page;
        }
        return page.withChunks(page.chunks().stream()
                .flatMap(chunk -> moved(chunk, frame).stream())
                .toList());
    }

    /** grAb places the pivot on the picture, and oFFs places the picture on a larger one, in pixels or else microns. */
    private static Optional<Chunk> moved(Chunk chunk, Frame frame) {
        int left = frame.stored().x() - frame.offset().x();
        int top = frame.stored().y() - frame.offset().y();
        boolean isUpright = frame.turn() == Turn.NONE;
        if (chunk.is(PngMetadata.OFFSETS) && chunk.length() == 8) {
            Point pivot = frame.pivot();
            return pivot != null
                    ? Optional.of(at(chunk, (int) Math.round(pivot.x()), (int) Math.round(pivot.y())))
                    : Optional.of(at(chunk, chunk.intAt(0) - left, chunk.intAt(4) - top))
                            .filter(any -> isUpright);
        }
        if (chunk.is("oFFs") && chunk.length() == 9) {
            return Optional.of(at(chunk, chunk.intAt(0) + left, chunk.intAt(4) + top))
                    .filter(any -> isUpright && chunk.bytes()[8] == 0);
        }
        return Optional.of(chunk);
    }

    private static Chunk at(Chunk chunk, int x, int y) {
        byte[] data = chunk.bytes();
        ByteBuffer.wrap(data).putInt(x).putInt(y);
        return new Chunk(chunk.type(), data, chunk.followsPixels());
    }
}
