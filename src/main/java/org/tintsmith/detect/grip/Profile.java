package org.tintsmith.detect.grip;

import org.tintsmith.image.Argb;
import org.tintsmith.image.Texel;

/**
 * An item's width and colour at evenly spaced positions along an axis, which are called stations. Distances are
 * shares of the axis's length.
 */
final class Profile {
    /** The stations run from 0 at the start to this at the end. */
    static final int LAST = 24;

    private final Axis axis;
    private final double[] width = new double[LAST + 1];
    private final double[] lean = new double[LAST + 1];
    private final double[] light = new double[LAST + 1];
    private final double[] warmth = new double[LAST + 1];
    private final double[] left = new double[LAST + 1];
    private final double[] right = new double[LAST + 1];

    Profile(Body body, Axis axis) {
        this.axis = axis;
        // A texel is spread over the stations within its reach, so that a slanted edge's staircase leaves no ripple.
        double reach = Math.max(1, Math.sqrt(2) * LAST / axis.length());
        double share = LAST / (axis.length() * axis.length() * reach);
        for (Texel texel : body.core().texels()) {
            double place = axis.along(texel.center()) * LAST;
            double across = axis.across(texel.center());
            int pixel = body.art().pixels().get(texel.x(), texel.y());
            for (int i = Math.max(0, (int) Math.ceil(place - reach)); i <= Math.min(LAST, place + reach); i++) {
                double part = share * (1 - Math.abs(i - place) / reach);
                width[i] += part;
                lean[i] += part * across;
                light[i] += part * Argb.luma(pixel) / 255;
                warmth[i] += part * warmthOf(pixel);
                if (Math.abs(i - place) < 0.6 * reach) {
                    left[i] = Math.max(left[i], -across);
                    right[i] = Math.max(right[i], across);
                }
            }
        }
    }

    /** 1 for browns, reds and golds, and 0 for greys and blues. */
    private static double warmthOf(int pixel) {
        return Math.max(
                0, Math.min(1, 4.0 * (Argb.red(pixel) - Argb.blue(pixel)) / (Argb.red(pixel) + Argb.blue(pixel) + 40)));
    }

    Axis axis() {
        return axis;
    }

    /** The mean width of the stations from one to another, both included. */
    double width(int from, int to) {
        return sum(width, from, to) / (to - from + 1);
    }

    /** How far the item reaches to one side: 1 is clockwise of the axis, and -1 the other. */
    double reach(int side, int from, int to) {
        return sum(side > 0 ? right : left, from, to) / (to - from + 1);
    }

    /** How far the middle of the item lies to the clockwise side of the axis. */
    double lean(int from, int to) {
        return mean(lean, from, to);
    }

    /** From 0 for black to 1 for white. */
    double light(int from, int to) {
        return mean(light, from, to);
    }

    double warmth(int from, int to) {
        return mean(warmth, from, to);
    }

    /** How much the two halves differ in shape and colour: 0 if each mirrors the other. */
    double unlikeness() {
        double sum = 0;
        for (int near = 0; near < LAST / 2; near += 4) {
            int far = LAST - near - 4;
            sum += 2 * Math.abs(lean(near, near + 4) - lean(far, far + 4))
                    + 2 * Math.abs(width(near, near + 4) - width(far, far + 4))
                    + Math.abs(light(near, near + 4) - light(far, far + 4)) / 2
                    + Math.abs(warmth(near, near + 4) - warmth(far, far + 4)) / 4;
        }
        return sum;
    }

    /** Where the stretch is empty, it is the mean of the whole item. */
    private double mean(double[] values, int from, int to) {
        double weight = sum(width, from, to);
        return weight > 1e-9 ? sum(values, from, to) / weight : sum(values, 0, LAST) / sum(width, 0, LAST);
    }

    private static double sum(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i <= to; i++) {
            sum += values[i];
        }
        return sum;
    }
}
