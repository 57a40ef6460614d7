package org.tintsmith.format.painter;

import java.io.IOException;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.Progress;

/** A paint program's file that is open, with its structure read and its size checked against the limits. */
interface Painting {
    Rect size();

    /** A group of all the layers of a frame. */
    PaintLayer layers(int frame);

    /** A frame as its program draws it. It is a {@link Failure} if that cannot be had exactly. */
    PixelBuffer picture(int frame, Flattening flattened, Progress progress) throws IOException;

    default ColorProfile profile() throws IOException {
        return ColorProfile.NONE;
    }

    /** One for each frame, in order. Empty for a format that holds one picture. */
    default List<Frame> frames() {
        return List.of();
    }

    default List<Animation> animations() {
        return List.of();
    }

    default List<String> warnings() {
        return List.of();
    }
}
