package org.tintsmith.detect.follow;

import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/** Refines the coarse positions that came from one placed frame into moves in whole texels. */
final class MoveRefiner {
    /** A wide patch that differs by less than this has moved as one piece, as a head does even when it blinks. */
    private static final double RIGID = 0.22;

    private final int step;
    private final FineSearch wide;
    private final FineSearch tight;

    MoveRefiner(TrackedPoint placed, Point at, SearchScale scale) {
        step = scale.step();
        wide = new FineSearch(placed.prepared().sprite(), at, scale.radius(), scale);
        tight = new FineSearch(placed.prepared().sprite(), at, placed.patch().radius(), scale);
    }

    Texel move(TrackedPoint tracked) {
        Sprite frame = tracked.prepared().sprite();
        Texel start = tracked.origin().cell();
        Texel rough = new Texel(
                step * (tracked.cell().x() - start.x()), step * (tracked.cell().y() - start.y()));
        return wide.move(frame, rough, RIGID)
                .or(() -> step == 1 ? Optional.empty() : tight.move(frame, rough, 1))
                .orElse(rough);
    }
}
