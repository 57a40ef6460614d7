package org.tintsmith.detect.part;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

/** Proposes the main materials of some art. */
public final class PartFinder {
    private static final int MAX_PARTS = 6;
    /** The least share of the texels, ink aside, that is worth a part. */
    private static final double MIN_SHARE = 0.015;

    private PartFinder() {}
    /** A handful of parts with distinct names, the largest first. Outlines and shadows are in none. */
    public static List<Part> propose(List<PixelBuffer> art, Progress progress) {
        Materials found = new Materials(ColorStatistics.of(art, null, progress), progress);
        List<Ramp> materials = found.all();
        double least = MIN_SHARE * materials.stream().mapToLong(Ramp::count).sum();
        Map<String, Part> parts = new LinkedHashMap<>();
        for (Ramp material : materials) {
            long unclaimed = material.swatches().stream()
                    .filter(swatch -> parts.values().stream().noneMatch(part -> part.rangesHold(swatch.pixel())))
                    .mapToLong(ArtSwatch::count)
                    .sum();
            if (parts.size() < MAX_PARTS && unclaimed >= least && 2 * unclaimed > material.count()) {
                String name = material.nameBeside(parts.keySet());
                MaterialRanges selection = new MaterialRanges(
                        found,
                        material,
                        material.isSteel(),
                        material.swatches().get(0).pixel());
                parts.put(name, selection.addTo(Part.named(name), 1));
            }
        }
        return List.copyOf(parts.values());
    }
}
