package org.tintsmith.part.find;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

/** The paint bucket's patch. */
public final class FloodFill {
    private FloodFill() {}

    public static List<Texel> from(PixelBuffer sprite, Texel start, double reach) {
        List<Texel> found = new ArrayList<>();
        MaterialPick.at(List.of(), sprite, start, Progress.NONE).ifPresent(pick -> {
            Part part = pick.addTo(Part.named("fill"), reach);
            Set<Texel> seen = new HashSet<>(Set.of(start));
            found.add(start);
            for (int i = 0; i < found.size(); i++) {
                for (int n = 0; n < 9; n++) {
                    int x = found.get(i).x() + n % 3 - 1;
                    int y = found.get(i).y() + n / 3 - 1;
                    if (x >= 0
                            && y >= 0
                            && x < sprite.width()
                            && y < sprite.height()
                            && Argb.alpha(sprite.get(x, y)) > 0
                            && part.rangesHold(sprite.get(x, y))
                            && seen.add(new Texel(x, y))) {
                        found.add(new Texel(x, y));
                    }
                }
            }
        });
        return found;
    }
}
