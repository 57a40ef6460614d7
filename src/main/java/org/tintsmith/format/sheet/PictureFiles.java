package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tintsmith.format.aseprite.AsepriteReader;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.PictureHeader;
import org.tintsmith.format.painter.PaintingFormat;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Layers;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** Any file as one picture, in a folder or as an atlas's page. A paint program's working file gives its first frame. */
public final class PictureFiles {
    private static final Map<SheetFormat, PaintingFormat> PAINTINGS = Map.of(
            SheetFormat.PHOTOSHOP,
            PaintingFormat.PHOTOSHOP,
            SheetFormat.KRITA,
            PaintingFormat.KRITA,
            SheetFormat.OPEN_RASTER,
            PaintingFormat.OPEN_RASTER,
            SheetFormat.PIXELORAMA,
            PaintingFormat.PIXELORAMA);

    private static final List<String> WORKING_ENDINGS = Stream.concat(
                    Stream.of(SheetFormat.ASEPRITE), PAINTINGS.keySet().stream())
            .flatMap(format -> format.endings().stream())
            .toList();

    private PictureFiles() {}

    public static boolean isPictureName(Path file) {
        return ImageFiles.isImageName(file) || isWorkingFile(file);
    }

    /** Whether it is named as a file that keeps layers. */
    public static boolean isWorkingFile(Path file) {
        return FileNames.endsWith(file, WORKING_ENDINGS);
    }

    /** It is checked against the limits, and no pixel is decoded. */
    static PictureHeader header(Path file) {
        if (!isWorkingFile(file)) {
            return PictureHeader.ofSize(ImageFiles.measure(file));
        }
        PaintingFormat painting = PAINTINGS.get(SheetFormat.of(file));
        return Failure.in(file, () -> painting == null ? AsepriteReader.header(file) : painting.header(file));
    }

    /** The page, with its warnings in its content. It fails if the picture no longer has the size that was measured. */
    static Page read(Path file, String name, Rect size, Progress progress) {
        Page page = isWorkingFile(file) ? firstPage(file, name, progress) : image(file, name, progress);
        if (!page.bounds().equals(size)) {
            throw new Failure(file, "it changed while it was being read. Try again.");
        }
        return page;
    }

    private static Page image(Path file, String name, Progress progress) {
        List<String> warnings = new ArrayList<>();
        return new Page(name, ImageFiles.decode(file, warnings::add, progress).content(warnings), Layers.NONE);
    }

    private static Page firstPage(Path file, String name, Progress progress) {
        PaintingFormat painting = PAINTINGS.get(SheetFormat.of(file));
        Artwork artwork = Failure.in(
                file,
                () -> painting == null ? AsepriteReader.read(file, 1, progress) : painting.read(file, 1, progress));
        List<String> warnings = new ArrayList<>();
        artwork.warnings().forEach(warning -> warnings.add(FileNames.of(file) + ": " + warning));
        if (artwork.frames().size() > 1) {
            warnings.add(FileNames.of(file)
                    + " has several frames, and only the first is read. For all of them, open it by itself.");
        }
        Page.Content first = artwork.pages().get(0).content();
        return new Page(
                name,
                new Page.Content(first.pixels(), first.indexing(), first.storage(), null, warnings),
                artwork.pages().get(0).layers());
    }
}
