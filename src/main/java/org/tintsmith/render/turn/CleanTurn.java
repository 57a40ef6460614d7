package org.tintsmith.render.turn;

import com.google.common.cache.CacheBuilder;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.support.Angles;

/**
 * Turns one picture as pixel art, in the manner of RotSprite. Its inside is enlarged with {@link Scale2x} and sampled,
 * and its outline and its thin lines are then drawn again, so that they stay whole and one texel wide. Threads may
 * share it.
 */
public final class CleanTurn {
    /** A picture with more texels than this gains nothing that shows. */
    public static final int MAX_AREA = 256 * 256;

    /** The enlarged inside has at most this many cells. */
    private static final int MAX_CELLS = 512 * 512;

    private static final int MAX_ZOOM = 8;

    /** The shifts, along each axis, that are tried for the crispest result. */
    private static final double[] SHIFTS = {0, -0.2, 0.2, -0.4, 0.4};

    private static final int JUDGED_CELLS = 40 * 40;

    /** The cells of the turns that are remembered. */
    private static final int KEPT_CELLS = 1 << 20;

    /**
     * How the picture lies: {@code grip}, in its own texels, is put on {@code at}. It is flipped left to right about the
     * grip if {@code mirror}, and then turned counter-clockwise.
     */
    public record Placing(Point grip, Point at, boolean mirror, double degrees) {}

    private final Rect bounds;
    private final Strokes strokes;
    private final Scale2x scaler;
    private final TexelMap enlarged;
    private final int zoom;
    private final Map<Placing, TexelMap> kept = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(KEPT_CELLS)
            .<Placing, TexelMap>weigher((placing, map) -> (int) map.area().area())
            .build()
            .asMap();

    public CleanTurn(PixelBuffer picture) {
        bounds = picture.bounds();
        strokes = new Strokes(picture);
        scaler = new Scale2x(picture.toArray());
        TexelMap map = strokes.inside;
        int times = 1;
        for (; times < MAX_ZOOM && 4 * map.area().area() <= MAX_CELLS; times *= 2) {
            map = scaler.doubled(map);
        }
        enlarged = map;
        zoom = times;
    }

    /** Which of the picture's texels each texel shows. The grip lies less than half a texel from its place each way. */
    public TexelMap turned(Placing placing) {
        return kept.computeIfAbsent(placing, wanted -> draw(crispest(wanted)));
    }

    /** Of a few small shifts, the one that puts the fewest texels across an edge of the art. Large art needs none. */
    private Mapping crispest(Placing placing) {
        if (zoom < MAX_ZOOM) {
            return new Mapping(placing, 0, 0);
        }
        return Arrays.stream(SHIFTS)
                .boxed()
                .flatMap(dy -> Arrays.stream(SHIFTS).mapToObj(dx -> new Mapping(placing, dx, dy)))
                .map(mapping -> Map.entry(mapping, blur(mapping)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private long blur(Mapping mapping) {
        Rect area = mapping.around(bounds);
        long sum = 0;
        // Large art is judged by every second or third texel of each row, staggered so that no column is missed.
        int stride = 1 + (int) (bounds.area() / JUDGED_CELLS);
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x() + Math.floorMod(y, stride); x < area.right(); x += stride) {
                sum += scaler.contrast(sample(mapping, x + 0.2, y + 0.5), sample(mapping, x + 0.8, y + 0.5));
                sum += scaler.contrast(sample(mapping, x + 0.5, y + 0.2), sample(mapping, x + 0.5, y + 0.8));
            }
        }
        return sum;
    }

    private TexelMap draw(Mapping mapping) {
        Rect area = mapping.around(bounds);
        TexelMap sampled = TexelMap.of(area, (x, y) -> sample(mapping, x + 0.5, y + 0.5));
        // A texel that sticks out is an accident of sampling. The art's own spikes come back with the links.
        TexelMap inside =
                TexelMap.of(area, (x, y) -> Strokes.sides(sampled, x, y) > 1 ? sampled.get(x, y) : TexelMap.CLEAR);
        strokes.insideLinks.forEach(link -> drawLink(link, mapping, inside));
        TexelMap whole = TexelMap.of(
                area,
                (x, y) -> !inside.has(x, y) && Strokes.sides(inside, x, y) > 0
                        ? nearestOutline(mapping, x + 0.5, y + 0.5)
                        : inside.get(x, y));
        strokes.lineLinks.forEach(link -> drawLink(link, mapping, whole));
        return whole;
    }

    private int sample(Mapping mapping, double x, double y) {
        return enlarged.get(
                (int) Math.floor(zoom * mapping.sourceX(x, y)), (int) Math.floor(zoom * mapping.sourceY(x, y)));
    }

    private int nearestOutline(Mapping mapping, double x, double y) {
        Point source = new Point(mapping.sourceX(x, y), mapping.sourceY(x, y));
        int nearest = TexelMap.CLEAR;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < 25; i++) {
            Texel near =
                    new Texel(source.texel().x() + i % 5 - 2, source.texel().y() + i / 5 - 2);
            if (strokes.outline.has(near.x(), near.y()) && near.center().distanceTo(source) < least) {
                least = near.center().distanceTo(source);
                nearest = strokes.numberOf(near);
            }
        }
        return nearest;
    }

