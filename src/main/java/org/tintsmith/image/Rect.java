package org.tintsmith.image;

/** A rectangle of whole pixels. Its right and bottom edges lie just outside it. */
public record Rect(int x, int y, int width, int height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public Rect {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a rectangle cannot be " + width + "x" + height);
        }
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public boolean contains(int column, int row) {
        return column >= x && row >= y && column < right() && row < bottom();
    }

    public boolean contains(Rect other) {
        return other.x >= x
                && other.y >= y
                && (long) other.x + other.width <= right()
                && (long) other.y + other.height <= bottom();
    }

    public Rect moved(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    /** This rectangle with a margin on every side. */
    public Rect grown(int margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** What both rectangles cover, or {@link #EMPTY}. */
    public Rect intersection(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        int right = Math.min(right(), other.right());
        int bottom = Math.min(bottom(), other.bottom());
        return right > left && bottom > top ? new Rect(left, top, right - left, bottom - top) : EMPTY;
    }

    /** The smallest rectangle around both. An empty rectangle adds nothing. */
    public Rect union(Rect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }
}
