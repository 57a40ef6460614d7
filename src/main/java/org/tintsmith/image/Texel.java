package org.tintsmith.image;

/** One pixel of a sprite, by column and row. */
public record Texel(int x, int y) {
    public Point center() {
        return new Point(x + 0.5, y + 0.5);
    }
}
