package org.tintsmith.detect.part;

import org.tintsmith.image.Argb;
import org.tintsmith.part.Channel;

/**
 * A colour of the art, and how its texels lie.
 *
 * @param sides how many of their sides border another colour
 * @param rim how many border transparency or a cast shadow
 * @param twins how many neighbours of this same colour they have in all, across corners too
 */
record ArtSwatch(int pixel, int hue, int saturation, int luma, int count, int sides, int rim, long twins) {
    /** Up to this saturation, a colour reads as a grey. */
    static final int GREY = 20;
    /** Below this alpha, a texel counts as translucent. */
    static final int SOLID = 192;

    private static final double LONGEST_RISE = 130;

    static ArtSwatch of(int pixel, int count, int sides, int rim, long twins) {
        return new ArtSwatch(
                pixel, Channel.HUE.of(pixel), Channel.SATURATION.of(pixel), Argb.luma(pixel), count, sides, rim, twins);
    }
    /** About how many of its texels touch other colours. In fine pixel art, that is all of them. */
    int fringe() {
        return Math.min(count, (sides + 1) / 2);
    }
    /** The shorter turn from one hue to another, in degrees, with its sign. */
    static double turn(double from, double to) {
        return Math.IEEEremainder(to - from, 360);
    }
    /** Whether a hue is one of the blues that steel is shaded with. */
    static boolean isCool(double hue) {
        return hue >= 186 && hue <= 285;
    }

    boolean isSheer() {
        return Argb.alpha(pixel) < SOLID;
    }

    boolean isShadow() {
        return isShadow(pixel);
    }

    static boolean isShadow(int pixel) {
        return Argb.alpha(pixel) < SOLID && Argb.luma(pixel) < 80;
    }

    /** Its largest channel less its smallest. */
    int chroma() {
        return Math.max(Argb.red(pixel), Math.max(Argb.green(pixel), Argb.blue(pixel))) * saturation / 100;
    }

    boolean isBlack() {
        return Math.max(Argb.red(pixel), Math.max(Argb.green(pixel), Argb.blue(pixel))) < 16;
    }
    /** How far apart two colours look. Up to 1, they could be one shade in two drawings. */
    double distanceTo(ArtSwatch other) {
        double hues = Math.floorMod(hue - other.hue + 180, 360) - 180;
        double saturations = saturation - other.saturation;
        double lumas = luma - other.luma;
        return Math.sqrt(hues * hues / (8 * 8) + saturations * saturations / (20 * 20) + lumas * lumas / (45 * 45));
    }
    /** How unlike two shades of one ramp these are. Up to 1, they may be neighbours in one. */
    double stepTo(ArtSwatch other) {
        if (other.luma < luma) {
            return other.stepTo(this);
        }
        int rise = other.luma - luma;
        int paler = Math.min(saturation, other.saturation);
        double turn = paler == 0 ? 0 : Math.abs(turn(hue, other.hue));
        ArtSwatch stronger = saturation > other.saturation ? this : other;
        if (stronger.saturation > GREY && !isCool(stronger.hue) && paler < 4) {
            return Double.POSITIVE_INFINITY;
        }
        if (stronger.saturation <= GREY) {
            return Math.max(tintDistanceTo(other) / GREY, rise / LONGEST_RISE);
        }
        // Artists shift the hue along a ramp and wash out its highlights, and a pale colour's hue says little.
        double hueStep = turn / (18 + 0.25 * rise) * Math.min(1, paler / 30.0);
        double saturationStep = Math.abs(saturation - other.saturation)
                / (stronger.equals(this) ? (turn <= 5 ? 32 : 22) + 0.4 * rise : 20 + 0.1 * rise);
        return Math.max(Math.max(hueStep, saturationStep), rise / LONGEST_RISE);
    }

    /** The distance on the colour wheel, with saturation as the radius. */
    private double tintDistanceTo(ArtSwatch other) {
        double turn = Math.toRadians(hue - other.hue);
        return Math.hypot(saturation * Math.cos(turn) - other.saturation, saturation * Math.sin(turn));
    }
}
