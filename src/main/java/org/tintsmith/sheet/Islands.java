package org.tintsmith.sheet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/**
 * Finds the islands of visible pixels on a sheet with no grid. Pixels that touch, at a corner too, are one island, and
 * so are islands whose rectangles touch, so that no pixel is in two sprites.
 */
final class Islands {
    private Islands() {}

    /** Each is named by its top left corner, so that drawing another island moves no name or grip. */
    static List<Frame> find(List<Page> pages) {
        List<Frame> frames = new ArrayList<>();
        for (int index = 0; index < pages.size(); index++) {
            String prefix = pages.size() == 1 ? "" : pages.get(index).name() + "/";
            for (Rect box : boxes(pages.get(index).pixels())) {
                frames.add(Frame.of(prefix + box.x() + "_" + box.y(), index, box));
            }
            Limits.checkSprites(frames.size());
        }
        if (frames.isEmpty()) {
            throw new Failure("it has no visible pixels to slice by. Choose a grid, or another key colour.");
        }
        return frames;
    }

    private static List<Rect> boxes(PixelBuffer image) {
        BitSet[] rows = new BitSet[image.height()];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = new BitSet(image.width());
            for (int x = 0; x < image.width(); x++) {
                rows[y].set(x, Argb.alpha(image.get(x, y)) > 0);
            }
        }
        List<Rect> boxes = takeAll(rows);
        int before;
        do {
            before = boxes.size();
            for (Rect box : boxes) {
                IntStream.range(box.y(), box.bottom()).forEach(y -> rows[y].set(box.x(), box.right()));
            }
            boxes = takeAll(rows);
        } while (boxes.size() < before);
        return boxes;
    }

    /** Clears the rows, and gives the rectangle around each island that they held. */
    private static List<Rect> takeAll(BitSet[] rows) {
        List<Rect> boxes = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = rows[y].nextSetBit(0); x >= 0; x = rows[y].nextSetBit(x)) {
                boxes.add(takeIsland(rows, x, y));
                Limits.checkSprites(boxes.size());
            }
        }
        return boxes;
    }

    private static Rect takeIsland(BitSet[] rows, int startX, int startY) {
        Rect box = Rect.EMPTY;
        Deque<Rect> spans = new ArrayDeque<>(List.of(takeSpan(rows, startX, startY)));
        while (!spans.isEmpty()) {
            Rect span = spans.remove();
            box = box.union(span);
            for (int y = Math.max(0, span.y() - 1); y <= Math.min(rows.length - 1, span.y() + 1); y++) {
                for (int x = rows[y].nextSetBit(Math.max(0, span.x() - 1));
                        x >= 0 && x <= span.right();
                        x = rows[y].nextSetBit(x)) {
                    spans.add(takeSpan(rows, x, y));
                }
            }
        }
        return box;
    }

    private static Rect takeSpan(BitSet[] rows, int x, int y) {
        int left = rows[y].previousClearBit(x) + 1;
        int right = rows[y].nextClearBit(x);
        rows[y].clear(left, right);
        return new Rect(left, y, right - left, 1);
    }
}
