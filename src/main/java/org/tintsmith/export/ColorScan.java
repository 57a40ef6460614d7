package org.tintsmith.export;

import java.util.Arrays;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Frame;

/**
 * Walks the visible pixels of sprites, and leaves out nearly all repeats within each. It takes the same memory for any
 * art. One thread uses it.
 */
final class ColorScan {
    private static final int SLOT_BITS = 13;

    /** Each holds a recent pixel, below the number of the walk that met it. */
    private final long[] recent = new long[1 << SLOT_BITS];

    private long walk;

    /** Is given some pixels, and says whether it wants more. */
    interface Visitor {
        boolean visit(int[] pixels);
    }

    /** Returns whether the sprite has a visible pixel. */
    boolean walk(OpenSprite sprite, Visitor visitor) {
        Frame frame = sprite.sprite().frame();
        // Read from the page, so that no upright copy of a turned sprite is made.
        PixelBuffer stored =
                frame.storedIn(sprite.owner().sheet().pages().get(frame.page()).pixels());
        walk++;
        boolean visible = false;
        int[] row = new int[stored.width()];
        for (int y = 0; y < stored.height(); y++) {
            stored.readRow(0, y, row, row.length);
            int fresh = keepFresh(row);
            visible |= fresh > 0;
            if (fresh > 0 && !visitor.visit(Arrays.copyOf(row, fresh))) {
                break;
            }
        }
        return visible;
    }

    /** Moves the visible pixels that were not met lately to the front, and counts them. */
    private int keepFresh(int[] row) {
        int fresh = 0;
        for (int pixel : row) {
            long entry = walk << Integer.SIZE | Integer.toUnsignedLong(pixel);
            int slot = (pixel * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
            if (recent[slot] != entry && Argb.alpha(pixel) > 0) {
                recent[slot] = entry;
                row[fresh++] = pixel;
            }
        }
        return fresh;
    }
}
