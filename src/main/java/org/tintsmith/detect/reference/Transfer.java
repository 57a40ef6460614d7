package org.tintsmith.detect.reference;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** Works out the ramp that gives one material the look of another. */
final class Transfer {
    /**
     * How far a shade goes by its rank. Rank alone would merge the art's shades where the reference has fewer, so the rest
     * keeps the art's own steps of lightness.
     */
    private static final double BY_RANK = 0.8;
    /** One drawing is a small sample of its material, so each shade keeps this much of its own lightness. */
    private static final double KEPT = 0.1;
    /** Added to both contrasts before they are compared, so that a nearly flat material does not set an extreme ratio. */
    private static final double BASE_CONTRAST = 0.08;

    private Transfer() {}

    /** Its stops are at the lumas of the source's shades. It keeps their order, and keeps them apart. */
    static Tint.Ramp between(Shading source, Shading reference) {
        double stretch = (reference.contrast() + BASE_CONTRAST) / (source.contrast() + BASE_CONTRAST);
        List<Tint.Ramp.Stop> stops = new ArrayList<>();
        for (Shading.Shade shade : source.shades()) {
            double shifted = reference.meanLightness() + stretch * (shade.lightness() - source.meanLightness());
            double lightness = shifted + BY_RANK * (reference.lightnessAtRank(shade.rank()) - shifted);
            lightness += KEPT * (shade.lightness() - lightness);
            int luma = Rgb.of(shade.color().packed()).luma();
            if (stops.isEmpty() || luma > stops.get(stops.size() - 1).at()) {
                stops.add(new Tint.Ramp.Stop(
                        luma, Rgb.of(reference.colorAt(lightness).packed())));
            }
        }
        // Shades that the source lacks, or has few of, still differ from its darkest and its lightest.
        if (stops.get(0).at() > 0) {
            stops.add(0, new Tint.Ramp.Stop(0, Rgb.BLACK));
        }
        Tint.Ramp.Stop last = stops.get(stops.size() - 1);
        if (last.at() < 255) {
            stops.add(
                    new Tint.Ramp.Stop(255, Tint.mix(Rgb.WHITE, 255 - last.at()).apply(last.color())));
        }
        return new Tint.Ramp(stops);
    }
}
