package org.tintsmith.part.find;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

/** Proposes the main materials of some art. */
public final class PartFinder {
    private PartFinder() {}

    public static List<Part> propose(List<PixelBuffer> art, Progress progress) {
        Map<String, Part> found = new LinkedHashMap<>();
        for (PixelBuffer sprite : art) {
            MaterialPick.at(art, sprite, new Texel(sprite.width() / 2, sprite.height() / 2), progress)
                    .ifPresent(pick ->
                            found.putIfAbsent(pick.suggestedName(), pick.addTo(Part.named(pick.suggestedName()), 1)));
        }
        return List.copyOf(found.values());
    }
}
