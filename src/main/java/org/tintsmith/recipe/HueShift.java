package org.tintsmith.recipe;

import java.util.List;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.tint.Tint;

/**
 * Shades one colour as pixel artists do: its shadows turn toward blue, and its lights toward yellow, by up to 12° for
 * each shade. A colour below luma 86 gets shadows darker than 62, where the ready-made materials start.
 */
final class HueShift {
    private static final int SHADOW_HUE = 250;
    private static final int LIGHT_HUE = 55;
    private static final int DEGREES_PER_SHADE = 12;

    /** A trace of these gives a grey, which has no hue to turn, its cool shadows and warm lights. */
    private static final Rgb SHADOW = Rgb.of(0x302878);

    private static final Rgb LIGHT = Rgb.of(0xfff4c0);

    /** The darkest luma that still stands clear of a dark outline. Only a colour close to it has darker shadows. */
    private static final int DARKEST = 63;

    private static final int DULLEST_HIGHLIGHT = 180;
    private static final int LIGHTEST = 250;
    private static final int REACH = 100;
    private static final int LEAST_STEP = 12;

    private HueShift() {}

    /** Five shades from dark to light. The middle one is the colour, unless that leaves the others no room. */
    static List<Rgb> shades(Rgb color) {
        int middle = Math.max(3 * LEAST_STEP, Math.min(LIGHTEST - 2 * LEAST_STEP, color.luma()));
        int low = Math.min(middle - 2 * LEAST_STEP, Math.max(DARKEST, middle - REACH));
        int high = Math.max(DULLEST_HIGHLIGHT, Math.min(LIGHTEST, middle + REACH));
        Rgb base = withLuma(color, middle);
        return List.of(
                shade(base, -2, low),
                shade(base, -1, (low + middle) / 2),
                base,
                shade(base, 1, middle + Math.max(LEAST_STEP, (high - middle) * 2 / 5)),
                shade(base, 2, high));
    }

    /** The shade this many steps lighter than the base. */
    private static Rgb shade(Rgb base, int steps, int luma) {
        boolean isShadow = steps < 0;
        int hue = Channel.HUE.of(base.packed());
        int gap = Math.floorMod((isShadow ? SHADOW_HUE : LIGHT_HUE) - hue + 180, 360) - 180;
        int turn = Integer.signum(gap) * Math.min(Math.abs(gap), DEGREES_PER_SHADE * Math.abs(steps));
        Rgb turned = new Tint.Hsl(turn, 0, 0).apply(base);
        Rgb shade = withLuma(
                Tint.mix(isShadow ? SHADOW : LIGHT, 16 * Math.abs(steps)).apply(turned), luma);
        // Darkening alone would leave a pale colour's shadows grey.
        return isShadow && Channel.SATURATION.of(base.packed()) < 50
                ? withLuma(new Tint.Hsl(0, -25 * steps, 0).apply(shade), luma)
                : shade;
    }

    /** Darkens toward black. It lightens by scaling first, by a little, since adding white alone looks chalky. */
    private static Rgb withLuma(Rgb color, int luma) {
        int peak = Math.max(1, Math.max(color.red(), Math.max(color.green(), color.blue())));
        double scale = Math.min(luma / (double) Math.max(1, color.luma()), Math.min(1.3, 255.0 / peak));
        Rgb scaled = new Rgb((int) Math.round(color.red() * scale), (int) Math.round(color.green() * scale), (int)
                Math.round(color.blue() * scale));
        int lacking = luma - scaled.luma();
        return lacking <= 0
                ? scaled
                : Tint.mix(Rgb.WHITE, 255 * lacking / (255 - scaled.luma())).apply(scaled);
    }
}
