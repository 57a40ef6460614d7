package org.tintsmith.export.engine.gamemaker;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ItemName;
import org.tintsmith.export.SourcePicture;
import org.tintsmith.export.Variant;
import org.tintsmith.export.atlas.Pivots;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Words;

/** A sprite or an animation as equal cells in a row, with one origin and one speed. */
final class Strip {
    /** Half a step of a game that runs 60 a second. */
    private static final int MAX_TIMING_ERROR = 8;

    private final @Nullable Animation animation;
    private final List<OpenSprite> frames;
    private final Pivots pivots;

    /** The texel of each frame that lies on the origin. */
    private final List<Texel> origins;

    /** How many cells show each frame. */
    private final List<Long> repeats;

    /** One cell, measured from the origin. */
    private final Rect cell;

    private Strip(@Nullable Animation animation, List<OpenSprite> frames, List<Long> repeats, Pivots pivots) {
        this.animation = animation;
        this.frames = frames;
        this.repeats = repeats;
        this.pivots = pivots;
        origins = frames.stream().map(frame -> origin(frame, pivots)).toList();
        cell = IntStream.range(0, frames.size())
                .mapToObj(i -> frames.get(i)
                        .sprite()
                        .bounds()
                        .moved(-origins.get(i).x(), -origins.get(i).y()))
                .reduce(Rect.EMPTY, Rect::union);
        if (Math.max(cell.height(), cell.width() * cellCount()) > Limits.SIDE
                || cell.area() * cellCount() > Limits.PIXELS) {
            throw new Failure(Words.capitalised(name().describe()) + " would be a strip of "
                    + Words.count(cellCount(), "cell") + " of "
                    + cell.width() + "x" + cell.height()
                    + ", past the image limit of 16,384 pixels on a side and 134,217,728 in all."
                    + " Split it, give its frames equal times, or leave it out.");
        }
    }

    static Strip of(OpenSprite sprite, Pivots pivots) {
        return new Strip(null, List.of(sprite), List.of(1L), pivots);
    }

    static Strip of(OpenSheet sheet, Animation animation, Pivots pivots) {
        return new Strip(
                animation,
                animation.steps().stream()
                        .map(step -> sheet.open(sheet.sheet().sprites().get(step.sprite())))
                        .toList(),
                repeats(animation.steps().stream().map(Animation.Step::millis).toList()),
                pivots);
    }

    List<OpenSprite> frames() {
        return frames;
    }

    /** The frames whose grips give it its origin. */
    Stream<OpenSprite> gripped() {
        return frames.stream().filter(frame -> pivots.of(frame) != null).map(pivots::leaderOf);
    }

    /** All that its picture depends on. A frame may take its pivot from the first of another animation. */
    List<Sprite> sources() {
        return Stream.concat(frames.stream(), gripped())
                .map(OpenSprite::sprite)
                .distinct()
                .toList();
    }

    Rect cell() {
        return cell;
    }

    long cellCount() {
        return repeats.stream().mapToLong(Long::longValue).sum();
    }

    /** Cells a second, at which a loop takes just as long as it was drawn to. It is 0 for a sprite. */
    double speed() {
        return animation == null
                ? 0
                : 1000.0
                        * cellCount()
                        / animation.steps().stream()
                                .mapToLong(Animation.Step::millis)
                                .sum();
    }

    ItemName name() {
        return new ItemName(frames.get(0), animation);
    }

    PixelBuffer draw(Variant variant) {
        PixelBuffer strip = new PixelBuffer(cell.width() * (int) cellCount(), cell.height());
        int left = 0;
        for (int i = 0; i < frames.size(); i++) {
            PixelBuffer frame = SourcePicture.of(frames.get(i)).tinted(variant).draw();
            for (long repeat = 0; repeat < repeats.get(i); repeat++) {
                strip.paste(
                        frame,
                        left - cell.x() - origins.get(i).x(),
                        -cell.y() - origins.get(i).y());
                left += cell.width();
            }
        }
        return strip;
    }

    /** An origin is a whole number: the top left of the texel that holds the pivot. */
    private static Texel origin(OpenSprite frame, Pivots pivots) {
        Point fraction = requireNonNullElse(pivots.of(frame), Point.ZERO);
        // The fraction's rounding must not take a pivot on a texel's edge into the texel before.
        return new Point(
                        fraction.x() * frame.sprite().width(),
                        fraction.y() * frame.sprite().height())
                .plus(1e-6, 1e-6)
                .texel();
    }

    /** A sprite has one speed, so a longer frame fills more cells. These are the fewest that keep each time. */
    private static List<Long> repeats(List<Integer> millis) {
        for (int parts = 1; ; parts++) {
            double tick = (double) Collections.min(millis) / parts;
            if (millis.stream().allMatch(time -> Math.abs(time - Math.round(time / tick) * tick) <= MAX_TIMING_ERROR)) {
                return millis.stream().map(time -> Math.round(time / tick)).toList();
            }
        }
    }
}
