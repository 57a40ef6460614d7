package org.tintsmith.format.sheet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slice;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.FileSearch;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;

/** Collects what a file declares, and checks it against its pages and the limits before any pixel is read. */
final class ArtworkBuilder {
    private record Source(Path file, String name, Rect size, boolean premultiplied) {}

    private final Artwork.Kind kind;
    private final Set<Path> files = new LinkedHashSet<>();
    private final List<Source> sources = new ArrayList<>();
    private final Map<Path, Integer> pageByFile = new HashMap<>();
    private final List<Frame> frames = new ArrayList<>();
    private final UniqueNames names = new UniqueNames("~");
    private final List<Animation> animations = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Map<Integer, Double> scaleByPage = new HashMap<>();
    private final List<String> cutShort = new ArrayList<>();
    private final List<Slice> slices = new ArrayList<>();
    private long pixels;

    ArtworkBuilder(Artwork.Kind kind, Path file) {
        this.kind = kind;
        files.add(file);
    }

    /** Notes a file or folder that the sheet is read from. False if it was known. */
    boolean addFile(Path file) {
        return files.add(file);
    }

    /** The index of the page for an image file. */
    int addPage(Path image, String name, boolean premultiplied) {
        return pageByFile.computeIfAbsent(image, added -> {
            Rect size = PictureFiles.header(image).size();
            pixels += size.area();
            Limits.checkPixels(pixels);
            files.add(image);
            sources.add(new Source(image, name, size, premultiplied));
            return sources.size() - 1;
        });
    }

    /**
     * The index of the page that {@code holder} names.
     *
     * @param isOnlyPage whether the image with the holder's own base name may stand in for a missing one
     */
    int addNamedPage(Path holder, String reference, boolean isOnlyPage, boolean premultiplied) {
        Optional<Path> named = FileSearch.find(holder, reference).filter(Files::isRegularFile);
        String baseName = FileNames.stem(holder);
        Path image = named.or(() -> FileSearch.nearby(holder, reference).filter(Files::isRegularFile))
                .or(() -> Stream.of(baseName, FileNames.withoutExtension(baseName))
                        .filter(stem -> isOnlyPage)
                        .flatMap(
                                stem -> ImageFiles.ENDINGS.stream().map(ending -> holder.resolveSibling(stem + ending)))
                        .flatMap(file -> FileSearch.inAnyCase(file).filter(Files::isRegularFile).stream())
                        .findFirst())
                .orElseThrow(() -> new Failure(
                        holder,
                        "its image \"" + reference + "\" is missing. Put the image back, or correct the name."));
        if (named.isEmpty() && !reference.isEmpty()) {
            warnings.add("its image \"" + reference + "\" is missing, so " + FileNames.of(image) + " is used.");
        }
        return addPage(image, FileNames.stem(image), premultiplied);
    }

    void setScale(int page, double scale) {
        scaleByPage.put(page, scale);
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    Rect pageBounds(int page) {
        return sources.get(page).size;
    }

    /** A repeated name gets ~2, ~3 and so on. A frame with no area is an empty sprite. One that overhangs is cut short. */
    void addFrame(Frame given) {
        Frame frame = given.stored().isEmpty()
                ? given.trimmedFrom(0, 0, Math.max(1, given.width()), Math.max(1, given.height()))
                : given;
        Limits.checkSprites(frames.size() + 1L);
        String subject = "the frame \"" + frame.name() + "\"";
        Limits.checkSides(subject, frame.width(), frame.height());
        Source page = sources.get(frame.page());
        Rect stored = frame.stored();
        long onPage = stored.intersection(page.size).area();
        if (2 * onPage < stored.area()) {
            throw new Failure(
                    subject + " (" + stored.width() + "x" + stored.height() + " at " + stored.x() + ", " + stored.y()
                            + ") lies outside its " + page.size.width() + "x" + page.size.height() + " page "
                            + FileNames.of(page.file)
                            + ". Export the atlas and its image again, together.");
        }
        if (!stored.isEmpty() && frame.ownAreas().isEmpty()) {
            warn(subject + " has a polygon that holds none of its texels, so it is empty.");
        }
        if (onPage < stored.area()) {
            cutShort.add(subject + " runs past the edge of " + FileNames.of(page.file) + ", and is cut short.");
        }
        frames.add(frame.within(page.size).withName(names.claim(frame.name())));
    }

    /** The stored rectangle of a frame whose upright size a file gives. */
    static Rect stored(String frameName, Turn turn, int x, int y, int width, int height) {
        if (width < 0 || height < 0) {
            throw new Failure("the frame \"" + frameName + "\" has a negative size.");
        }
        return turn.stored(x, y, width, height);
    }

    List<Frame> frames() {
        return Collections.unmodifiableList(frames);
    }

    void addSlices(List<Slice> more) {
        slices.addAll(more);
    }

    void addAnimation(Animation animation) {
        animations.add(animation);
    }

    Artwork build(Progress progress) {
        return build(null, null, progress);
    }

    /** Reads the pages. Where the file named no animation, numbered names make them. */
    Artwork build(Slicing.@Nullable Grid grid, @Nullable Rgb key, Progress progress) {
        if (frames.isEmpty() && grid == null) {
            throw new Failure("it holds no sprites.");
        }
        if (!cutShort.isEmpty()) {
            warn(cutShort.get(0)
                    + (cutShort.size() == 1
                            ? ""
                            : " The same goes for " + Words.count(cutShort.size() - 1L, "more frame") + "."));
        }
        List<Page> pages = new ArrayList<>();
        for (Source source : sources) {
            Progress part = sources.size() == 1 ? progress : progress.heldAt(pages.size(), sources.size());
            Page page = PictureFiles.read(source.file, source.name, source.size, part)
                    .withScale(scaleByPage.getOrDefault(pages.size(), 1.0));
            warnings.addAll(page.content().warnings());
            pages.add(source.premultiplied ? page.straightened() : page);
        }
        List<Animation> playable = animations.isEmpty() ? Animation.ofNumberedNames(frames) : animations;
        return new Artwork(kind, pages, frames, grid, key, playable, warnings, List.copyOf(files)).withSlices(slices);
    }
}
