package org.tintsmith.render;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/**
 * Tints the texels that an area of a frame shows, and lays them over it, on one thread. The image must cover the area.
 * With no checker, the frame shows through.
 */
record AreaDrawing(PixelBuffer frame, @Nullable Checker behind, Rect area, Viewport view, Tinted image) {
    /** A row is drawn in pieces of this many pixels, so that the buffers stay in the processor's first cache. */
    static final int PIECE = 640;

    /** One thread's buffers, so that drawing takes no memory that grows with the picture's height. */
    private static final class Buffers {
        final int[] tinted = new int[PIECE];
        final int[] scaled = new int[PIECE];
        final int[] target = new int[PIECE];
        int[] source = {};
        int[] columns = {};
        int[][] squares = {{}, {}};

        Buffers holding(int length) {
            if (source.length < length) {
                source = new int[length];
                columns = new int[length];
                squares = new int[2][length];
            }
            return this;
        }
    }

    private static final ThreadLocal<Buffers> BUFFERS = ThreadLocal.withInitial(Buffers::new);

    void draw() {
        if (area.isEmpty()) {
            return;
        }
        Buffers buffers =
                BUFFERS.get().holding(Math.max(area.width(), columnAt(area.right() - 1) - columnAt(area.x()) + 1));
        for (int i = 0; i < area.width(); i++) {
            buffers.columns[i] = columnAt(area.x() + i);
        }
        if (behind != null) {
            behind.readRow(area.x(), 0, buffers.squares[0], area.width());
            behind.readRow(area.x(), 1, buffers.squares[1], area.width());
        }
        int top = area.y();
        while (top < area.bottom()) {
            int row = rowAt(top);
            int bottom = top + 1;
            while (bottom < area.bottom() && rowAt(bottom) == row) {
                bottom++;
            }
            for (int start = 0; start < area.width(); start += PIECE) {
                int count = Math.min(PIECE, area.width() - start);
                lay(tintAndScale(buffers, row, start, count), start, count, top, bottom, buffers);
            }
            top = bottom;
        }
    }

    /** Tints before scaling when zoomed in, and after it when zoomed out, so that the shorter row is tinted. */
    private int[] tintAndScale(Buffers buffers, int row, int start, int count) {
        int first = buffers.columns[start];
        int texels = buffers.columns[start + count - 1] - first + 1;
        if (view.zoom() < 1) {
            image.source().readRow(first, row, buffers.source, texels);
            RowKernels.scale(buffers.source, buffers.columns, start, buffers.scaled, count);
            image.recolor().apply(buffers.scaled, buffers.tinted, count);
            return buffers.tinted;
        }
        image.recolor().applyToRow(image.source(), first, row, buffers.source, buffers.tinted, texels);
        if (view.zoom() == 1) {
            return buffers.tinted;
        }
        RowKernels.scale(buffers.tinted, buffers.columns, start, buffers.scaled, count);
        return buffers.scaled;
    }

    /** Lays one piece over each row from {@code top} to {@code bottom}. */
    private void lay(int[] piece, int start, int count, int top, int bottom, Buffers buffers) {
        int x = area.x() + start;
        for (int y = top; y < bottom; y++) {
            if (behind == null) {
                frame.readRow(x, y, buffers.target, count);
                RowKernels.over(piece, buffers.target, count);
            } else if (y == top || behind.startsSquares(y)) {
                // Any other row is the same as the one above it.
                System.arraycopy(buffers.squares[behind.lineAt(y) % 2], start, buffers.target, 0, count);
                RowKernels.over(piece, buffers.target, count);
            }
            frame.writeRow(x, y, buffers.target, count);
        }
    }

    private int columnAt(int x) {
        return view.columnAt(x, image.source().width());
    }

    private int rowAt(int y) {
        return view.rowAt(y, image.source().height());
    }
}
