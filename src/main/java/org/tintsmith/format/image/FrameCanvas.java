package org.tintsmith.format.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.support.Limits;

/** Makes whole frames from the patches that a GIF or an APNG stores. */
final class FrameCanvas {
    /** What becomes of a patch's area before the next frame, in the order of APNG's numbers. */
    enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    private final List<TimedPicture> frames = new ArrayList<>();
    private final PixelBuffer canvas;

    /** The index that each pixel of the canvas was drawn with, for as long as patches have palettes. */
    private byte[] indices = {};

    /** Refuses a count that would pass a limit. */
    FrameCanvas(Rect size, long count) {
        Limits.checkSprites(count);
        Limits.checkPixels(count * size.area());
        canvas = new PixelBuffer(size.width(), size.height());
    }

    /** What lies outside the canvas is dropped. A patch that does not blend replaces what is there, alpha too. */
    void add(DecodedImage image, Texel corner, boolean blends, Disposal disposal, int millis) {
        PixelBuffer patch = image.pixels();
        Indexing indexing = image.indexing();
        PixelBuffer entries = indexing == null ? null : indexing.entries().get();
        byte[] drawn = Arrays.copyOf(
                indices, entries == null ? 0 : (int) canvas.bounds().area());
        Rect area = patch.bounds().moved(corner.x(), corner.y()).intersection(canvas.bounds());
        PixelBuffer frame = PixelBuffer.wrap(canvas.width(), canvas.height(), canvas.toArray());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int pixel = patch.get(x - corner.x(), y - corner.y());
                frame.set(x, y, blends ? over(pixel, frame.get(x, y)) : pixel);
                if (entries != null && frame.get(x, y) == pixel) {
                    drawn[y * canvas.width() + x] = (byte) (entries.get(x - corner.x(), y - corner.y()) - 1);
                }
            }
        }
        Indexing whole = indexing == null
                ? null
                : Indexing.flattened(
                        indexing.palette(), frame, () -> Indexing.entriesOf(frame.width(), frame.height(), drawn));
        frames.add(new TimedPicture(new DecodedImage(frame, whole, image.storage()), millis));
        if (disposal != Disposal.RESTORE) {
            indices = drawn;
        }
        if (disposal == Disposal.KEEP) {
            canvas.paste(frame.region(area), area.x(), area.y());
        } else if (disposal == Disposal.CLEAR) {
            canvas.region(area).fill(0);
        }
    }

    List<TimedPicture> frames() {
        return List.copyOf(frames);
    }

    private static int over(int above, int below) {
        if (Argb.alpha(above) == 255 || Argb.alpha(below) == 0) {
            return above;
        }
        int upper = Argb.alpha(above) * 255;
        int lower = Argb.alpha(below) * (255 - Argb.alpha(above));
        int both = upper + lower;
        IntBinaryOperator mix = (top, bottom) -> (top * upper + bottom * lower + both / 2) / both;
        return Argb.pack(
                (both + 127) / 255,
                mix.applyAsInt(Argb.red(above), Argb.red(below)),
                mix.applyAsInt(Argb.green(above), Argb.green(below)),
                mix.applyAsInt(Argb.blue(above), Argb.blue(below)));
    }
}
