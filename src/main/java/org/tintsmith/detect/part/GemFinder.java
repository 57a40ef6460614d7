package org.tintsmith.detect.part;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.tintsmith.image.Oklab;

/**
 * Finds a gem whose shades have been joined to the material that it is set in, as a ruby's orange glow joins it to gold.
 * A shadow turns in hue too, but it grows duller as it does, and a highlight grows lighter.
 */
final class GemFinder {
    /** In degrees of OKLab's hue. */
    private static final double MIN_TURN = 25;

    private static final double MAX_SHARE = 0.25;

    private GemFinder() {}

    /** The few colours of a material that are of another hue than most, and more vivid. Often there are none. */
    static List<ArtSwatch> in(Ramp material) {
        if (material.isSteel()) {
            return List.of();
        }
        double first = hue(material.swatches().get(0));
        double hue = first + median(material, swatch -> ArtSwatch.turn(first, hue(swatch)));
        double chroma = median(material, GemFinder::chroma);
        double luma = median(material, ArtSwatch::luma);
        List<ArtSwatch> gem = material.swatches().stream()
                .filter(swatch -> Math.abs(ArtSwatch.turn(hue, hue(swatch))) > MIN_TURN && chroma(swatch) > chroma)
                .filter(swatch -> swatch.luma() <= luma)
                .toList();
        return Ramp.of(gem).count() <= MAX_SHARE * material.count() ? gem : List.of();
    }

    private static double median(Ramp material, ToDoubleFunction<ArtSwatch> value) {
        long seen = 0;
        for (ArtSwatch swatch : material.swatches().stream()
                .sorted(Comparator.comparingDouble(value))
                .toList()) {
            seen += swatch.count();
            if (2 * seen >= material.count()) {
                return value.applyAsDouble(swatch);
            }
        }
        throw new IllegalArgumentException("a material has a colour");
    }

    private static double hue(ArtSwatch swatch) {
        Oklab color = Oklab.of(swatch.pixel());
        return Math.toDegrees(Math.atan2(color.b(), color.a()));
    }

    private static double chroma(ArtSwatch swatch) {
        return Oklab.of(swatch.pixel()).chroma();
    }
}
