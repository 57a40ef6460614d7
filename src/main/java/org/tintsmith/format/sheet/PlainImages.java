package org.tintsmith.format.sheet;

import java.nio.file.Path;
import org.tintsmith.format.image.PngMetadata;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** An image as one sprite. */
final class PlainImages {

    private PlainImages() {}

    static Artwork readOne(Path file, Progress progress) {
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.IMAGE, file);
        add(builder, file, FileNames.stem(file));
        return builder.build(progress);
    }

    private static void add(ArtworkBuilder builder, Path file, String name) {
        int page = builder.addPage(file, name, false);
        builder.addFrame(Frame.of(name, page, builder.pageBounds(page))
                .withPivot(PngMetadata.pivot(file).orElse(null)));
    }
}
