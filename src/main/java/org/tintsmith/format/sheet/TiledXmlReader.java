package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.Map;
import org.tintsmith.format.io.Xml;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Tiled's {@code .tsx}. */
final class TiledXmlReader {
    private final TiledTileset tileset;
    private Xml root = new Xml("", 0, Map.of());
    private Xml tile = root;

    private TiledXmlReader(Path file) {
        tileset = new TiledTileset(file);
    }

    static Artwork read(Path file, Progress progress) {
        TiledXmlReader reader = new TiledXmlReader(file);
        Xml.forEachElement(file, reader::add);
        return reader.tileset.build(progress);
    }

    private void add(Xml element) {
        switch (element.path()) {
            case "/tileset" -> root = element;
            case "/tileset/tile" -> tile = element;
            case "/tileset/image" -> {
                tileset.setImage(
                        element.get("source"),
                        new Slicing.Grid(
                                root.rounded("tilewidth"),
                                root.rounded("tileheight"),
                                root.rounded("margin", 0),
                                root.rounded("spacing", 0)));
                element.find("trans").ifPresent(tileset::setKey);
            }
            case "/tileset/tile/image" ->
                tileset.addTile(
                        tile.rounded("id"),
                        element.get("source"),
                        tile.rounded("x", 0),
                        tile.rounded("y", 0),
                        tile.rounded("width", 0),
                        tile.rounded("height", 0));
            case "/tileset/tile/animation/frame" ->
                tileset.addCue(
                        tile.rounded("id"),
                        element.rounded("tileid"),
                        element.rounded("duration", Frame.DEFAULT_MILLIS));
            default -> {
                if (root.path().isEmpty()) {
                    throw new Failure("it has no <tileset>, so it is not a Tiled tileset.");
                }
            }
        }
    }
}
