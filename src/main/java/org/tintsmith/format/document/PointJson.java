package org.tintsmith.format.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.image.Point;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Angles;
import org.tintsmith.support.Failure;

/** A sprite's named points, in JSON. What is at its default is left out. */
final class PointJson {
    private PointJson() {}

    static Map<String, NamedPoint> readAll(Json json) {
        Map<String, NamedPoint> points = new HashMap<>();
        for (Json point : json.distinctMembers()) {
            if (point.key().isBlank()) {
                throw json.failure("has a point with no name");
            }
            points.put(point.key(), Failure.about("point \"" + point.key() + "\"", () -> read(point)));
        }
        return points;
    }

    static @Nullable JsonObject writeAll(Map<String, NamedPoint> points) {
        JsonObject json = new JsonObject();
        new TreeMap<>(points)
                .forEach((name, point) -> json.put(
                        name,
                        new JsonObject()
                                .put("at", List.of(point.at().x(), point.at().y()))
                                .put("angle", point.angle())
                                .put("behind", flag(point.behind()))
                                .put("mirror", flag(point.mirror()))
                                .put("found", flag(point.origin() != NamedPoint.Origin.PLACED))
                                .put("unsure", flag(point.origin() == NamedPoint.Origin.GUESSED))
                                .put("fingers", runs(point.fingers()))));
        return points.isEmpty() ? null : json;
    }

    static @Nullable Double angle(Json owner) {
        return owner.find("angle").map(Json::number).map(Angles::normalized).orElse(null);
    }

    private static NamedPoint read(Json json) {
        json.allowOnly("at", "angle", "behind", "mirror", "found", "unsure", "fingers");
        Json at = json.get("at");
        if (at.items().size() != 2) {
            throw at.failure("must be two numbers, x and y");
        }
        Predicate<String> isSet = key -> json.find(key).map(Json::isTrue).orElse(false);
        NamedPoint.Origin followed = isSet.test("unsure") ? NamedPoint.Origin.GUESSED : NamedPoint.Origin.FOUND;
        return new NamedPoint(
                new Point(at.items().get(0).number(), at.items().get(1).number()),
                angle(json),
                isSet.test("behind"),
                isSet.test("mirror"),
                isSet.test("found") ? followed : NamedPoint.Origin.PLACED,
                json.find("fingers")
                        .map(runs -> new Fingers(new Paint(PaintJson.readRuns(runs, Part.NONE, json))))
                        .orElse(null));
    }

    private static @Nullable List<List<Integer>> runs(@Nullable Fingers fingers) {
        return fingers == null
                ? null
                : fingers.paint().runs().stream().map(PaintJson::writeRun).toList();
    }

    private static @Nullable Boolean flag(boolean set) {
        return set ? true : null;
    }
}
