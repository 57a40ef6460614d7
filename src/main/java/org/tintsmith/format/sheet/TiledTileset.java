package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** A Tiled tileset, as its XML and its JSON both describe it: one image on a grid, or a collection of images. */
final class TiledTileset {
    /** A width or height of zero is the rest of the image. */
    private record Tile(int id, String image, int x, int y, int width, int height) {}

    private final Path file;
    private final List<Tile> collection = new ArrayList<>();
    private final Map<Integer, List<Animation.Cue>> cuesByTile = new LinkedHashMap<>();
    private Slicing.@Nullable Grid grid;
    private String image = "";
    private @Nullable Rgb key;

    TiledTileset(Path file) {
        this.file = file;
    }

    void setImage(String reference, Slicing.Grid cells) {
        image = reference;
        grid = cells;
    }

    /** Tiled writes {@code rrggbb} with or without {@code #}, and may put an alpha before it. */
    void setKey(String text) {
        try {
            key = Rgb.parse(text.replaceFirst("^#?\\p{XDigit}{2}(\\p{XDigit}{6})$", "$1"));
        } catch (IllegalArgumentException notAColor) {
            throw new Failure("the transparent colour is wrong: " + notAColor.getMessage() + ".");
        }
    }

    void addTile(int id, String reference, int x, int y, int width, int height) {
        collection.add(new Tile(id, reference, x, y, width, height));
        Limits.checkSprites(collection.size());
    }

    void addCue(int animatedTile, int shownTile, int millis) {
        cuesByTile
                .computeIfAbsent(animatedTile, id -> new ArrayList<>())
                .add(new Animation.Cue(shownTile, Math.max(1, millis)));
    }

    Artwork build(Progress progress) {
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.TILESET, file);
        Map<Integer, Integer> placeById = new HashMap<>();
        if (grid != null) {
            Limits.checkSprites(grid.cellsIn(builder.pageBounds(builder.addNamedPage(file, image, true, false))));
        } else {
            for (Tile tile : collection) {
                int page = builder.addNamedPage(file, tile.image, false, false);
                Rect whole = builder.pageBounds(page);
                String name = String.valueOf(tile.id);
                int width = tile.width > 0 ? tile.width : whole.width() - tile.x;
                int height = tile.height > 0 ? tile.height : whole.height() - tile.y;
                placeById.put(tile.id, builder.frames().size());
                builder.addFrame(
                        Frame.of(name, page, ArtworkBuilder.stored(name, Turn.NONE, tile.x, tile.y, width, height)));
            }
        }
        cuesByTile.forEach((id, cues) -> builder.addAnimation(new Animation(
                "tile " + id,
                cues.stream()
                        .map(cue -> grid != null
                                ? cue
                                : new Animation.Cue(placeById.getOrDefault(cue.sprite(), -1), cue.millis()))
                        .toList())));
        return builder.build(grid, key, progress);
    }
}
