package org.tintsmith.tint;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;

/**
 * An immutable mapping from one sRGB colour to another, on the stored 8-bit values. It never sees alpha.
 *
 * <p>{@link #apply(int)} is the reference that every fast path and shader equals, bit for bit. Later releases may add
 * ops, so a switch over the kinds needs a default.
 */
public sealed interface Tint
        permits NoTint, Tint.PerChannel, Tint.Replace, Tint.Ramp, Tint.Hsl, Tint.Snap, Tint.Example, Tint.Unknown {
    /** Changes nothing. */
    @SuppressWarnings("ClassInitializationDeadlock") // NoTint is hidden, and is only ever initialised from here.
    Tint NONE = new NoTint();

    static Tint multiply(Rgb color) {
        return new Multiply(color);
    }

    static Tint multiply(int red, int green, int blue) {
        return new Multiply(new Rgb(red, green, blue));
    }

    /** A multiply by {@code color}, or by {@code fallback} where the colour is "default", which is null. */
    static Tint multiplyColor(@Nullable Rgb color, Rgb fallback) {
        return new Multiply(color == null ? fallback : color);
    }

    static Tint mix(Rgb color, int amount) {
        return new Mix(color, amount);
    }

    static Tint mix(int red, int green, int blue, int amount) {
        return new Mix(new Rgb(red, green, blue), amount);
    }

    /** The op's name in preset files. */
    String op();

    /** Whether this tint leaves every colour as it is. */
    boolean isIdentity();

    /** Tints a packed {@code 0xRRGGBB}. The top byte is ignored, and is zero in the result. */
    int apply(int rgb);

    default Rgb apply(Rgb color) {
        return Rgb.of(apply(color.packed()));
    }

    default Rgb apply(int red, int green, int blue) {
        return apply(new Rgb(red, green, blue));
    }

    /** A tint in which each channel depends only on itself and on the same channel of one colour. */
    sealed interface PerChannel extends Tint {
        Rgb color();

        /** The result for channel value {@code source}, where that channel of the colour is {@code tint}. */
        int channel(int source, int tint);

        /** The same op with another colour. */
        PerChannel withColor(Rgb color);

        @Override
        default int apply(int rgb) {
            return Argb.pack(
                    0,
                    channel(Argb.red(rgb), color().red()),
                    channel(Argb.green(rgb), color().green()),
                    channel(Argb.blue(rgb), color().blue()));
        }
    }

    /** Only darkens, and keeps the shading. */
    record Multiply(Rgb color) implements PerChannel {
        @Override
        public String op() {
            return "multiply";
        }

        @Override
        public boolean isIdentity() {
            return color.equals(Rgb.WHITE);
        }

        @Override
        public int channel(int source, int tint) {
            return Argb.multiply(source, tint);
        }

        @Override
        public Multiply withColor(Rgb color) {
            return new Multiply(color);
        }
    }

    /** Moves toward a colour by {@code amount} 255ths. */
    record Mix(
            Rgb color,

            @Range(min = 0, max = 255, unit = Range.Unit.LEVEL)
            int amount) implements PerChannel {
        public Mix {
            requireLevel("amount", amount);
        }

        @Override
        public String op() {
            return "mix";
        }

        @Override
        public boolean isIdentity() {
            return amount == 0;
        }

        @Override
        public int channel(int source, int tint) {
            return Argb.mix(source, tint, amount);
        }

        @Override
        public Mix withColor(Rgb color) {
            return new Mix(color, amount);
        }
    }

    /** Adds light, and clips at white. */
    record Add(Rgb color) implements PerChannel {
        @Override
        public String op() {
            return "add";
        }

        @Override
        public boolean isIdentity() {
            return color.equals(Rgb.BLACK);
        }

        @Override
        public int channel(int source, int tint) {
            return Math.min(255, source + tint);
        }

        @Override
        public Add withColor(Rgb color) {
            return new Add(color);
        }
    }

    /** Only lightens, and keeps the shading. */
    record Screen(Rgb color) implements PerChannel {
        @Override
        public String op() {
            return "screen";
        }

        @Override
        public boolean isIdentity() {
            return color.equals(Rgb.BLACK);
        }

        @Override
        public int channel(int source, int tint) {
            return 255 - Argb.multiply(255 - source, 255 - tint);
        }

        @Override
        public Screen withColor(Rgb color) {
            return new Screen(color);
        }
    }

    /** Turns exact matches into their targets, all at once. The table keeps its order. */
    record Replace(Map<Rgb, Rgb> colors) implements Tint {
        public Replace {
            colors = Collections.unmodifiableMap(new LinkedHashMap<>(colors));
        }

        @Override
        public String op() {
            return "replace";
        }

        @Override
        public boolean isIdentity() {
            return changesNothing(colors);
        }

        @Override
        public int apply(int rgb) {
            Rgb color = Rgb.of(rgb);
            return colors.getOrDefault(color, color).packed();
        }
    }

    /** Gives each pixel the ramp's colour at its luma. Stops are taken in any order and held in rising order. */
    record Ramp(List<Stop> stops) implements Tint {
        /** The ramp's colour at luma {@code at}. */
        public record Stop(int at, Rgb color) {
            public Stop {
                requireLevel("at", at);
            }
        }

        public Ramp {
            stops = stops.stream().sorted(Comparator.comparingInt(Stop::at)).toList();
            if (stops.isEmpty()) {
                throw new IllegalArgumentException("a ramp needs at least one stop");
            }
            for (int i = 1; i < stops.size(); i++) {
                if (stops.get(i).at() == stops.get(i - 1).at()) {
                    throw new IllegalArgumentException(
                            "two stops are at " + stops.get(i).at());
                }
            }
        }

        @Override
        public String op() {
            return "ramp";
        }

        @Override
        public boolean isIdentity() {
            return false;
        }

        @Override
        public int apply(int rgb) {
            return colorAt(Argb.luma(rgb)).packed();
        }

        public Rgb colorAt(int luma) {
            Stop below = stops.get(0);
            if (luma <= below.at()) {
                return below.color();
            }
            for (Stop above : stops) {
                if (luma < above.at()) {
                    return between(below.color(), above.at() - luma, above.color(), luma - below.at());
                }
                below = above;
            }
            return below.color();
        }

        private static Rgb between(Rgb low, int lowWeight, Rgb high, int highWeight) {
            int span = lowWeight + highWeight;
            return new Rgb(
                    (low.red() * lowWeight + high.red() * highWeight + span / 2) / span,
                    (low.green() * lowWeight + high.green() * highWeight + span / 2) / span,
                    (low.blue() * lowWeight + high.blue() * highWeight + span / 2) / span);
        }
    }

    /**
     * Turns the hue, then scales the saturation, then lightens or darkens.
     *
     * @param hue degrees, from -360 to 360
     * @param saturation percent, from -100 (grey) to 100 (twice as strong)
     * @param lightness percent, from -100 (black) to 100 (white)
     */
    record Hsl(
            @Range(min = -Hsl.MAX_HUE, max = Hsl.MAX_HUE, unit = Range.Unit.DEGREES, optional = true)
            int hue,

            @Range(min = -Hsl.MAX_PERCENT, max = Hsl.MAX_PERCENT, unit = Range.Unit.PERCENT, optional = true)
            int saturation,

            @Range(min = -Hsl.MAX_PERCENT, max = Hsl.MAX_PERCENT, unit = Range.Unit.PERCENT, optional = true)
            int lightness)
            implements Tint {
        public static final int MAX_HUE = 360;
        public static final int MAX_PERCENT = 100;

        public Hsl {
            requireRange("hue", hue, -MAX_HUE, MAX_HUE);
            requireRange("saturation", saturation, -MAX_PERCENT, MAX_PERCENT);
            requireRange("lightness", lightness, -MAX_PERCENT, MAX_PERCENT);
        }

        @Override
        public String op() {
            return "hsl";
        }

        @Override
        public boolean isIdentity() {
            return hue == 0 && saturation == 0 && lightness == 0;
        }

        @Override
        public int apply(int rgb) {
            return ColorWheel.lighten(ColorWheel.saturate(ColorWheel.turn(rgb, hue), saturation), lightness);
        }
    }

    /** Gives each pixel the nearest colour of a palette. On a tie, the first wins. */
    record Snap(List<Rgb> palette) implements Tint {
        public static final int MAX_COLORS = 4096;

        public Snap {
            palette = List.copyOf(palette);
            requireRange("the number of colours", palette.size(), 1, MAX_COLORS);
        }

        /** How far apart two packed colours look: a sum of squares, in which green weighs 1024. */
        public static int distance(int first, int second) {
            int meanRed = (Argb.red(first) + Argb.red(second)) / 2;
            int red = Argb.red(first) - Argb.red(second);
            int green = Argb.green(first) - Argb.green(second);
            int blue = Argb.blue(first) - Argb.blue(second);
            return (512 + meanRed) * red * red + 1024 * green * green + (767 - meanRed) * blue * blue;
        }

        @Override
        public String op() {
            return "snap";
        }

        @Override
        public boolean isIdentity() {
            return false;
        }

        @Override
        public int apply(int rgb) {
            int nearest = 0;
            int least = Integer.MAX_VALUE;
            for (Rgb color : palette) {
                int distance = distance(rgb, color.packed());
                if (distance < least) {
                    least = distance;
                    nearest = color.packed();
                }
            }
            return nearest;
        }
    }

    /**
     * Recolours as an artist's example did. It is exact on the colours of the example, and carries their change over to shades
     * that are like them.
     *
     * @param colors what each colour became. Those that were left alone are listed too, and protect their like
     * @param accents changed colours that speak for no material, and so carry only a short way
     * @param reach how unlike the example's colours a shade may be, and still follow. At 0 none does
     */
    record Example(
            Map<Rgb, Rgb> colors,
            List<Rgb> accents,

            @Range(min = 0, max = 100, unit = Range.Unit.PERCENT)
            int reach) implements Tint {
        public static final int DEFAULT_REACH = 50;

        /** Has been taught nothing. */
        public static final Example EMPTY = new Example(Map.of(), List.of(), DEFAULT_REACH);

        public Example {
            requireRange("reach", reach, 0, 100);
            accents = List.copyOf(accents);
            colors = ExampleTable.of(colors, accents);
        }

        @Override
        public String op() {
            return "example";
        }

        @Override
        public boolean isIdentity() {
            return changesNothing(colors);
        }

        @Override
        public int apply(int rgb) {
            Rgb seen = colors.get(Rgb.of(rgb));
            if (seen != null) {
                return seen.packed();
            }
            return reach == 0 ? rgb & Argb.RGB_MASK : rule().apply(rgb & Argb.RGB_MASK, (double) reach / DEFAULT_REACH);
        }

        /** How much the example says about a packed colour: 1 if it has that colour, and down to 0 if it has none like it. */
        public double certainty(int rgb) {
            return colors.containsKey(Rgb.of(rgb)) ? 1 : rule().likeness(rgb);
        }

        public Example withReach(int newReach) {
            return new Example(colors, accents, newReach);
        }

        /** This step with the pairs of a later example too. Where both have a colour, the later one decides. */
        public Example taught(Example later) {
            Map<Rgb, Rgb> all = new LinkedHashMap<>(colors);
            all.putAll(later.colors);
            return new Example(
                    all,
                    Stream.concat(
                                    accents.stream().filter(color -> !later.colors.containsKey(color)),
                                    later.accents.stream())
                            .toList(),
                    reach);
        }

        private ExampleRule rule() {
            return ((ExampleTable) colors).rule();
        }
    }

    /**
     * An op that this release does not know. It recolours nothing.
     *
     * @param json the whole step as it was read, so that it can be written back
     */
    record Unknown(String op, String json) implements Tint {
        @Override
        public boolean isIdentity() {
            return true;
        }

        @Override
        public int apply(int rgb) {
            return rgb & Argb.RGB_MASK;
        }
    }

    private static boolean changesNothing(Map<Rgb, Rgb> colors) {
        return colors.entrySet().stream().allMatch(entry -> entry.getKey().equals(entry.getValue()));
    }

    private static void requireLevel(String name, int value) {
        requireRange(name, value, 0, 255);
    }

    private static void requireRange(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " runs from " + min + " to " + max + ", and is " + value);
        }
    }
}
