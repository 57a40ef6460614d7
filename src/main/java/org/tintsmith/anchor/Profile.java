package org.tintsmith.anchor;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Texel;

/** How wide an item is, and what it is made of, at even stations along an axis. Distances are shares of its length. */
final class Profile {
    /** The stations run from 0 at the start to this at the end. */
    static final int LAST = 24;

    private final Axis axis;
    private final double[] width = new double[LAST + 1];
    private final double[] lean = new double[LAST + 1];
    private final double[] colored = new double[LAST + 1];
    private final double[] light = new double[LAST + 1];
    private final double[] wood = new double[LAST + 1];

    Profile(Body body, Axis axis) {
        this.axis = axis;
        // A texel is spread over the stations within its reach, so that the staircase of a slanted edge leaves no
        // ripple.
        double reach = Math.max(1, 1.42 * LAST / axis.length());
        double share = LAST / (axis.length() * axis.length() * reach);
        for (Texel texel : body.mask().texels()) {
            double place = axis.along(texel.center()) * LAST;
            double across = axis.across(texel.center());
            int pixel = body.art().pixels().get(texel.x(), texel.y());
            boolean inside = body.inside().has(texel.x(), texel.y());
            for (int i = Math.max(0, (int) Math.ceil(place - reach)); i <= Math.min(LAST, place + reach); i++) {
                double part = share * (1 - Math.abs(i - place) / reach);
                width[i] += part;
                lean[i] += part * across;
                if (inside) {
                    colored[i] += part;
                    light[i] += part * Argb.luma(pixel) / 255;
                    wood[i] += part * woodiness(pixel);
                }
            }
        }
    }

    /** 1 for browns, reds and golds, 0 for greys, and down to -1 for blues. */
    static double woodiness(int pixel) {
        return Math.max(
                -0.3,
                Math.min(1, 4.0 * (Argb.red(pixel) - Argb.blue(pixel)) / (Argb.red(pixel) + Argb.blue(pixel) + 40)));
    }

    Axis axis() {
        return axis;
    }

    double width(int station) {
        return width[station];
    }

    /** The mean width of the stations from one to another, both included. */
    double width(int from, int to) {
        return sum(width, from, to) / (to - from + 1);
    }

    /** How far the middle of the item lies to the clockwise side of the axis. */
    double lean(int from, int to) {
        return mean(lean, width, from, to);
    }

    /** From 0 for black to 1 for white. */
    double light(int from, int to) {
        return mean(light, colored, from, to);
    }

    double wood(int from, int to) {
        return mean(wood, colored, from, to);
    }

    /** Where the stretch has nothing to weigh, it is the mean of the whole item. */
    private static double mean(double[] values, double[] weights, int from, int to) {
        double weight = sum(weights, from, to);
        return weight > 1e-9 ? sum(values, from, to) / weight : sum(values, 0, LAST) / sum(weights, 0, LAST);
    }

    private static double sum(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i <= to; i++) {
            sum += values[i];
        }
        return sum;
    }
}