    /** Sets one texel in each column or row that the link crosses, whichever are more. A link to itself is a dot. */
    private void drawLink(Strokes.Link link, Mapping mapping, TexelMap map) {
        Point from = mapping.target(link.from().center());
        Point to = mapping.target(link.to().center());
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        boolean isWide = Math.abs(dx) >= Math.abs(dy);
        double start = isWide ? from.x() : from.y();
        double length = isWide ? dx : dy;
        int texel = strokes.numberOf(link.from());
        if (length == 0) {
            map.offer(from.texel().x(), from.texel().y(), texel);
            return;
        }
        for (double line = Math.ceil(Math.min(start, start + length) - 0.5) + 0.5;
                line <= Math.max(start, start + length);
                line++) {
            double share = (line - start) / length;
            Texel crossed = from.plus(share * dx, share * dy).texel();
            map.offer(crossed.x(), crossed.y(), texel);
        }
    }

    /** Converts between the picture's own texels and those of the turned one. */
    private static final class Mapping {
        /** Room for the outline, which may lie a little further out than it did. */
        private static final int MARGIN = 2;

        private final Point grip;
        private final Point at;
        private final int flip;
        private final double cos;
        private final double sin;

        Mapping(Placing placing, double dx, double dy) {
            grip = placing.grip;
            at = placing.at.plus(dx, dy);
            flip = placing.mirror ? -1 : 1;
            Point across = Angles.turned(new Point(1, 0), -placing.degrees);
            cos = across.x();
            sin = across.y();
        }

        double sourceX(double x, double y) {
            return grip.x() + flip * ((x - at.x()) * cos - (y - at.y()) * sin);
        }

        double sourceY(double x, double y) {
            return grip.y() + (x - at.x()) * sin + (y - at.y()) * cos;
        }

        Point target(Point source) {
            double dx = flip * (source.x() - grip.x());
            double dy = source.y() - grip.y();
            return at.plus(dx * cos + dy * sin, dy * cos - dx * sin);
        }

        Rect around(Rect source) {
            return IntStream.range(0, 4)
                    .mapToObj(corner -> target(
                                    new Point(corner % 2 == 0 ? 0 : source.width(), corner < 2 ? 0 : source.height()))
                            .texel())
                    .map(corner -> new Rect(corner.x() - MARGIN, corner.y() - MARGIN, 2 * MARGIN + 1, 2 * MARGIN + 1))
                    .reduce(Rect.EMPTY, Rect::union);
        }
    }
}
