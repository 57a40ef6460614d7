package org.tintsmith.image;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** A mutable rectangle of {@link Argb} pixels. A {@link #region} shares its parent's storage. */
public final class PixelBuffer {
    private final int[] data;
    private final int start;
    private final int stride;
    private final int width;
    private final int height;

    /** A buffer of clear pixels. */
    public PixelBuffer(int width, int height) {
        this(new int[Math.toIntExact(new Rect(0, 0, width, height).area())], 0, width, width, height);
    }

    private PixelBuffer(int[] data, int start, int stride, int width, int height) {
        this.data = data;
        this.start = start;
        this.stride = stride;
        this.width = width;
        this.height = height;
    }

    /** A buffer over {@code pixels}, row by row, without a copy. */
    public static PixelBuffer wrap(int width, int height, int[] pixels) {
        if (new Rect(0, 0, width, height).area() != pixels.length) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + "x" + height);
        }
        return new PixelBuffer(pixels, 0, width, width, height);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    public int get(int x, int y) {
        return data[index(x, y, 1)];
    }

    public void set(int x, int y, int pixel) {
        data[index(x, y, 1)] = pixel;
    }

    /** Copies {@code count} pixels, from (x, y) rightward, to the start of {@code row}. */
    public void readRow(int x, int y, int[] row, int count) {
        System.arraycopy(data, index(x, y, count), row, 0, count);
    }

    /** As {@link #readRow}, for a buffer of places in {@code table}: the row gets the table's entries. */
    public void lookUpRow(int x, int y, int[] table, int[] row, int count) {
        int first = index(x, y, count);
        for (int i = 0; i < count; i++) {
            row[i] = table[data[first + i]];
        }
    }

    /** Copies the first {@code count} pixels of {@code row} to (x, y) and rightward. */
    public void writeRow(int x, int y, int[] row, int count) {
        System.arraycopy(row, 0, data, index(x, y, count), count);
    }

    /** A view of a part of this buffer: a change to one shows in the other. */
    public PixelBuffer region(Rect area) {
        if (!bounds().contains(area)) {
            throw new IndexOutOfBoundsException(area + " is not inside " + width + "x" + height);
        }
        return new PixelBuffer(data, start + area.y() * stride + area.x(), stride, area.width(), area.height());
    }

    public void fill(int pixel) {
        for (int y = 0; y < height; y++) {
            Arrays.fill(data, start + y * stride, start + y * stride + width, pixel);
        }
    }

    /** Replaces pixels with those of {@code source}, whose top left goes to (x, y). It must fit. */
    public void paste(PixelBuffer source, int x, int y) {
        for (int row = 0; row < source.height; row++) {
            System.arraycopy(
                    source.data,
                    source.start + row * source.stride,
                    data,
                    index(x, y + row, source.width),
                    source.width);
        }
    }

    /** A new buffer that holds each pixel of this one, changed. */
    public PixelBuffer map(IntUnaryOperator change) {
        int[] pixels = toArray();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = change.applyAsInt(pixels[i]);
        }
        return wrap(width, height, pixels);
    }

    /** A copy of the pixels, row by row. */
    public int[] toArray() {
        PixelBuffer copy = new PixelBuffer(width, height);
        copy.paste(this, 0, 0);
        return copy.data;
    }

    /** The smallest rectangle around the pixels of at least this alpha, or {@link Rect#EMPTY}. */
    public Rect boundsOfAlpha(int minAlpha) {
        Rect found = Rect.EMPTY;
        for (int y = 0; y < height; y++) {
            int rowStart = start + y * stride;
            int left = 0;
            int right = width;
            while (left < right && Argb.alpha(data[rowStart + left]) < minAlpha) {
                left++;
            }
            while (left < right && Argb.alpha(data[rowStart + right - 1]) < minAlpha) {
                right--;
            }
            if (left < right) {
                found = found.union(new Rect(left, y, right - left, 1));
            }
        }
        return found;
    }

    private int index(int x, int y, int count) {
        return start + Objects.checkIndex(y, height) * stride + Objects.checkFromIndexSize(x, count, width);
    }
}
