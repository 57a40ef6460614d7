package org.tintsmith.export.engine.unity;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasListing;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.FileNames;

/** Each sprite's angle and points, in a shape that Unity's {@code JsonUtility} reads: lists of plain objects. */
final class PointsTable {
    static final String ENDING = ".points.json";

    private PointsTable() {}

    /** {@code withPlaces} adds where each sprite lies, by which two builds of an atlas are compared. */
    static List<PlannedFile> files(Path path, List<TextureMeta> pictures, boolean withPlaces, Guids guids) {
        PlannedFile table = Atlas.text(path, out -> {
            out.accept("{\"sprites\": [");
            String before = "\n";
            for (TextureMeta picture : pictures) {
                for (UnitySprite sprite : picture.sprites()) {
                    JsonObject entry = entry(sprite).put("packed", withPlaces ? place(picture, sprite) : null);
                    // A line break in a name is escaped, so only the layout's own are joined.
                    out.accept(before + "  "
                            + JsonWriter.text(entry).lines().map(String::strip).collect(joining(" ")));
                    before = ",\n";
                }
            }
            out.accept("\n]}\n");
        });
        return List.of(table, guids.meta(path, "TextScriptImporter", Yaml.map().put("externalObjects", Yaml.map())));
    }

    /** Reads back an atlas's table. */
    static void read(Path file, Supplier<String> text, AtlasListing listing) {
        if (!FileNames.endsWith(file, ENDING)) {
            return;
        }
        for (Json sprite : Json.parse(text.get()).itemsOf("sprites")) {
            sprite.find("packed").ifPresent(packed -> {
                Rect whole = rect(packed.get("untrimmed"));
                List<Json> pair = packed.get("pivot").items();
                Point pivot = new Point(pair.get(0).number(), pair.get(1).number());
                listing.add(
                        sprite.get("name").text(),
                        new AtlasListing.Entry(
                                file.resolveSibling(packed.get("page").text()),
                                rect(packed.get("rect")),
                                new Texel(whole.x(), whole.y()),
                                new Rect(0, 0, whole.width(), whole.height()),
                                pivot,
                                sprite.itemsOf("points").stream()
                                        .map(point -> pivot.plus(
                                                point.get("x").number(),
                                                -point.get("y").number()))
                                        .toList(),
                                Map.of(
                                        "angle",
                                        JsonWriter.text(sprite.get("angle")),
                                        "points",
                                        JsonWriter.text(sprite.get("points")))));
            });
        }
    }

    private static JsonObject entry(UnitySprite sprite) {
        Point pivot = sprite.pivot();
        return new JsonObject()
                .put("name", sprite.name())
                .put("angle", sprite.source().angle())
                .put(
                        "points",
                        sprite.source().points().entrySet().stream()
                                .map(named -> point(named.getKey(), named.getValue(), pivot))
                                .toList());
    }

    /** {@code JsonUtility} reads a missing number as 0, so "turns" says whether there is an angle. */
    private static JsonObject point(String name, NamedPoint point, Point pivot) {
        return new JsonObject()
                .put("name", name)
                .put("x", rounded(point.at().x() - pivot.x()))
                .put("y", rounded(pivot.y() - point.at().y()))
                .put("turns", point.angle() != null)
                .put("angle", point.angle())
                .put("mirror", point.mirror())
                .put("behind", point.behind());
    }

    private static JsonObject place(TextureMeta picture, UnitySprite sprite) {
        Rect place = sprite.place();
        Sprite whole = sprite.source().sprite();
        return new JsonObject()
                .put("page", FileNames.of(picture.image()))
                .put("rect", List.of(place.x(), place.y(), place.width(), place.height()))
                .put("untrimmed", List.of(sprite.kept().x(), sprite.kept().y(), whole.width(), whole.height()))
                .put(
                        "pivot",
                        List.of(
                                rounded(sprite.pivot().x()),
                                rounded(sprite.pivot().y())));
    }

    private static double rounded(double texels) {
        return Math.round(texels * 1000) / 1000.0;
    }

    private static Rect rect(Json list) {
        List<Integer> numbers = list.items().stream().map(Json::rounded).toList();
        return new Rect(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
    }
}
