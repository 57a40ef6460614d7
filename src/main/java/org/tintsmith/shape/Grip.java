package org.tintsmith.shape;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;

/** How a sprite's pivot is chosen: by a {@link Rule}, or {@link At} a point that the artist set. */
public sealed interface Grip {
    /**
     * The grip, in texels from the untrimmed sprite's top left.
     *
     * @param filePivot the pivot that the sprite's file gives, if it gives one
     */
    Point locate(PaddedShape shape, @Nullable Point filePivot);

    /** The text that {@link #parse} reads. */
    String text();

    /** How the handle was found, for the grips that are handles. */
    default Optional<HandleTrace> trace(PaddedShape shape) {
        return Optional.empty();
    }

    /**
     * Reads a rule's name, such as {@code handle-top-left}, or {@code X,Y}.
     *
     * @throws IllegalArgumentException for any other text
     */
    static Grip parse(String text) {
        for (Rule rule : Rule.values()) {
            if (rule.text().equalsIgnoreCase(text.strip())) {
                return rule;
            }
        }
        String[] numbers = text.split(",", -1);
        try {
            if (numbers.length == 2) {
                return new At(new Point(decimal(numbers[0]), decimal(numbers[1])));
            }
        } catch (IllegalArgumentException notANumber) {
            throw notAGrip(text);
        }
        throw notAGrip(text);
    }

    private static double decimal(String text) {
        return new BigDecimal(text.strip()).doubleValue();
    }

    private static IllegalArgumentException notAGrip(String text) {
        String rules = Arrays.stream(Rule.values()).map(Rule::text).collect(joining(", "));
        return new IllegalArgumentException("\"" + text + "\" is not a grip; use X,Y or one of " + rules);
    }

    /** A grip that follows the artwork. Handles are clamped to the sprite's rectangle. */
    enum Rule implements Grip {
        HANDLE,
        HANDLE_BOTTOM_RIGHT,
        HANDLE_TOP_LEFT,
        HANDLE_TOP_RIGHT,
        CENTROID,
        CENTER,
        PIVOT,
        /** Where a hand would hold the item. Finding that takes the sprite's colours, so from a shape alone it is the handle. */
        AUTO,
        /** The middle of the lower edge. */
        BOTTOM,
        /** Exports write no pivot. Where a point is needed, it is the centre. */
        NONE;

        @Override
        public Point locate(PaddedShape shape, @Nullable Point filePivot) {
            Point center = new Point(shape.width() / 2.0, shape.height() / 2.0);
            return switch (this) {
                case CENTROID -> shape.centroid();
                case CENTER, NONE -> center;
                case BOTTOM -> new Point(center.x(), shape.height());
                case AUTO -> HANDLE.locate(shape, filePivot);
                case PIVOT -> filePivot == null ? center : filePivot;
                default -> {
                    Point point = trace(shape).orElseThrow().point();
                    yield new Point(
                            Math.max(0, Math.min(shape.width(), point.x())),
                            Math.max(0, Math.min(shape.height(), point.y())));
                }
            };
        }

        @Override
        public Optional<HandleTrace> trace(PaddedShape shape) {
            return switch (this) {
                case HANDLE -> Optional.of(shape.handle(false, false));
                case HANDLE_BOTTOM_RIGHT -> Optional.of(shape.handle(true, false));
                case HANDLE_TOP_LEFT -> Optional.of(shape.handle(false, true));
                case HANDLE_TOP_RIGHT -> Optional.of(shape.handle(true, true));
                case CENTROID, CENTER, PIVOT, AUTO, BOTTOM, NONE -> Optional.empty();
            };
        }

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A fixed point, which may lie outside the sprite. */
    record At(Point point) implements Grip {
        @Override
        public Point locate(PaddedShape shape, @Nullable Point filePivot) {
            return point;
        }

        @Override
        public String text() {
            return point.x() + "," + point.y();
        }
    }
}
