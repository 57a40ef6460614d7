package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.format.io.Xml;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Tiled's tilesets and maps in XML. Of a map, only the tilesets are read. */
final class TiledXmlReader {
    private final Path file;
    private final boolean mayBeMap;
    private final List<TiledTileset> tilesets = new ArrayList<>();
    private Xml head = new Xml("", 0, Map.of());
    private Xml tile = head;

    private TiledXmlReader(Path file, boolean mayBeMap) {
        this.file = file;
        this.mayBeMap = mayBeMap;
    }

    static Artwork read(Path file, Progress progress) {
        return TiledTileset.build(file, new TiledXmlReader(file, true).readAll(), progress);
    }

    static TiledTileset tileset(Path file) {
        return new TiledXmlReader(file, false).readAll().get(0);
    }

    private List<TiledTileset> readAll() {
        Xml.forEachElement(file, this::add);
        if (tilesets.isEmpty()) {
            throw new Failure("it has no <tileset>, so it holds no tiles.");
        }
        return tilesets;
    }

    private void add(Xml element) {
        boolean inMap = mayBeMap && element.path().startsWith("/map/");
        String path = inMap ? element.path().substring("/map".length()) : element.path();
        if (path.equals("/tileset")) {
            head = element;
            Optional<String> source = element.find("source").filter(reference -> inMap);
            if (source.isEmpty()) {
                TiledTileset tileset = new TiledTileset(file);
                element.find("name").ifPresent(tileset::setName);
                element.find("objectalignment").ifPresent(tileset::setAlignment);
                tilesets.add(tileset);
            } else if (!TiledTileset.isBuiltIn(source.get())) {
                tilesets.add(TiledTileset.external(file, source.get()));
            }
        } else if (!tilesets.isEmpty()) {
            describe(tilesets.get(tilesets.size() - 1), path, element);
        }
    }

    private void describe(TiledTileset tileset, String path, Xml element) {
        switch (path) {
            case "/tileset/tile" -> tile = element;
            case "/tileset/image" -> {
                tileset.setImage(
                        element.get("source"),
                        new Slicing.Grid(
                                head.rounded("tilewidth"),
                                head.rounded("tileheight"),
                                head.rounded("margin", 0),
                                head.rounded("spacing", 0)));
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
                tileset.addStep(
                        tile.rounded("id"),
                        element.rounded("tileid"),
                        element.rounded("duration", Frame.DEFAULT_MILLIS));
            default -> {
                // Layers, properties and terrains hold no art.
            }
        }
    }
}
