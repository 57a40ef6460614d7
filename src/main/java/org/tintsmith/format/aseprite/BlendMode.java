package org.tintsmith.format.aseprite;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntBinaryOperator;
import org.tintsmith.image.Argb;

/** Aseprite's blend modes, in the order of their numbers, with its 8-bit rounding. */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    /** The mode that Aseprite draws with in a greyscale file. It has no colour modes there, and takes Exclusion for Addition. */
    BlendMode inGreyscale() {
        return switch (this) {
            case HUE, SATURATION, COLOR, LUMINOSITY -> NORMAL;
            case ADDITION -> EXCLUSION;
            default -> this;
        };
    }

    /** Lays a straight-alpha pixel over another. */
    int composite(int backdrop, int source, int opacity) {
        int normal = over(backdrop, source, opacity);
        int backdropAlpha = Argb.alpha(backdrop);
        if (this == NORMAL || backdropAlpha == 0) {
            return normal;
        }
        int blended = over(backdrop, (source & Argb.ALPHA_MASK) | color(backdrop, source), opacity);
        int bothCover = times(backdropAlpha, times(Argb.alpha(source), opacity));
        return toward(toward(normal, blended, backdropAlpha), blended, bothCover);
    }

    private int color(int backdrop, int source) {
        return switch (this) {
            case HUE -> Shades.of(source).withSaturationOf(Shades.of(backdrop)).withLuminanceOf(Shades.of(backdrop));
            case SATURATION ->
                Shades.of(backdrop).withSaturationOf(Shades.of(source)).withLuminanceOf(Shades.of(backdrop));
            case COLOR -> Shades.of(source).withLuminanceOf(Shades.of(backdrop));
            case LUMINOSITY -> Shades.of(backdrop).withLuminanceOf(Shades.of(source));
            default -> combine(0, backdrop, source, this::channel);
        };
    }

    private int channel(int below, int above) {
        return switch (this) {
            case MULTIPLY -> times(below, above);
            case SCREEN -> below + above - times(below, above);
            case OVERLAY -> HARD_LIGHT.channel(above, below);
            case DARKEN -> Math.min(below, above);
            case LIGHTEN -> Math.max(below, above);
            case COLOR_DODGE -> divide(below, 255 - above);
            case COLOR_BURN -> 255 - divide(255 - below, above);
            case HARD_LIGHT -> above < 128 ? times(below, 2 * above) : SCREEN.channel(below, 2 * above - 255);
            case SOFT_LIGHT -> (int) (softLight(below / 255.0, above / 255.0) * 255 + 0.5);
            case DIFFERENCE -> Math.abs(below - above);
            case EXCLUSION -> below + above - 2 * times(below, above);
            case ADDITION -> Math.min(255, below + above);
            case SUBTRACT -> Math.max(0, below - above);
            case DIVIDE -> divide(below, above);
            default -> above;
        };
    }

    private static double softLight(double below, double above) {
        if (above <= 0.5) {
            return below - (1 - 2 * above) * below * (1 - below);
        }
        double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
        return below + (2 * above - 1) * (lifted - below);
    }

    private static int over(int backdrop, int source, int opacity) {
        int sourceAlpha = times(Argb.alpha(source), opacity);
        int backdropAlpha = Argb.alpha(backdrop);
        if (backdropAlpha == 0) {
            return sourceAlpha << 24 | (source & Argb.RGB_MASK);
        }
        int alpha = sourceAlpha + backdropAlpha - times(backdropAlpha, sourceAlpha);
        return combine(alpha, backdrop, source, (below, above) -> below + (above - below) * sourceAlpha / alpha);
    }

    private static int toward(int from, int to, int amount) {
        IntBinaryOperator step = (start, end) -> start + times(end - start, amount);
        return combine(step.applyAsInt(Argb.alpha(from), Argb.alpha(to)), from, to, step);
    }

    private static int combine(int alpha, int first, int second, IntBinaryOperator channel) {
        return Argb.pack(
                alpha,
                channel.applyAsInt(Argb.red(first), Argb.red(second)),
                channel.applyAsInt(Argb.green(first), Argb.green(second)),
                channel.applyAsInt(Argb.blue(first), Argb.blue(second)));
    }

    /**
     * Multiplies two fractions of 255. Unlike {@link Argb#multiply}, it rounds a negative factor as Aseprite does.
     */
    private static int times(int first, int second) {
        int product = first * second + 128;
        return (product + (product >> 8)) >> 8;
    }

    private static int divide(int dividend, int divisor) {
        if (dividend == 0) {
            return 0;
        }
        return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
    }

    /** A colour from 0 to 1, for the modes that exchange hue, saturation and luminance. */
    private record Shades(double red, double green, double blue) {
        static Shades of(int pixel) {
            return new Shades(Argb.red(pixel) / 255.0, Argb.green(pixel) / 255.0, Argb.blue(pixel) / 255.0);
        }

        Shades withSaturationOf(Shades other) {
            double range = max() - min();
            return map(value -> range == 0 ? 0 : (value - min()) * (other.max() - other.min()) / range);
        }

        /** The packed result, pulled toward its grey where it would leave the gamut. */
        int withLuminanceOf(Shades other) {
            double shift = other.luminance() - luminance();
            Shades moved = map(value -> value + shift);
            double grey = moved.luminance();
            Shades lifted =
                    moved.min() < 0 ? moved.map(value -> grey + (value - grey) * grey / (grey - moved.min())) : moved;
            Shades fitted = moved.max() > 1
                    ? lifted.map(value -> grey + (value - grey) * (1 - grey) / (moved.max() - grey))
                    : lifted;
            Shades levels = fitted.map(value -> Math.max(0, Math.min(255, value * 255)));
            return Argb.pack(0, (int) levels.red, (int) levels.green, (int) levels.blue);
        }

        private double luminance() {
            return 0.3 * red + 0.59 * green + 0.11 * blue;
        }

        private double min() {
            return Math.min(red, Math.min(green, blue));
        }

        private double max() {
            return Math.max(red, Math.max(green, blue));
        }

        private Shades map(DoubleUnaryOperator change) {
            return new Shades(change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
        }
    }
}
