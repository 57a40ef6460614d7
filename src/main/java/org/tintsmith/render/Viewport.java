package org.tintsmith.render;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/** Where texels fall on a frame: texel position (0, 0) is at pixel (x, y), and a texel is {@code zoom} pixels wide. */
public record Viewport(double x, double y, double zoom) {
    public static final Viewport ACTUAL_SIZE = new Viewport(0, 0, 1);

    /** From 1 upward they are whole, so that all texels are the same size. */
    private static final double[] ZOOMS = {
        1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20,
        24, 32, 40, 48, 64, 80, 96, 128, 192, 256
    };

    /** The largest view that centres {@code content} in {@code space}, at an {@link #even} zoom. */
    public static Viewport fitting(Rect content, Rect space) {
        double zoom = Math.min(
                Math.max(1.0, space.width()) / Math.max(1, content.width()),
                Math.max(1.0, space.height()) / Math.max(1, content.height()));
        return centering(content, space, even(zoom));
    }

    /** The largest zoom up to this one that treats all texels alike: a whole number, or one over a whole number. */
    public static double even(double zoom) {
        return zoom < 1 ? 1 / Math.ceil(1 / zoom - 1e-9) : Math.min(Math.floor(zoom), ZOOMS[ZOOMS.length - 1]);
    }

    public static Viewport centering(Rect content, Rect space, double zoom) {
        return new Viewport(
                Math.floor(space.x() + (space.width() - content.width() * zoom) / 2 - content.x() * zoom),
                Math.floor(space.y() + (space.height() - content.height() * zoom) / 2 - content.y() * zoom),
                zoom);
    }

    public Point toPixels(Point texels) {
        return new Point(x + texels.x() * zoom, y + texels.y() * zoom);
    }

    /** The pixels whose centres lie in these texels. */
    public Rect toPixels(Rect texels) {
        int left = firstPixel(x + texels.x() * zoom);
        int top = firstPixel(y + texels.y() * zoom);
        return new Rect(
                left, top, firstPixel(x + texels.right() * zoom) - left, firstPixel(y + texels.bottom() * zoom) - top);
    }

    public Point toTexels(Point pixels) {
        return new Point((pixels.x() - x) / zoom, (pixels.y() - y) / zoom);
    }

    /** The texels that these pixels touch. */
    public Rect toTexels(Rect pixels) {
        Texel first = toTexels(new Point(pixels.x(), pixels.y())).texel();
        Texel last = toTexels(new Point(pixels.right(), pixels.bottom())).texel();
        return new Rect(first.x(), first.y(), last.x() - first.x() + 1, last.y() - first.y() + 1);
    }

    /** The nearest of an image's columns to the centre of the pixels at {@code pixelX}. */
    int columnAt(int pixelX, int width) {
        return texelAt(pixelX, x, width);
    }

    int rowAt(int pixelY, int height) {
        return texelAt(pixelY, y, height);
    }

    /** The view for something whose own origin lies at this texel position. */
    public Viewport at(double texelX, double texelY) {
        return new Viewport(x + texelX * zoom, y + texelY * zoom, zoom);
    }

    public Viewport panned(double dx, double dy) {
        return new Viewport(x + dx, y + dy, zoom);
    }

    /** The next zoom in or out, with the texel at {@code pixel} staying there. */
    public Viewport stepped(boolean in, Point pixel) {
        DoubleStream zooms = Arrays.stream(ZOOMS);
        OptionalDouble next = in
                ? zooms.filter(each -> each > zoom).min()
                : zooms.filter(each -> each < zoom).max();
        return zoomed(next.orElse(zoom), pixel);
    }

    public Viewport zoomed(double newZoom, Point pixel) {
        Point anchor = toTexels(pixel);
        return new Viewport(
                Math.rint(pixel.x() - anchor.x() * newZoom), Math.rint(pixel.y() - anchor.y() * newZoom), newZoom);
    }

    private int texelAt(int pixel, double origin, int texels) {
        return Math.max(0, Math.min(texels - 1, (int) Math.floor((pixel + 0.5 - origin) / zoom)));
    }

    private static int firstPixel(double edge) {
        return (int) Math.max(-(1 << 29), Math.min(1 << 29, Math.ceil(edge - 0.5)));
    }
}
