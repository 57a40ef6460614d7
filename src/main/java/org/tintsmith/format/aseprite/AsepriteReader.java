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
import java.util.zip.ZipException;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** Reads an Aseprite file as a sheet with a page and a sprite for each frame. */
public final class AsepriteReader {
    private AsepriteReader() {}

    public static Artwork read(Path file, Progress progress) {
        Set<String> warnings = new LinkedHashSet<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            AsepriteDocument document = AsepriteParser.parse(in, warnings::add);
            int count = document.frameData().size();
            List<Page> pages = new ArrayList<>();
            List<Frame> frames = new ArrayList<>();
            for (AsepriteDocument.FrameData moment : document.frameData()) {
                int index = pages.size();
                progress.advance(index, count);
                Page.Content content = FrameContent.of(file, document, moment);
                pages.add(new Page(
                        FileNames.stem(file) + (count == 1 ? "" : "_" + index),
                        content,
                        new FrameLayers(file, document, moment)));
                Frame frame = Frame.of(
                                String.valueOf(index), index, content.pixels().bounds())
                        .withMillis(moment.millis());
                frames.add(document.slices().mark(frame, index));
            }
            return new Artwork(
                    Artwork.Kind.ASEPRITE,
                    pages,
                    frames,
                    null,
                    null,
                    animations(document, frames),
                    List.copyOf(warnings),
                    List.of(file));
        } catch (ZipException | EOFException broken) {
            throw Bytes.damaged();
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    /** The first frame's palette, in order. An entry that the file does not set is clear. */
    public static List<Integer> palette(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return AsepriteParser.parse(in, warning -> {}).frameData().get(0).palette();
        } catch (ZipException | EOFException broken) {
            throw Bytes.damaged();
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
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
