package org.tintsmith.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;

/**
 * What a sheet's file says, before the project or a flag has had its word.
 *
 * @param frames the file's own sprites, with distinct names; unused if it gives a grid
 * @param key the file's key colour, not yet applied
 * @param files every file and folder that was read
 */
public record Artwork(
        Kind kind,
        List<Page> pages,
        List<Frame> frames,
        Slicing.@Nullable Grid grid,
        @Nullable Rgb key,
        List<Animation> animations,
        List<String> warnings,
        List<Path> files) {

    /** The families of files that behave differently. */
    public enum Kind {
        IMAGE,
        FOLDER,
        ATLAS,
        TILESET,
        ASEPRITE,
        ANIMATION
    }

    /** Refuses at once a grid that {@link #cut} would refuse. */
    public void checkFits(Slicing.Grid cells) {
        GridCutter.count(pages, cells);
    }

    /** Cuts the sprites. A key colour given here wins over the file's. */
    public Sheet cut(Slicing slicing, @Nullable Rgb chosenKey) {
        return cut(slicing, chosenKey, 0);
    }

    /** Also clears the colours within {@code keyTolerance} levels of the key. */
    public Sheet cut(Slicing slicing, @Nullable Rgb chosenKey, int keyTolerance) {
        Rgb usedKey = chosenKey == null ? key : chosenKey;
        List<Page> keyed = usedKey == null
                ? pages
                : pages.stream().map(page -> page.keyed(usedKey, keyTolerance)).toList();
        Slicing used = slicing == Slicing.By.FILE && grid != null ? grid : slicing;
        List<String> allWarnings = new ArrayList<>(warnings);
        List<Sprite> sprites;
        if (used instanceof Slicing.Grid cells) {
            sprites = GridCutter.cut(keyed, cells, allWarnings::add);
        } else if (used == Slicing.By.SEPARATE_ISLANDS) {
            sprites = Islands.separate(keyed);
        } else {
            List<Frame> found = used == Slicing.By.FILE ? frames : Islands.find(keyed);
            sprites = IntStream.range(0, found.size())
                    .mapToObj(index -> new Sprite(
                            index,
                            found.get(index).name(),
                            found.get(index),
                            keyed.get(found.get(index).page())))
                    .toList();
        }
        boolean keepsOrder = slicing == Slicing.By.FILE || used.equals(grid);
        List<Animation> playable = animations.stream()
                .filter(animation -> keepsOrder && !animation.cues().isEmpty())
                .filter(animation ->
                        animation.cues().stream().allMatch(cue -> cue.sprite() >= 0 && cue.sprite() < sprites.size()))
                .toList();
        return new Sheet(this, used, keyed, sprites, playable, allWarnings);
    }
}
