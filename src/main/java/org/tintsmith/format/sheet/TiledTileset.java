package org.tintsmith.format.sheet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.FileSearch;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;

/** A Tiled tileset, as its XML and its JSON both describe it: one image on a grid, or a collection of images. */
final class TiledTileset {
    /** A width or height of zero is the rest of the image. */
    private record Tile(int id, String image, int x, int y, int width, int height) {}

    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final Path file;
    private final List<Tile> collection = new ArrayList<>();
    private final Map<Integer, List<Animation.Step>> stepsByTile = new LinkedHashMap<>();
    private Slicing.@Nullable Grid grid;
    private String name = "";
    private String image = "";
    private @Nullable Rgb key;

    /** The pivot of every tile, as a fraction of its size. */
    private @Nullable Point alignment;

    TiledTileset(Path file) {
        this.file = file;
    }

    /** The tileset that a map keeps in a file of its own, as XML or JSON. */
    static TiledTileset external(Path map, String reference) {
        Path file = FileSearch.find(map, reference)
                .filter(Files::isRegularFile)
                .orElseThrow(() -> new Failure(
                        map, "its tileset \"" + reference + "\" is missing. Put the file back, or correct the name."));
        SheetFormat format = SheetFormat.of(file);
        return Failure.in(
                file,
                () -> format == SheetFormat.TILED_JSON || format == SheetFormat.TEXTURE_PACKER
                        ? TiledJsonReader.tileset(file, TiledJsonReader.parse(file))
                        : TiledXmlReader.tileset(file));
    }

    /** Tiled's own tilesets, such as that of its automapping rules, are in no file. */
    static boolean isBuiltIn(String reference) {
        return reference.startsWith(":/") || reference.startsWith("qrc:");
    }

    void setName(String given) {
        name = given;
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

    /** Any other word, such as "unspecified", leaves the alignment to the map, and gives no pivot. */
    void setAlignment(String text) {
        int place = ALIGNMENTS.indexOf(text.strip().toLowerCase(Locale.ROOT));
        alignment = place < 0 ? null : new Point(place % 3 / 2.0, Math.floorDiv(place, 3) / 2.0);
    }

    private Frame aligned(Frame frame) {
        return alignment == null
                ? frame
                : frame.withPivot(new Point(alignment.x() * frame.width(), alignment.y() * frame.height()));
    }

    void addTile(int id, String reference, int x, int y, int width, int height) {
        collection.add(new Tile(id, reference, x, y, width, height));
        Limits.checkSprites(collection.size());
    }

    void addStep(int animatedTile, int shownTile, int millis) {
        stepsByTile
                .computeIfAbsent(animatedTile, id -> new ArrayList<>())
                .add(new Animation.Step(shownTile, Math.max(1, millis)));
    }

    /** One tileset keeps its grid, and its ids as names. Of several, each tile is named {@code tileset/id}. */
    static Artwork build(Path file, List<TiledTileset> tilesets, Progress progress) {
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.TILESET, file);
        if (tilesets.size() == 1) {
            return tilesets.get(0).buildAlone(builder, progress);
        }
        UniqueNames names = new UniqueNames("~");
        Map<Integer, Rgb> keyByPage = new HashMap<>();
        for (TiledTileset tileset : tilesets) {
            int first = builder.frames().size();
            tileset.addFrames(
                    builder, names.claim(tileset.name.isBlank() ? FileNames.stem(tileset.file) : tileset.name) + "/");
            Rgb key = tileset.key;
            if (key != null) {
                builder.frames()
                        .subList(first, builder.frames().size())
                        .forEach(frame -> keyByPage.putIfAbsent(frame.page(), key));
            }
        }
        return keyed(builder.build(progress), keyByPage);
    }

    /** Each tileset has a key colour of its own, so they are cleared here and not for the sheet as a whole. */
    private static Artwork keyed(Artwork art, Map<Integer, Rgb> keyByPage) {
        List<Page> pages = new ArrayList<>(art.pages());
        keyByPage.forEach((page, key) ->
                pages.set(page, pages.get(page).map(pixel -> (pixel & Argb.RGB_MASK) == key.packed() ? 0 : pixel)));
        return new Artwork(art.kind(), pages, art.frames(), null, null, art.animations(), art.warnings(), art.files());
    }

    private Artwork buildAlone(ArtworkBuilder builder, Progress progress) {
        if (grid == null) {
            addFrames(builder, "");
        } else {
            builder.addFile(file);
            Limits.checkSprites(grid.cellsIn(builder.pageBounds(builder.addNamedPage(file, image, true, false))));
            addAnimations(builder, "", id -> id);
        }
        return builder.build(grid, key, progress).withCellPivot(alignment);
    }

    private void addFrames(ArtworkBuilder builder, String prefix) {
        builder.addFile(file);
        Map<Integer, Integer> placeById = new HashMap<>();
        if (grid != null) {
            int page = builder.addNamedPage(file, image, true, false);
            Rect whole = builder.pageBounds(page);
            int count = Limits.checkSprites(grid.cellsIn(whole));
            for (int id = 0; id < count; id++) {
                int columns = grid.columns(whole.width());
                placeById.put(id, builder.frames().size());
                builder.addFrame(aligned(Frame.of(prefix + id, page, grid.cell(id % columns, id / columns))));
            }
        }
        for (Tile tile : grid == null ? collection : List.<Tile>of()) {
            int page = builder.addNamedPage(file, tile.image, false, false);
            Rect whole = builder.pageBounds(page);
            int width = tile.width > 0 ? tile.width : whole.width() - tile.x;
            int height = tile.height > 0 ? tile.height : whole.height() - tile.y;
            placeById.put(tile.id, builder.frames().size());
            builder.addFrame(aligned(Frame.of(
                    prefix + tile.id,
                    page,
                    ArtworkBuilder.stored(prefix + tile.id, Turn.NONE, tile.x, tile.y, width, height))));
        }
        addAnimations(builder, prefix, id -> placeById.getOrDefault(id, -1));
    }

    private void addAnimations(ArtworkBuilder builder, String prefix, IntUnaryOperator placeOfId) {
        stepsByTile.forEach((id, steps) -> builder.addAnimation(new Animation(
                prefix + "tile " + id,
                steps.stream()
                        .map(step -> new Animation.Step(placeOfId.applyAsInt(step.sprite()), step.millis()))
                        .toList())));
    }
}
