package org.tintsmith.format.painter;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tintsmith.format.image.DecodedImage;
import org.tintsmith.format.image.PictureHeader;
import org.tintsmith.part.Layers;
import org.tintsmith.part.Marks;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** The layered formats of paint programs. A file gives its flattened pictures, and each texel's topmost layer. */
public enum PaintingFormat {
    PHOTOSHOP("Photoshop"),
    KRITA("Krita"),
    OPEN_RASTER("OpenRaster"),
    PIXELORAMA("Pixelorama");

    private interface Reading<T> {
        T from(Painting painting) throws IOException;
    }

    private record FlattenedLayers(List<String> names, List<String> leafNames, Optional<Marks> topmost)
            implements Layers {}

    private final String label;

    PaintingFormat(String label) {
        this.label = label;
    }

    public PictureHeader header(Path file) {
        return open(
                file,
                painting -> new PictureHeader(
                        Frame.of("", 0, painting.size()),
                        painting.layers(0).names(true),
                        painting.layers(0).names(false)));
    }

    /** A sheet with a page and a sprite for each frame. */
    public Artwork read(Path file, Progress progress) {
        return read(file, Integer.MAX_VALUE, progress);
    }

    /** As {@link #read(Path, Progress)}, but pages past {@code maxPages} are left out. */
    public Artwork read(Path file, int maxPages, Progress progress) {
        return open(file, painting -> {
            String stem = FileNames.stem(file);
            boolean isStill = painting.frames().isEmpty();
            List<Frame> frames = isStill ? List.of(Frame.of(stem, 0, painting.size())) : painting.frames();
            List<Page> pages = new ArrayList<>();
            for (int index = 0; index < Math.min(maxPages, frames.size()); index++) {
                progress.advance(index, frames.size());
                pages.add(page(
                        painting,
                        index,
                        frames.size() == 1 ? stem : stem + "_" + index,
                        progress.heldAt(index, frames.size())));
            }
            return new Artwork(
                    isStill ? Artwork.Kind.IMAGE : Artwork.Kind.ANIMATION,
                    pages,
                    frames,
                    null,
                    null,
                    painting.animations(),
                    painting.warnings(),
                    List.of(file));
        });
    }

    private static Page page(Painting painting, int frame, String name, Progress progress) throws IOException {
        PaintLayer root = painting.layers(frame);
        Flattening flattened = new Flattening(painting.size(), root, progress);
        Layers layers = root.members.isEmpty()
                ? Layers.NONE
                : new FlattenedLayers(root.names(true), root.names(false), Optional.of(flattened.marks()));
        Storage storage = Storage.RGBA.withProfile(painting.profile().forColor());
        return new Page(
                name,
                new DecodedImage(painting.picture(frame, flattened, progress), null, storage).content(List.of()),
                layers);
    }

    private <T> T open(Path file, Reading<T> reading) {
        return Failure.in(file, () -> {
            try {
                if (Files.size(file) == 0) {
                    throw new EOFException();
                }
                if (this == PHOTOSHOP) {
                    try (PsdInput in = new PsdInput(file)) {
                        return reading.from(new PsdPainting(in));
                    }
                }
                try (Archive archive = new Archive(file)) {
                    return reading.from(
                            switch (this) {
                                case KRITA -> new KritaPainting(archive);
                                case OPEN_RASTER -> new OpenRasterPainting(archive);
                                default -> new PixeloramaPainting(archive);
                            });
                }
            } catch (FileSystemException | FileNotFoundException unreadable) {
                throw Failure.reading(file, unreadable);
            } catch (IOException damaged) {
                throw new Failure("the " + label + " file is cut short or damaged"
                        + (this == PIXELORAMA ? ", or is from before version 1.0" : "")
                        + ". Save it again from your paint program.");
            }
        });
    }
}
