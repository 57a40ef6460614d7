package org.tintsmith.export.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.HandleTrace;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** What is measured of each sprite, as text for people and for programs. */
public final class SpriteTables {
    /** A spreadsheet runs such text as a formula, even after spaces. */
    private static final Pattern FORMULA_START = Pattern.compile("[\\t\\r]|\\s*[=+@-]");

    private SpriteTables() {}

    public static String inspectJson(ChosenSprites selection) {
        return json(selection, Progress.NONE, (sprite, json) -> {
            PaddedShape shape = sprite.sprite().shape();
            Rect bounds = shape.bounds();
            HandleTrace handle = shape.handle();
            return json.put("empty", shape.isEmpty())
                    .put("texelsPerBase", shape.texelsPerBase())
                    .put("bounds", List.of(bounds.x(), bounds.y(), bounds.width(), bounds.height()))
                    .put("centroid", pair(shape.centroid()))
                    .put("sides", sprite.solidShape().sideCount())
                    .put("quads", sprite.solidShape().quadCount())
                    .put("handle", List.of(handle.handle().x(), handle.handle().y()))
                    .put("handlePoint", pair(handle.point()))
                    .put("grip", pair(sprite.gripPoint()));
        });
    }

    public static String inspectTable(ChosenSprites selection) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("sprite", "size", "bounds", "centroid", "sides", "quads", "handle", "grip"));
        for (OpenSprite sprite : selection.sprites()) {
            PaddedShape shape = sprite.sprite().shape();
            Rect bounds = shape.bounds();
            Texel handle = shape.handle().handle();
            rows.add(List.of(
                    selection.fullName(sprite).replaceAll("\\p{Cc}", "?"),
                    shape.width() + "x" + shape.height(),
                    shape.isEmpty()
                            ? "empty"
                            : bounds.width() + "x" + bounds.height() + " at " + bounds.x() + ", " + bounds.y(),
                    Words.point(shape.centroid()),
                    String.valueOf(sprite.solidShape().sideCount()),
                    String.valueOf(sprite.solidShape().quadCount()),
                    handle.x() + ", " + handle.y(),
                    Words.point(sprite.gripPoint())));
        }
        String layout = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> "%-"
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(joining("  "));
        return rows.stream()
                .map(row -> String.format(layout, row.toArray()).stripTrailing() + "\n")
                .collect(joining());
    }

    /** A sprite's points as a game reads them, in tables and atlases alike. {@code fingers} names their frames, by point. */
    public static JsonObject points(OpenSprite sprite, Map<String, String> fingers) {
        JsonObject points = new JsonObject();
        sprite.points()
                .forEach((name, point) -> points.put(
                        name,
                        new JsonObject()
                                .put("at", pair(point.at()))
                                .put("angle", point.angle())
                                .put("fingers", fingers.get(name))));
        return points;
    }

    static String gripsJson(ChosenSprites selection, Progress progress) {
        return json(
                selection,
                progress,
                (sprite, json) -> json.put("rule", rule(sprite))
                        .put("grip", pair(sprite.gripPoint()))
                        .put("fraction", pair(sprite.gripFraction()))
                        .put("angle", sprite.angle())
                        .put("sure", sprite.doubts().isEmpty())
                        .put("points", points(sprite, Map.of())));
    }

    static String gripsCsv(ChosenSprites selection, Progress progress) {
        StringBuilder csv = new StringBuilder("sheet,name,width,height,rule,x,y,fractionX,fractionY,angle,sure\n");
        for (OpenSprite sprite : selection.sprites()) {
            progress.advance(0, 0);
            Point grip = sprite.gripPoint();
            Point fraction = sprite.gripFraction();
            csv.append(Stream.of(
                            sprite.sheetName(),
                            sprite.name(),
                            sprite.sprite().width(),
                            sprite.sprite().height(),
                            rule(sprite),
                            grip.x(),
                            grip.y(),
                            fraction.x(),
                            fraction.y(),
                            sprite.angle(),
                            sprite.doubts().isEmpty())
                    .map(SpriteTables::csvField)
                    .collect(joining(",", "", "\n")));
        }
        return csv.toString();
    }

    private static String json(
            ChosenSprites selection, Progress progress, BiFunction<OpenSprite, JsonObject, JsonObject> details) {
        List<JsonObject> entries = new ArrayList<>();
        for (OpenSprite sprite : selection.sprites()) {
            progress.advance(0, 0);
            entries.add(details.apply(
                    sprite,
                    new JsonObject()
                            .put("sheet", sprite.sheetName())
                            .put("name", sprite.name())
                            .put("width", sprite.sprite().width())
                            .put("height", sprite.sprite().height())));
        }
        return JsonWriter.text(new JsonObject().put("sprites", entries));
    }

    private static String rule(OpenSprite sprite) {
        return sprite.grip() instanceof Grip.Rule rule ? rule.text() : "manual";
    }

    private static List<Double> pair(Point point) {
        return List.of(point.x(), point.y());
    }

    /**
     * Text that could be a formula gets an apostrophe in front. A semicolon or a tab is quoted like a comma, since some
     * spreadsheets would start a new cell there.
     */
    private static String csvField(Object value) {
        String field =
                value instanceof String text && FORMULA_START.matcher(text).lookingAt() ? "'" + text : value.toString();
        return field.matches("[^,;\"\\t\\r\\n]*") ? field : '"' + field.replace("\"", "\"\"") + '"';
    }
}
