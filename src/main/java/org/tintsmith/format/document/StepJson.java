package org.tintsmith.format.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** One step of a preset, in JSON. */
final class StepJson {
    private StepJson() {}

    static Step read(Json json) {
        String op = json.get("op").text();
        Tint tint = switch (op.strip().toLowerCase(Locale.ROOT)) {
            case "none" -> with(json, () -> Tint.NONE);
            case "multiply" ->
                with(json, () -> new Tint.Multiply(json.get("color").color()), "color");
            case "mix" ->
                with(
                        json,
                        () -> new Tint.Mix(
                                json.get("color").color(), json.get("amount").wholeNumber(0, 255)),
                        "color",
                        "amount");
            case "add" -> with(json, () -> new Tint.Add(json.get("color").color()), "color");
            case "screen" -> with(json, () -> new Tint.Screen(json.get("color").color()), "color");
            case "replace" -> with(json, () -> replace(json.get("colors")), "colors");
            case "ramp" -> with(json, () -> ramp(json.get("stops")), "stops");
            default -> new Tint.Unknown(op, JsonWriter.text(json));
        };
        Optional<Json> only = tint instanceof Tint.Unknown ? Optional.empty() : json.find("only");
        return new Step(
                tint,
                only.map(list -> new LinkedHashSet<>(
                                list.items().stream().map(Json::color).toList()))
                        .orElse(null));
    }

    static Object write(Step step) {
        Tint tint = step.tint();
        if (tint instanceof Tint.Unknown unknown) {
            return Json.parse(unknown.json());
        }
        JsonObject json = new JsonObject().put("op", tint.op());
        if (tint instanceof Tint.PerChannel colored) {
            json.put("color", colored.color().hex());
        }
        if (tint instanceof Tint.Mix mix) {
            json.put("amount", mix.amount());
        } else if (tint instanceof Tint.Replace replace) {
            JsonObject colors = new JsonObject();
            replace.colors().forEach((from, to) -> colors.put(from.hex(), to.hex()));
            json.put("colors", colors);
        } else if (tint instanceof Tint.Ramp ramp) {
            json.put(
                    "stops",
                    ramp.stops().stream()
                            .map(stop -> new JsonObject()
                                    .put("at", stop.at())
                                    .put("color", stop.color().hex()))
                            .toList());
        }
        Set<Rgb> only = step.only();
        return json.put(
                "only", only == null ? null : only.stream().map(Rgb::hex).toList());
    }

    /** Builds a known op, after refusing any key but its own. */
    private static Tint with(Json json, Supplier<Tint> tint, String... fields) {
        json.allowOnly(Stream.concat(Stream.of("op", "only"), Stream.of(fields)).toArray(String[]::new));
        return tint.get();
    }

    private static Tint replace(Json colors) {
        Map<Rgb, Rgb> table = new LinkedHashMap<>();
        for (Json entry : colors.members()) {
            Rgb from = colors.checked(() -> Rgb.parse(entry.key()));
            Rgb to = colors.checked(() -> Rgb.parse(entry.text()));
            if (!to.equals(table.getOrDefault(from, to))) {
                throw colors.failure("sends " + from + " to two colours. Keep one");
            }
            table.put(from, to);
        }
        return new Tint.Replace(table);
    }

    private static Tint ramp(Json list) {
        List<Tint.Ramp.Stop> stops = new ArrayList<>();
        for (Json stop : list.items()) {
            stop.allowOnly("at", "color");
            stops.add(new Tint.Ramp.Stop(
                    stop.get("at").wholeNumber(0, 255), stop.get("color").color()));
        }
        return list.checked(() -> new Tint.Ramp(stops));
    }
}
