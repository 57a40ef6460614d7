package org.tintsmith.tint;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Oklab;
import org.tintsmith.image.Rgb;

/**
 * What an example makes of a colour that it lacks. Two questions are kept apart: whether the colour is a shade of something
 * that changed, and what such a shade becomes. Stored projects depend on every constant here.
 */
final class ExampleRule {
    /** A colour that moved less than this in OKLab was left alone. */
    private static final double LEAST_CHANGE = 0.015;

    /** How far a changed colour carries, as a distance between tones, at the default reach. */
    private static final double RADIUS = 0.17;

    /** The share of that distance which an accent carries. */
    private static final double ACCENT_SHARE = 0.15;

    /** A grey carries this many times as far. */
    private static final double GREY_SHARE = 1.4;

    /** A change fades out between this share less than its limit, and this share more. */
    private static final double FADE = 0.3;

    /** Lightness says little about which material a colour is, and much about which of its shades. */
    private static final double MATERIAL_LIGHT = 0.5;

    private static final double SHADE_LIGHT = 1.2;

    /** A pair's weight falls by e for each span of this length, plus this share of the way to the nearest pair. */
    private static final double BLUR = 0.02;

    private static final double BLUR_GROWTH = 0.3;
    private static final double MAX_SPANS = 10;

    /** Shades must span about this much lightness before their own slope is believed. */
    private static final double TRUSTED_SPAN = 0.04;

    /** The slope of the nearest pairs is followed for this many of their standard deviations in lightness. */
    private static final double FOLLOWED_SPREAD = 0.6;

    /** A tint weaker than about this has no hue to turn. */
    private static final double TRUSTED_TINT = 0.08;

    /** Keeps quotients by lightness steady near black. */
    private static final double FLOOR = 0.03;

    private static final int MAX_GUIDES = 256;
    private static final int GUESS_BITS = 16;

    /** The latest guesses, so that a drag of the reach need not repeat them. All rules share it, which bounds its memory. */
    private static final AtomicReferenceArray<@Nullable Guess> GUESSES = new AtomicReferenceArray<>(1 << GUESS_BITS);

    /** A colour as its lightness and its tint, which is its chroma for that lightness. */
    private record Shade(double light, double a, double b) {
        static Shade of(Oklab color) {
            double scale = color.lightness() + FLOOR;
            return new Shade(color.lightness(), color.a() / scale, color.b() / scale);
        }

        Oklab color() {
            return new Oklab(light, a * (light + FLOOR), b * (light + FLOOR));
        }
    }

    /** One pair of the example. */
    private record Guide(int rgb, Tone tone, Shade from, Shade to, boolean changed, boolean accent) {
        static Guide of(Rgb source, Rgb target, boolean accent) {
            Oklab from = Oklab.of(source.packed());
            Oklab to = Oklab.of(target.packed());
            return new Guide(
                    source.packed(),
                    Tone.of(from),
                    Shade.of(from),
                    Shade.of(to),
                    from.distance(to) > LEAST_CHANGE,
                    accent);
        }
    }

    /** Weighted sums of shades, and of their products with a difference in lightness. */
    private static final class Sums {
        double light;
        double a;
        double b;

        void add(Shade shade, double weight) {
            light += shade.light * weight;
            a += shade.a * weight;
            b += shade.b * weight;
        }
    }

    /**
     * What a rule makes of a colour, whatever the reach.
     *
     * @param distance how far a changed colour must carry to reach it
     * @param share how much of the change the colours that were left alone allow it
     */
    private record Guess(
            ExampleRule rule, int rgb, Oklab color, double distance, double share, Oklab target, int packedTarget) {}

    private final Guide[] guides;

    ExampleRule(Map<Rgb, Rgb> pairs, Set<Rgb> accents) {
        // Sums of doubles depend on their order, and equal tables must give equal pixels.
        guides = thinned(pairs.entrySet().stream()
                        .map(pair -> Guide.of(pair.getKey(), pair.getValue(), accents.contains(pair.getKey())))
                        .sorted(Comparator.comparingInt(Guide::rgb))
                        .toList())
                .toArray(Guide[]::new);
    }

    /** {@code reach} is 1 by default. The colour must not be one of the example's. */
    int apply(int rgb, double reach) {
        int slot = ((rgb + hashCode()) * 0x9e3779b1) >>> (Integer.SIZE - GUESS_BITS);
        Guess guess = GUESSES.get(slot);
        if (guess == null || guess.rule != this || guess.rgb != rgb) {
            guess = guess(rgb);
            GUESSES.set(slot, guess);
        }
        double share = fade(1 - guess.distance / (RADIUS * reach)) * guess.share;
        return share == 0
                ? rgb
                : share == 1
                        ? guess.packedTarget
                        : guess.color.toward(guess.target, share).packed();
    }

    /** From 1, for a colour next to one of the example's, to 0 for one that is unlike them all. */
    double likeness(int rgb) {
        Tone tone = Tone.of(Oklab.of(rgb));
        double least = Double.POSITIVE_INFINITY;
        for (Guide guide : guides) {
            least = Math.min(least, tone.squaredDistance(guide.tone, SHADE_LIGHT));
        }
        return Math.max(0, 1 - Math.sqrt(least) / RADIUS);
    }

