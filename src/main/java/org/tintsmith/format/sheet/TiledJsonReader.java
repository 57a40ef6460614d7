package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;

/** Tiled's tilesets and maps in JSON, old and new. Of a map, only the tilesets are read. */
final class TiledJsonReader {
    static final Set<String> MAP_CONTENT = Set.of("layers");

    private TiledJsonReader() {}

    static Artwork read(Path file, Progress progress) {
        return read(file, parse(file), progress);
    }

    static Json parse(Path file) {
        Json.checkSpriteCount(file, "tiles");
        return Json.readWithout(file, MAP_CONTENT);
    }

    static boolean isTiled(Json root) {
        return root.find("tilewidth").isPresent() || root.find("tilesets").isPresent();
    }

    static Artwork read(Path file, Json root, Progress progress) {
        List<TiledTileset> tilesets = new ArrayList<>();
        for (Json json : root.find("tilesets").map(Json::items).orElse(List.of(root))) {
            Optional<String> source = json.find("source").map(Json::text);
            if (source.isEmpty()) {
                tilesets.add(tileset(file, json));
            } else if (!TiledTileset.isBuiltIn(source.get())) {
                tilesets.add(TiledTileset.external(file, source.get()));
            }
        }
        return TiledTileset.build(file, tilesets, progress);
    }

    static TiledTileset tileset(Path file, Json root) {
        TiledTileset tileset = new TiledTileset(file);
        root.find("name").map(Json::text).ifPresent(tileset::setName);
        root.find("image")
                .ifPresent(image -> tileset.setImage(
                        image.text(),
                        new Slicing.Grid(
                                root.get("tilewidth").rounded(),
                                root.get("tileheight").rounded(),
                                orZero(root, "margin"),
                                orZero(root, "spacing"))));
        root.find("objectalignment").map(Json::text).ifPresent(tileset::setAlignment);
        root.find("transparentcolor").map(Json::text).ifPresent(tileset::setKey);
        // Before Tiled 1.2, the tiles are an object with their ids as keys.
        boolean byKey = root.find("tiles").filter(Json::isObject).isPresent();
        for (Json tile : byKey ? root.get("tiles").members() : root.itemsOf("tiles")) {
            int id = byKey
                    ? (int) TextFile.number("the id of a tile", tile.key())
                    : tile.get("id").rounded();
            tile.find("image")
                    .ifPresent(image -> tileset.addTile(
                            id,
                            image.text(),
                            orZero(tile, "x"),
                            orZero(tile, "y"),
                            orZero(tile, "width"),
                            orZero(tile, "height")));
            tile.itemsOf("animation")
                    .forEach(step -> tileset.addStep(
                            id,
                            step.get("tileid").rounded(),
                            step.get("duration").rounded()));
        }
        return tileset;
    }

    private static int orZero(Json object, String key) {
        return object.find(key).map(Json::rounded).orElse(0);
    }
}
