package org.tintsmith.part.find;

import org.tintsmith.image.Argb;
import org.tintsmith.part.Channel;

/** A colour of the art, and how many texels have it. */
record Swatch(int pixel, int hue, int saturation, int luma, int count) {
  /** Up to this saturation, a colour reads as a grey. */
  static final int GREY = 20;
  /** Below this alpha, a texel is sheer. */
  static final int SOLID = 192;
  static Swatch of(int pixel, int count) { return new Swatch(pixel, Channel.HUE.of(pixel), Channel.SATURATION.of(pixel), Argb.luma(pixel), count); }
  /** The shorter turn from one hue to another, in degrees, with its sign. */
  static double turn(double from, double to) { return Math.IEEEremainder(to - from, 360); }
  /** Whether a hue is one of the blues that steel is shaded with. */
  static boolean isCool(double hue) { return hue >= 170 && hue <= 285; }
  boolean isSheer() { return Argb.alpha(pixel) < SOLID; }
  boolean isShadow() { return isSheer() && luma < 80; }
  boolean isBlack() { return Math.max(Argb.red(pixel), Math.max(Argb.green(pixel), Argb.blue(pixel))) < 16; }
  /** How unlike two shades of one ramp these are. Up to 1, they may be neighbours in one. */
  double stepTo(Swatch other) {
    if (other.luma < luma) { return other.stepTo(this); }
    int rise = other.luma - luma;
    int paler = Math.min(saturation, other.saturation);
    double turn = paler == 0 ? 0 : Math.abs(turn(hue, other.hue));
    Swatch stronger = saturation > other.saturation ? this : other;
    if (stronger.saturation > GREY && !isCool(stronger.hue) && paler < 4) { return Double.POSITIVE_INFINITY; }
    // Artists shift the hue along a ramp and wash out its highlights, and a pale colour's hue says little.
    double hueStep = turn / (18 + 0.25 * rise) * Math.min(1, paler / (stronger.saturation > GREY ? 30.0 : 60.0));
    double saturationStep = Math.abs(saturation - other.saturation) / (stronger.equals(this) ? 22 + 0.4 * rise : 20 + 0.1 * rise);
    return Math.max(Math.max(hueStep, saturationStep), rise / 130.0);
  }
}
