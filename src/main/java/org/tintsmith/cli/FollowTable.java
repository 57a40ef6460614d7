package org.tintsmith.cli;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tintsmith.detect.follow.Follower;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.support.Words;

/** What {@code follow} prints. */
final class FollowTable {
    record Row(String name, Follower.Followed found) {}

    private FollowTable() {}

    static String json(List<Row> rows) {
        return JsonWriter.text(new JsonObject()
                .put(
                        "sprites",
                        rows.stream()
                                .map(row -> new JsonObject()
                                        .put("name", row.name())
                                        .put(
                                                "at",
                                                List.of(
                                                        number(row.found().at().x()),
                                                        number(row.found().at().y())))
                                        .put("sure", row.found().sure())
                                        .put("mirrored", row.found().mirrored() ? true : null))
                                .toList()));
    }

    static String text(List<Row> rows) {
        List<List<String>> lines = new ArrayList<>(List.of(List.of("sprite", "at", "sure")));
        rows.forEach(row -> lines.add(List.of(
                row.name().replaceAll("\\p{Cc}", "?"),
                Words.point(row.found().at()),
                row.found().sure() ? "yes" : "no")));
        String layout = "%-" + width(lines, 0) + "s  %-" + width(lines, 1) + "s  %s\n";
        return lines.stream()
                .map(line -> String.format(Locale.ROOT, layout, line.toArray()))
                .collect(joining());
    }

    private static int width(List<List<String>> lines, int column) {
        return lines.stream().mapToInt(line -> line.get(column).length()).max().orElseThrow();
    }

    /** A whole number is written with no fraction. */
    private static Number number(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        return value == Math.rint(value) ? exact.toBigInteger() : exact;
    }
}