    /** To change, a colour must be near a changed colour, and nearer than to one that was left alone. */
    private Guess guess(int rgb) {
        Oklab color = Oklab.of(rgb);
        Tone tone = Tone.of(color);
        double changed = Double.MAX_VALUE;
        double kept = Double.MAX_VALUE;
        double toCover = Double.MAX_VALUE;
        for (Guide guide : guides) {
            double squared = tone.squaredDistance(guide.tone, MATERIAL_LIGHT);
            if (guide.changed) {
                changed = Math.min(changed, guide.accent ? squared / (ACCENT_SHARE * ACCENT_SHARE) : squared);
                double carries = guide.accent ? ACCENT_SHARE : guide.tone.isGrey() ? GREY_SHARE : 1;
                toCover = Math.min(toCover, squared / (carries * carries));
            } else {
                kept = Math.min(kept, squared);
            }
        }
        changed = Math.sqrt(changed);
        kept = Math.sqrt(kept);
        double share = fade((kept - changed) / (kept + changed));
        Oklab target = share == 0 ? color : carried(Shade.of(color), tone).color();
        return new Guess(this, rgb, color, Math.sqrt(toCover), share, target, target.packed());
    }

    /** Fits a line through the nearest pairs, by lightness, and follows it to this shade. */
    private Shade carried(Shade shade, Tone tone) {
        double[] weights = weights(tone);
        Sums from = new Sums();
        Sums to = new Sums();
        for (int i = 0; i < guides.length; i++) {
            from.add(guides[i].from, weights[i]);
            to.add(guides[i].to, weights[i]);
        }
        Sums fromSlope = new Sums();
        Sums toSlope = new Sums();
        for (int i = 0; i < guides.length; i++) {
            double lever = weights[i] * (guides[i].from.light - from.light);
            fromSlope.add(guides[i].from, lever);
            toSlope.add(guides[i].to, lever);
        }
        double prior = TRUSTED_SPAN * TRUSTED_SPAN;
        double gap = shade.light - from.light;
        double followed =
                Math.copySign(Math.min(Math.abs(gap), FOLLOWED_SPREAD * Math.sqrt(fromSlope.light + prior)), gap);
        double along = followed / (fromSlope.light + prior);
        // Beyond that, shades share out the room that is left toward white or black, so that highlights do not burn
        // out.
        double contrast = gap > 0
                ? Math.sqrt((1 - to.light + FLOOR) / (1 - from.light + FLOOR))
                : (to.light + FLOOR) / (from.light + FLOOR);

        // What the line leaves unexplained of the tint is turned and scaled as the mean tint was.
        double restA = shade.a - from.a - along * fromSlope.a;
        double restB = shade.b - from.b - along * fromSlope.b;
        double steady = TRUSTED_TINT * TRUSTED_TINT;
        double size = from.a * from.a + from.b * from.b + steady;
        double cos = (to.a * from.a + to.b * from.b + steady) / size;
        double sin = (to.b * from.a - to.a * from.b) / size;
        return new Shade(
                Math.max(0, to.light + along * (toSlope.light + prior * contrast) + (gap - followed) * contrast),
                to.a + along * toSlope.a + restA * cos - restB * sin,
                to.b + along * toSlope.b + restA * sin + restB * cos);
    }

    /** They fall away from the nearest pair, more slowly if even that is far, and sum to 1. */
    private double[] weights(Tone tone) {
        double[] weights = new double[guides.length];
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < guides.length; i++) {
            weights[i] = Math.sqrt(tone.squaredDistance(guides[i].tone, SHADE_LIGHT));
            nearest = Math.min(nearest, weights[i]);
        }
        double span = BLUR + BLUR_GROWTH * nearest;
        double sum = 0;
        for (int i = 0; i < guides.length; i++) {
            double spans = (weights[i] - nearest) / span;
            weights[i] = spans > MAX_SPANS ? 0 : StrictMath.exp(-spans);
            sum += weights[i];
        }
        for (int i = 0; i < guides.length; i++) {
            weights[i] /= sum;
        }
        return weights;
    }

    /** Rises smoothly from 0 to 1 as the margin passes zero. */
    private static double fade(double margin) {
        double t = Math.max(0, Math.min(1, 0.5 + margin / (2 * FADE)));
        return t * t * (3 - 2 * t);
    }

    /** Painted art has thousands of pairs. Of those in one cell of an ever coarser grid, the nearest to its centre stays. */
    private static List<Guide> thinned(List<Guide> all) {
        record Cell(long light, long x, long y, boolean changed, boolean accent) {}
        List<Guide> left = all;
        for (double size = 0.02; left.size() > MAX_GUIDES; size *= 1.2) {
            double side = size;
            Map<Cell, Guide> cells = new LinkedHashMap<>();
            for (Guide guide : left) {
                cells.merge(
                        new Cell(
                                Math.round(guide.tone.lightness() / side),
                                Math.round(guide.tone.x() / side),
                                Math.round(guide.tone.y() / side),
                                guide.changed,
                                guide.accent),
                        guide,
                        (old, next) -> offCentre(next.tone, side) < offCentre(old.tone, side) ? next : old);
            }
            left = List.copyOf(cells.values());
        }
        return left;
    }

    private static double offCentre(Tone tone, double side) {
        return Math.abs(Math.IEEEremainder(tone.lightness(), side))
                + Math.abs(Math.IEEEremainder(tone.x(), side))
                + Math.abs(Math.IEEEremainder(tone.y(), side));
    }
}
