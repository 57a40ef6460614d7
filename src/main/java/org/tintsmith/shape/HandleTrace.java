package org.tintsmith.shape;

import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;

/**
 * How the automatic handle was found.
 *
 * @param lowRows the rows that were searched for a pommel, as wide as the bounds
 * @param pommel the first run of the highest pommel row; empty if there is none
 * @param climb the texels from the handle's end to the handle, both included
 * @param stoppedEarly whether the climb ran out of opaque texels before its row
 * @param point where the fist holds the sprite
 */
public record HandleTrace(Rect lowRows, Rect pommel, List<Texel> climb, boolean stoppedEarly, Point point) {
    static final HandleTrace OF_NOTHING =
            new HandleTrace(Rect.EMPTY, Rect.EMPTY, List.of(new Texel(0, 0)), false, Point.ZERO);

    public HandleTrace {
        climb = List.copyOf(climb);
    }

    public Texel end() {
        return climb.get(0);
    }

    public Texel handle() {
        return climb.get(climb.size() - 1);
    }
}
