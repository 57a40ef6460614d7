package org.tintsmith.detect.follow;

import java.util.Optional;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/** Turns the marks that came from one placed frame into moves in whole texels. */
final class Finish {
    /** A wide patch that differs by less than this has moved as one piece, as a head does even when it blinks. */
    private static final double RIGID = 0.22;

    private final int step;
    private final FineSearch wide;
    private final FineSearch tight;

    Finish(Mark placed, Point at, Scale scale) {
        step = scale.step();
        wide = new FineSearch(placed.pose().sprite(), at, scale.radius(), scale);
        tight = new FineSearch(placed.pose().sprite(), at, placed.patch().radius(), scale);
    }

    Texel move(Mark mark) {
        Sprite frame = mark.pose().sprite();
        Texel start = mark.origin().cell();
        Texel rough = new Texel(
                step * (mark.cell().x() - start.x()), step * (mark.cell().y() - start.y()));
        return wide.move(frame, rough, RIGID)
                .or(() -> step == 1 ? Optional.empty() : tight.move(frame, rough, 1))
                .orElse(rough);
    }
}
