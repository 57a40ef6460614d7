package org.tintsmith.sheet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
        return requireSome(frames);
    }

    /**
     * As {@link #find}, but islands whose rectangles touch stay separate. Two rectangles may share a corner, so each
     * sprite is named by the first texel of its top row.
     */
    static List<Sprite> separate(List<Page> pages) {
        List<Sprite> sprites = new ArrayList<>();
        for (int index = 0; index < pages.size(); index++) {
            Page page = pages.get(index);
            String prefix = pages.size() == 1 ? "" : page.name() + "/";
            BitSet[] rows = visible(page.pixels());
            for (int y = 0; y < rows.length; y++) {
                for (int x = rows[y].nextSetBit(0); x >= 0; x = rows[y].nextSetBit(x)) {
                    Frame frame = Frame.of(prefix + x + "_" + y, index, takeIsland(rows, x, y, span -> {}));
                    sprites.add(
                            new Sprite(sprites.size(), frame.name(), frame, page, stencil(page, frame.stored(), x)));
                    Limits.checkSprites(sprites.size());
                }
            }
        }
        return requireSome(sprites);
    }

    /**
     * A filter that keeps only the island that meets the top of the box at {@code startX}. It traces the island on
     * each call, so no mask is stored.
     */
    private static UnaryOperator<PixelBuffer> stencil(Page page, Rect box, int startX) {
        return region -> {
            PixelBuffer own = new PixelBuffer(box.width(), box.height());
            takeIsland(
                    visible(page.pixels().region(box)),
                    startX - box.x(),
                    0,
                    span -> own.paste(region.region(span), span.x(), span.y()));
            return own;
        };
    }

    private static <T> List<T> requireSome(List<T> found) {
        if (found.isEmpty()) {
            throw new Failure("it has no visible pixels to slice by. Choose a grid, or another key colour.");
        }
        return List.copyOf(found);
    }

    private static BitSet[] visible(PixelBuffer image) {
        BitSet[] rows = new BitSet[image.height()];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = new BitSet(image.width());
            for (int x = 0; x < image.width(); x++) {
                rows[y].set(x, Argb.alpha(image.get(x, y)) > 0);
            }
        }
        return rows;
    }

    private static List<Rect> boxes(PixelBuffer image) {
        BitSet[] rows = visible(image);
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
                boxes.add(takeIsland(rows, x, y, span -> {}));
                Limits.checkSprites(boxes.size());
            }
        }
        return boxes;
    }

    private static Rect takeIsland(BitSet[] rows, int startX, int startY, Consumer<Rect> eachSpan) {
        Rect box = Rect.EMPTY;
        Deque<Rect> spans = new ArrayDeque<>(List.of(takeSpan(rows, startX, startY)));
        while (!spans.isEmpty()) {
            Rect span = spans.remove();
            box = box.union(span);
            eachSpan.accept(span);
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
