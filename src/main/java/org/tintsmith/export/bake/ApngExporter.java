package org.tintsmith.export.bake;

import org.tintsmith.format.image.ApngEncoder;
import org.tintsmith.format.image.Film;
import org.tintsmith.format.io.AtomicFile;

/** Moving pictures with exact pixels, and timing to the millisecond. */
public final class ApngExporter extends MovingPictureExporter {
    public ApngExporter() {
        super(
                "apng",
                "Animated PNGs",
                "Writes each animation in each preset, with every colour and soft alpha.",
                ".png",
                true);
    }

    @Override
    AtomicFile.Content encode(Film film, Runnable checkpoint) {
        return ApngEncoder.of(film, checkpoint);
    }
}
