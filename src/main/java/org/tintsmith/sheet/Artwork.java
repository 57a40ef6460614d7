package org.tintsmith.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Limits;

/**
 * The contents of a sheet's file, before the project's slicing and key colour are applied.
 *
 * @param frames the file's own sprites, with distinct names; unused if it gives a grid
 * @param key the file's key colour, not yet applied
 * @param files every file and folder that was read
 * @param cellPivot the pivot of each cell of a grid, as a fraction of its size
 */
public record Artwork(
        Kind kind,
        List<Page> pages,
        List<Frame> frames,
        Slicing.@Nullable Grid grid,
        @Nullable Rgb key,
        List<Animation> animations,
        List<String> warnings,
        List<Path> files,
        FolderFacts folder,
        List<Slice> slices,
        @Nullable Point cellPivot) {

    /** Creates artwork that is not a folder. */
    public Artwork(
            Kind kind,
            List<Page> pages,
            List<Frame> frames,
            Slicing.@Nullable Grid grid,
            @Nullable Rgb key,
            List<Animation> animations,
            List<String> warnings,
            List<Path> files) {
        this(kind, pages, frames, grid, key, animations, warnings, files, FolderFacts.NONE, List.of(), null);
    }

    public Artwork withSlices(List<Slice> newSlices) {
        return new Artwork(
                kind, pages, frames, grid, key, animations, warnings, files, folder, List.copyOf(newSlices), cellPivot);
    }

    public Artwork withCellPivot(@Nullable Point fraction) {
        return new Artwork(kind, pages, frames, grid, key, animations, warnings, files, folder, slices, fraction);
    }

    /** A copy in which a damaged page reads as transparent, and is reported to {@code damaged}. */
    public Artwork forgiving(Consumer<String> damaged) {
        return with(pages.stream().map(page -> page.orClear(damaged)).toList(), frames);
    }

    public Artwork with(List<Page> newPages, List<Frame> newFrames) {
        return new Artwork(
                kind, newPages, newFrames, grid, key, animations, warnings, files, folder, slices, cellPivot);
    }

    /** The families of files that behave differently. */
    public enum Kind {
        IMAGE,
        FOLDER,
        ATLAS,
        TILESET,
        ASEPRITE,
        ANIMATION
    }

    public boolean isFolder() {
        return kind == Kind.FOLDER;
    }

    /** Throws if {@link #cut} would refuse this grid, without doing the cutting. */
    public void checkFits(Slicing.Grid cells) {
        GridCutter.count(pages, cells);
    }

    /**
     * Cuts the sprites, and clears the colours within {@code keyTolerance} levels of the key. A key given here wins
     * over the file's.
     */
    public Sheet cut(Slicing slicing, @Nullable Rgb chosenKey, int keyTolerance) {
        return cut(slicing, chosenKey, keyTolerance, CellNumbers.NONE);
    }

    /** As above, where a grid's cells keep the numbers that they were given before. */
    public Sheet cut(Slicing slicing, @Nullable Rgb chosenKey, int keyTolerance, CellNumbers before) {
        Rgb usedKey = chosenKey == null ? key : chosenKey;
        List<Page> keyed = usedKey == null
                ? pages
                : pages.stream().map(page -> page.keyed(usedKey, keyTolerance)).toList();
        Slicing used = slicing == Slicing.By.FILE && grid != null ? grid : slicing;
        List<String> allWarnings = new ArrayList<>(warnings);
        List<Sprite> sprites;
        CellNumbers numbers = CellNumbers.NONE;
        SliceCutter sliced = used == Slicing.By.SLICES ? new SliceCutter(this) : null;
        if (used instanceof Slicing.Grid cells) {
            GridCutter cutter = new GridCutter(keyed, cells, this, before);
            sprites = cutter.cut(allWarnings::add);
            // Tiled numbers its tiles afresh when their image grows, and its maps follow.
            numbers = kind == Kind.TILESET ? CellNumbers.NONE : cutter.numbers();
        } else if (used == Slicing.By.SEPARATE_ISLANDS) {
            sprites = Islands.separate(keyed);
        } else {
            List<Frame> found =
                    sliced != null ? sliced.frames() : used == Slicing.By.FILE ? narrowedFrames() : Islands.find(keyed);
            sprites = IntStream.range(0, found.size())
                    .mapToObj(index -> new Sprite(
                            index,
                            found.get(index).name(),
                            found.get(index),
                            keyed.get(found.get(index).page())))
                    .toList();
        }
        boolean keepsOrder = slicing == Slicing.By.FILE || used.equals(grid);
        List<Animation> playable = sliced != null
                ? sliced.animations()
                : (frames.size() > Limits.SPRITES ? Animation.ofNumberedNames(narrowedFrames()) : animations)
                        .stream()
                                .filter(animation ->
                                        keepsOrder && !animation.steps().isEmpty())
                                .filter(animation -> animation.steps().stream()
                                        .allMatch(step -> step.sprite() >= 0 && step.sprite() < sprites.size()))
                                .toList();
        return new Sheet(this, used, keyed, sprites, numbers, playable, allWarnings);
    }

    private List<Frame> narrowedFrames() {
        if (frames.size() <= Limits.SPRITES) {
            return frames;
        }
        List<Frame> wanted = frames.stream()
                .filter(frame -> folder.wanted().test(frame.name(), frame.name()))
                .toList();
        Limits.checkSprites(wanted.size());
        return wanted;
    }
}
