package org.tintsmith.format.painter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Marks;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/**
 * Layers laid over each other as Normal, and the topmost layer of each texel. The picture is exact only if there is no {@link
 * PaintLayer#obstacle}.
 */
final class Flattening {
    /** The most pixels that the layers of one file may have together. Only one layer is held at a time. */
    static final long MAX_LAYER_PIXELS = 16 * Limits.PIXELS;

    private final PixelBuffer picture;
    private final PixelBuffer places;
    private final List<Mark> marks = new ArrayList<>(List.of(Mark.NONE));
    private final Progress progress;
    private long decoded;
    private boolean mixesTranslucent;

    Flattening(Rect size, PaintLayer root, Progress progress) throws IOException {
        this.progress = progress;
        picture = new PixelBuffer(size.width(), size.height());
        places = new PixelBuffer(size.width(), size.height());
        drawMembers(root, List.of(), 1, List.of(), 0);
    }

    static void checkLayerPixels(long total) {
        if (total > MAX_LAYER_PIXELS) {
            throw new Failure("its layers pass the limit of 2,147,483,648 pixels in all. Merge some of them.");
        }
    }

    PixelBuffer picture() {
        return picture;
    }

    Marks marks() {
        return new Marks(places, marks);
    }

    /** Whether a translucent texel was laid over another. Programs differ in how they mix those. */
    boolean mixesTranslucent() {
        return mixesTranslucent;
    }

    /** {@code floor} is the lowest mark that a texel must have to be drawn on, which is 0 unless the group is clipped. */
    private void drawMembers(PaintLayer group, List<String> around, double opacity, List<LayerPixels> masks, int floor)
            throws IOException {
        int first = marks.size();
        int base = first;
        for (PaintLayer layer : group.members) {
            base = layer.clip == PaintLayer.Clip.NONE ? marks.size() : base;
            int ownFloor = switch (layer.clip) {
                case NONE -> floor;
                case LAYER_BELOW -> base;
                case GROUP_BELOW -> first;
            };
            if (layer.visible) {
                List<String> names =
                        Stream.concat(Stream.of(layer.name), around.stream()).toList();
                List<LayerPixels> allMasks = new ArrayList<>(masks);
                for (PaintLayer.Source mask : layer.masks) {
                    allMasks.add(decode(mask));
                    Limits.checkPixels(allMasks.stream()
                            .mapToLong(held -> held.area().area())
                            .sum());
                }
                if (layer.pixels == null) {
                    drawMembers(layer, names, opacity * layer.opacity, allMasks, ownFloor);
                } else {
                    draw(decode(layer.pixels), opacity * layer.opacity, allMasks, ownFloor);
                    marks.add(new Mark(null, names));
                }
            }
        }
    }

    private LayerPixels decode(PaintLayer.Source source) throws IOException {
        progress.advance(0, 0);
        LayerPixels patch = source.decode();
        decoded += patch.area().area();
        checkLayerPixels(decoded);
        return patch;
    }

    private void draw(LayerPixels patch, double opacity, List<LayerPixels> masks, int floor) {
        Rect area = patch.area().intersection(picture.bounds());
        int mark = marks.size();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int pixel = patch.at(x, y);
                double cover = Argb.alpha(pixel) * opacity;
                for (LayerPixels mask : masks) {
                    cover *= Argb.alpha(mask.at(x, y)) / 255.0;
                }
                int alpha = (int) Math.round(cover);
                int below = places.get(x, y);
                if (alpha > 0 && below >= floor) {
                    picture.set(x, y, over(picture.get(x, y), pixel, alpha, floor > 0));
                    places.set(x, y, mark);
                }
            }
        }
    }

    private int over(int below, int above, int alpha, boolean keepsAlpha) {
        int belowAlpha = Argb.alpha(below);
        mixesTranslucent |= alpha < 255 && belowAlpha > 0 && belowAlpha < 255;
        double total = keepsAlpha ? belowAlpha : alpha + belowAlpha * (255 - alpha) / 255.0;
        double share = alpha / (keepsAlpha ? 255 : total);
        return Argb.pack(
                (int) Math.round(total),
                mix(Argb.red(below), Argb.red(above), share),
                mix(Argb.green(below), Argb.green(above), share),
                mix(Argb.blue(below), Argb.blue(above), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
