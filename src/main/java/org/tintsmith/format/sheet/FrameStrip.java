package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/**
 * An image that holds an animation's frames, row by row.
 *
 * @param steps each one's sprite is a place among the {@code cells}
 */
record FrameStrip(List<Rect> cells, List<Animation.Step> steps) {
    private static final int TICK_MILLIS = 50;
    private static final int MAX_TICKS = Integer.MAX_VALUE / TICK_MILLIS;

    /** Every frame in turn. Throws a {@link Failure} unless they fill the image. */
    static FrameStrip of(Rect image, int width, int height, int millis) {
        if (width < 1 || height < 1 || image.width() % width != 0 || image.height() % height != 0) {
            throw new Failure("frames of " + width + "x" + height + " do not fill its " + image.width() + "x"
                    + image.height() + " image. Correct the frames' size, or the image's.");
        }
        int columns = image.width() / width;
        int count = Limits.checkSprites((long) columns * (image.height() / height));
        return new FrameStrip(
                IntStream.range(0, count)
                        .mapToObj(i -> new Rect(i % columns * width, i / columns * height, width, height))
                        .toList(),
                IntStream.range(0, count)
                        .mapToObj(i -> new Animation.Step(i, millis))
                        .toList());
    }

    /** Reads Minecraft's {@code NAME.png.mcmeta}. Empty if it has no animation. A failure names the file. */
    static Optional<FrameStrip> ofMcmeta(Path file, Rect image, Consumer<String> warnings) {
        Json root = Json.read(file);
        return Failure.in(
                file,
                () -> root.find("animation")
                        .map(animation -> read(animation, image, warning -> warnings.accept(file + ": " + warning))));
    }

    /** With no size given, a frame is a square of the image's shorter side. With one side given, the other is the image's. */
    private static FrameStrip read(Json animation, Rect image, Consumer<String> warnings) {
        Optional<Integer> width = animation.find("width").map(side -> side.wholeNumber(1, Limits.SIDE));
        Optional<Integer> height = animation.find("height").map(side -> side.wholeNumber(1, Limits.SIDE));
        int shorter = Math.min(image.width(), image.height());
        int millis = millis(animation, "frametime").orElse(TICK_MILLIS);
        FrameStrip all = of(
                image,
                width.orElse(height.isPresent() ? image.width() : shorter),
                height.orElse(width.isPresent() ? image.height() : shorter),
                millis);
        List<Animation.Step> listed = animation.itemsOf("frames").stream()
                .map(frame -> new Animation.Step(
                        (frame.isObject() ? frame.get("index") : frame).wholeNumber(0, Integer.MAX_VALUE),
                        frame.isObject() ? millis(frame, "time").orElse(millis) : millis))
                .toList();
        List<Animation.Step> steps =
                listed.stream().filter(step -> step.sprite() < all.cells.size()).toList();
        if (steps.size() < listed.size()) {
            warnings.accept("it lists frames past the image's last, which is " + (all.cells.size() - 1)
                    + ". They are skipped, as in the game.");
        }
        return steps.isEmpty() ? all : new FrameStrip(all.cells, steps);
    }

    private static Optional<Integer> millis(Json owner, String key) {
        return owner.find(key).map(ticks -> ticks.wholeNumber(1, MAX_TICKS) * TICK_MILLIS);
    }
}
