package org.tintsmith.format.document;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.support.Failure;

/** One sprite's paint, in JSON: each part's runs as {@code [x, y, length]}. */
final class PaintJson {
    /** How far a run may lie from the sprite's top left. It keeps all sums well inside an int. */
    private static final int REACH = 1_000_000;

    private PaintJson() {}

    static Paint read(Json json, Predicate<String> isPart) {
        List<Paint.Run> runs = new ArrayList<>();
        for (Json member : json.distinctMembers()) {
            String part = PartJson.requireKnown(member.key(), json, isPart.or(Part.NONE::equals));
            runs.addAll(readRuns(member, part, json));
        }
        return json.checked(() -> new Paint(runs));
    }

    static @Nullable JsonObject write(Paint paint) {
        JsonObject json = new JsonObject();
        paint.runs().stream()
                .collect(Collectors.groupingBy(
                        Paint.Run::part, TreeMap::new, Collectors.mapping(PaintJson::writeRun, Collectors.toList())))
                .forEach(json::put);
        return paint.isEmpty() ? null : json;
    }

    static List<Integer> writeRun(Paint.Run run) {
        return List.of(run.x(), run.y(), run.length());
    }

    /** Reads a member of {@code owner} as runs of a part. */
    static List<Paint.Run> readRuns(Json member, String part, Json owner) {
        if (!member.isList()
                || member.items().stream()
                        .anyMatch(run -> !run.isList() || run.items().size() != 3)) {
            throw owner.failure("must give \"" + member.key() + "\" a list of runs, each as [x, y, length]");
        }
        return member.items().stream()
                .map(run -> readRun(run.items(), part, member.key(), owner))
                .toList();
    }

    private static Paint.Run readRun(List<Json> numbers, String part, String key, Json owner) {
        try {
            int x = numbers.get(0).wholeNumber(-REACH, REACH);
            return new Paint.Run(
                    x, numbers.get(1).wholeNumber(-REACH, REACH), numbers.get(2).wholeNumber(1, REACH + 1 - x), part);
        } catch (Failure notARun) {
            throw owner.failure(
                    "has the run " + JsonWriter.text(numbers).replaceAll("\\s+", "") + " for \"" + key
                            + "\". A run is [x, y, length] in whole numbers, with a length of at least 1, within 1,000,000 texels of the sprite");
        }
    }
}
