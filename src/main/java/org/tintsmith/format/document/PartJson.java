package org.tintsmith.format.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartClashes;
import org.tintsmith.part.Span;

/** The parts of a preset file or of a project, in JSON. An empty list is left out. */
final class PartJson {
    private PartJson() {}

    static List<Part> readAll(List<Json> list) {
        List<Part> earlier = new ArrayList<>();
        return NamedList.readWithNamesakes(list, "part", json -> {
            Part part = read(json);
            for (int index = 0; index < earlier.size(); index++) {
                if (earlier.get(index).name().equals(part.name())
                        && earlier.get(index).sheets().overlaps(part.sheets())) {
                    throw json.get("name")
                            .failure("is the same in two parts, here and on line "
                                    + list.get(index).get("name").line()
                                    + ". Rename one, or give them different \"sheets\"");
                }
            }
            earlier.add(part);
            if (earlier.size() > Part.MAX_COUNT) {
                PartClashes.check(earlier);
            }
            return part;
        });
    }

    static List<JsonObject> writeAll(List<Part> parts) {
        return parts.stream().map(PartJson::write).toList();
    }

    /** Returns the name, or blames {@code place} if no part has it. */
    static String requireKnown(String name, Json place, Predicate<String> isPart) {
        if (!isPart.test(name)) {
            throw place.failure(
                    "names the part \"" + name + "\", which does not exist. Add the part, or correct the name");
        }
        return name;
    }

    static Predicate<String> isAmong(List<Part> parts) {
        return parts.stream().map(Part::name).collect(Collectors.toSet())::contains;
    }

    private static Part read(Json json) {
        json.allowOnly("name", ScopeJson.KEY, "layers", "colors", "ranges", "except");
        return new Part(
                json.get("name").text(),
                json.itemsOf("layers").stream().map(Json::text).toList(),
                colors(json, "colors"),
                json.itemsOf("ranges").stream().map(PartJson::readRange).toList(),
                colors(json, "except"),
                ScopeJson.read(json));
    }

    private static Set<Rgb> colors(Json part, String key) {
        return new LinkedHashSet<>(part.find(key).map(OpFieldJson::readColors).orElse(List.of()));
    }

    private static ColorRange readRange(Json json) {
        json.allowOnly(Arrays.stream(Channel.values()).map(Channel::key).toArray(String[]::new));
        Map<Channel, Span> spans = new EnumMap<>(Channel.class);
        for (Channel channel : Channel.values()) {
            json.find(channel.key()).ifPresent(span -> spans.put(channel, readSpan(span, channel.max())));
        }
        return new ColorRange(spans);
    }

    private static Span readSpan(Json json, int max) {
        if (!json.isList() || json.items().size() != 2) {
            throw json.failure("must be two numbers, such as [0, " + max + "]");
        }
        return new Span(
                json.items().get(0).wholeNumber(0, max), json.items().get(1).wholeNumber(0, max));
    }

    private static JsonObject write(Part part) {
        return new JsonObject()
                .put("name", part.name())
                .put(ScopeJson.KEY, ScopeJson.write(part.sheets()))
                .putUnlessEmpty("layers", part.layers())
                .putUnlessEmpty("colors", OpFieldJson.writeColors(part.colors()))
                .putUnlessEmpty(
                        "ranges",
                        part.ranges().stream().map(PartJson::writeRange).toList())
                .putUnlessEmpty("except", OpFieldJson.writeColors(part.except()));
    }

    private static JsonObject writeRange(ColorRange range) {
        JsonObject json = new JsonObject();
        range.spans().forEach((channel, span) -> json.put(channel.key(), List.of(span.first(), span.last())));
        return json;
    }
}
