package org.tintsmith.format.sheet;

import java.nio.file.Path;
import org.tintsmith.format.io.Json;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;

/** Tiled's {@code .tsj}, which older versions name {@code .json}. */
final class TiledJsonReader {
    private TiledJsonReader() {}

    static Artwork read(Path file, Progress progress) {
        Json.checkSpriteCount(file, "tiles");
        return read(file, Json.read(file), progress);
    }

    static Artwork read(Path file, Json root, Progress progress) {
        TiledTileset tileset = new TiledTileset(file);
        root.find("image")
                .ifPresent(image -> tileset.setImage(
                        image.text(),
                        new Slicing.Grid(
                                root.get("tilewidth").rounded(),
                                root.get("tileheight").rounded(),
                                orZero(root, "margin"),
                                orZero(root, "spacing"))));
        root.find("transparentcolor").map(Json::text).ifPresent(tileset::setKey);
        for (Json tile : root.itemsOf("tiles")) {
            int id = tile.get("id").rounded();
            tile.find("image")
                    .ifPresent(image -> tileset.addTile(
                            id,
                            image.text(),
                            orZero(tile, "x"),
                            orZero(tile, "y"),
                            orZero(tile, "width"),
                            orZero(tile, "height")));
            tile.itemsOf("animation")
                    .forEach(cue -> tileset.addCue(
                            id, cue.get("tileid").rounded(), cue.get("duration").rounded()));
        }
        return tileset.build(progress);
    }

    private static int orZero(Json object, String key) {
        return object.find(key).map(Json::rounded).orElse(0);
    }
}
