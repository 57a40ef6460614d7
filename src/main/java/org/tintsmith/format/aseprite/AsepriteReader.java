package org.tintsmith.format.aseprite;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.tintsmith.format.image.PictureHeader;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Layers;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slice;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** Reads an Aseprite file as a sheet with a page and a sprite for each frame. */
public final class AsepriteReader {
    private AsepriteReader() {}

    private interface Reading<T> {
        T from(AsepriteDocument document) throws IOException;
    }

    public static Artwork read(Path file, Progress progress) {
        return read(file, Integer.MAX_VALUE, progress);
    }

    /** As {@link #read(Path, Progress)}, but pages past {@code maxPages} are left out. */
    public static Artwork read(Path file, int maxPages, Progress progress) {
        Set<String> warnings = new LinkedHashSet<>();
        return open(file, warnings::add, document -> {
            int count = document.frameData().size();
            List<Page> pages = new ArrayList<>();
            List<Frame> frames = new ArrayList<>();
            List<Slice> slices = new ArrayList<>();
            for (int index = 0; index < count; index++) {
                progress.advance(index, count);
                AsepriteDocument.FrameData moment = document.frameData().get(index);
                if (index < maxPages) {
                    pages.add(new Page(
                            FileNames.stem(file) + (count == 1 ? "" : "_" + index),
                            FrameContent.of(file, document, moment),
                            new FrameLayers(file, document, moment)));
                }
                frames.add(frame(document, index));
                slices.addAll(document.slices().on(index, index));
            }
            return new Artwork(
                            Artwork.Kind.ASEPRITE,
                            pages,
                            frames,
                            null,
                            null,
                            animations(document, frames),
                            List.copyOf(warnings),
                            List.of(file))
                    .withSlices(slices);
        });
    }

    public static PictureHeader header(Path file) {
        return open(file, warning -> {}, document -> {
            Layers layers = new FrameLayers(file, document, document.frameData().get(0));
            return new PictureHeader(frame(document, 0), layers.names(), layers.leafNames());
        });
    }

    /** The first frame's palette, in order. An entry that the file does not set is clear. */
    public static List<Integer> palette(Path file) {
        return open(file, warning -> {}, document -> document.frameData().get(0).palette());
    }

    private static <T> T open(Path file, Consumer<String> warnings, Reading<T> reading) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return reading.from(AsepriteParser.parse(in, warnings));
        } catch (ZipException | EOFException broken) {
            throw Bytes.damaged();
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    private static Frame frame(AsepriteDocument document, int index) {
        Rect canvas =
                new Rect(0, 0, document.header().width(), document.header().height());
        return document.slices()
                .mark(
                        Frame.of(String.valueOf(index), index, canvas)
                                .withMillis(document.frameData().get(index).millis()),
                        index);
    }

    private static List<Animation> animations(AsepriteDocument document, List<Frame> frames) {
        if (document.tags().isEmpty() && frames.size() > 1) {
            return List.of(Animation.ofTag("all frames", 0, frames.size() - 1, Animation.Direction.FORWARD, frames));
        }
        return document.tags().stream()
                .map(tag -> Animation.ofTag(tag.name(), tag.from(), tag.to(), tag.direction(), tag.passes(), frames))
                .toList();
    }
}
