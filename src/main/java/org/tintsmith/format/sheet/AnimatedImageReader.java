package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.TimedPicture;
import org.tintsmith.part.Layers;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** A GIF or an APNG as a sheet with a page and a sprite for each frame. */
final class AnimatedImageReader {
    private AnimatedImageReader() {}

    static Artwork read(Path file, Progress progress) {
        List<Page> pages = new ArrayList<>();
        List<Frame> frames = new ArrayList<>();
        for (TimedPicture picture : ImageFiles.frames(file, progress)) {
            int index = pages.size();
            pages.add(
                    new Page(FileNames.stem(file) + "_" + index, picture.image().content(List.of()), Layers.NONE));
            frames.add(Frame.of(String.valueOf(index), index, picture.pixels().bounds())
                    .withMillis(picture.millis()));
        }
        Animation all = Animation.ofTag(
                "all frames", 0, frames.size() - 1, Animation.Direction.FORWARD, ImageFiles.plays(file), frames);
        return new Artwork(Artwork.Kind.ANIMATION, pages, frames, null, null, List.of(all), List.of(), List.of(file));
    }
}
