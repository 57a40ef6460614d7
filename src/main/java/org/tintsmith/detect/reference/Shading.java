package org.tintsmith.detect.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.Rgb;

/** How a material runs from its shadows to its lights: the colour at each lightness, and how much of it is how light. */
final class Shading {
    /** Colours closer than this in lightness are one shade. */
    private static final double GAP = 0.03;
    /** A shade with less of the material than this joins the next, so that a stray colour puts no kink in the ramp. */
    private static final double MIN_SHARE = 0.012;

    /** A gap of this much lightness parts a hollow from the material around it. */
    private static final double HOLLOW = 0.22;

    private static final double DEEP_SHADOW = 0.33;
    private static final Oklab BLACK = new Oklab(0, 0, 0);
    private static final Oklab WHITE = new Oklab(1, 0, 0);

    /** {@code rank} is the share of the material that is darker, with half of this shade's own. */
    record Shade(Oklab color, double share, double rank) {
        double lightness() {
            return color.lightness();
        }

        /** Being lighter or darker counts for less than having another tint. */
        double distanceTo(Oklab other) {
            return Math.hypot(
                    Math.hypot(color.a() - other.a(), color.b() - other.b()), (lightness() - other.lightness()) / 4);
        }
    }

    private final List<Shade> shades = new ArrayList<>();

    /** There must be a colour. The weights need not add up to 1. */
    Shading(Map<Rgb, Double> weights) {
        List<Shade> colors = withoutHollows(weights.entrySet().stream()
                .map(entry -> new Shade(Oklab.of(entry.getKey().packed()), entry.getValue(), 0))
                .sorted(Comparator.comparingDouble(Shade::lightness))
                .toList());
        double whole = colors.stream().mapToDouble(Shade::share).sum();
        Oklab mean = BLACK;
        double first = 0;
        double share = 0;
        double darker = 0;
        for (Shade next : colors) {
            if (share >= MIN_SHARE && next.lightness() - first >= GAP && 1 - darker - share >= MIN_SHARE / 2) {
                shades.add(new Shade(mean, share, darker + share / 2));
                darker += share;
                share = 0;
            }
            first = share == 0 ? next.lightness() : first;
            share += next.share / whole;
            mean = mean.toward(next.color, next.share / whole / share);
        }
        shades.add(new Shade(mean, share, darker + share / 2));
    }

    /** Leaves out a dark minority that lies far below the rest, such as the inside of a helmet. */
    private static List<Shade> withoutHollows(List<Shade> colors) {
        double whole = colors.stream().mapToDouble(Shade::share).sum();
        double darker = 0;
        int first = 0;
        for (int index = 1; index < colors.size(); index++) {
            darker += colors.get(index - 1).share;
            if (darker < 0.4 * whole
                    && colors.get(index).lightness() - colors.get(index - 1).lightness() > HOLLOW) {
                first = index;
            }
        }
        return colors.subList(first, colors.size());
    }

    /**
     * The same shades, with their shares drawn nearer to equal. How much of one drawing lies in shadow is an accident, and
     * an artist swaps one palette for another shade by shade.
     */
    Shading evened() {
        return new Shading(shades.stream()
                .collect(Collectors.toMap(
                        shade -> Rgb.of(shade.color.packed()),
                        shade -> Math.sqrt(shade.share),
                        Double::sum,
                        LinkedHashMap::new)));
    }

    /** From dark to light. */
    List<Shade> shades() {
        return shades;
    }

    double darkest() {
        return shades.get(0).lightness();
    }

    double lightest() {
        return shades.get(shades.size() - 1).lightness();
    }

    double meanLightness() {
        return mean(Shade::lightness);
    }

    /** The standard deviation of its lightness. */
    double contrast() {
        double middle = meanLightness();
        return Math.sqrt(mean(shade -> Math.pow(shade.lightness() - middle, 2)));
    }

    double lightnessAtRank(double rank) {
        return between(Shade::rank, rank).lightness();
    }

    /** Past its ends, the material fades to black and to white. */
    Oklab colorAt(double lightness) {
        double wanted = Math.max(0, Math.min(1, lightness));
        Oklab nearest = between(Shade::lightness, wanted);
        if (wanted < darkest()) {
            return BLACK.toward(nearest, wanted / darkest());
        }
        return wanted > lightest() ? nearest.toward(WHITE, (wanted - lightest()) / (1 - lightest())) : nearest;
    }

    /** How far its shades are from the nearest of another's, on average. */
    double distanceTo(Shading other) {
        return mean(shade -> other.shades.stream()
                .mapToDouble(theirs -> shade.distanceTo(theirs.color))
                .min()
                .orElseThrow());
    }

    /** The share of it that is no lighter than this. */
    double shareUpTo(double lightness) {
        return mean(shade -> shade.lightness() <= lightness ? 1 : 0);
    }

    /**
     * Colours from its shadow to its highlight, with its commonest shades in the middle. A flat material is widened to
     * span {@code least}, and the near-black of a painting's deepest shadows is left out.
     */
    List<Rgb> colors(int count, double least) {
        double shadow = Math.max(darkest(), Math.min(DEEP_SHADOW, lightnessAtRank(0.4)));
        double spare = Math.max(0, least - (lightest() - shadow));
        double to = Math.min(Math.max(lightest(), 0.97), lightest() + spare / 2);
        double from = Math.max(0, Math.min(shadow, to - least));
        double middle = ((from + to) / 2 + Math.max(from, lightnessAtRank(0.5))) / 2;
        return IntStream.range(0, count)
                .mapToDouble(step -> 2.0 * step / (count - 1))
                .map(place -> place < 1 ? from + (middle - from) * place : middle + (to - middle) * (place - 1))
                .mapToObj(lightness -> Rgb.of(colorAt(lightness).packed()))
                .toList();
    }

    private double mean(ToDoubleFunction<Shade> value) {
        return shades.stream()
                .mapToDouble(shade -> shade.share * value.applyAsDouble(shade))
                .sum();
    }

    /** The colour where a rising measure has this value, or the colour at the nearer end. */
    private Oklab between(ToDoubleFunction<Shade> measure, double value) {
        Shade below = shades.get(0);
        for (Shade above : shades) {
            double from = measure.applyAsDouble(below);
            double to = measure.applyAsDouble(above);
            if (value <= to) {
                return to > from ? below.color.toward(above.color, (value - from) / (to - from)) : above.color;
            }
            below = above;
        }
        return below.color;
    }
}
