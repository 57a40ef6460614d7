package org.tintsmith.export.engine.godot;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tintsmith.export.atlas.AtlasListing;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.support.FileNames;

/** Reads back what {@link SpriteFrames} writes, for either version of Godot. */
final class SpriteFramesReader {
    /** {@link GodotSyntax#quoted} writes what is also a JSON string. */
    private static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"";

    private static final Pattern IMAGE = Pattern.compile("\\[ext_resource .*?path=(" + QUOTED + ") id=(\\S+)]");
    private static final Pattern TEXTURE = Pattern.compile("\\[sub_resource .* id=(\\S+)]\\nresource_name = (" + QUOTED
            + ")\\natlas = ExtResource\\((.*)\\)\\nregion = Rect2\\((.*)\\)\\nmargin = Rect2\\((.*)\\)\\n((?:.+\\n)*)");
    private static final Pattern ANIMATION =
            Pattern.compile("\"frames\": \\[(.*)],\\n(.*)\\n\"name\": &?(" + QUOTED + "),\\n\"speed\": (.*)");
    private static final Pattern STEP =
            Pattern.compile("(?:\"duration\": ([^,]*), \"texture\": )?SubResource\\(([^)]*)\\)");
    private static final Pattern PIVOT = Pattern.compile("pivot(?:\":| =) Vector2\\(([^)]*)\\)");
    private static final Pattern POINT = Pattern.compile("\"at\": Vector2\\(([^)]*)\\)");
    private static final Map<String, Pattern> FACTS = Map.of(
            "angle",
            Pattern.compile("angle(?:\":| =) ([^,\\n]*)"),
            "points",
            Pattern.compile("points(?:\":| =) (\\{}|\\{.*?}})"),
            "borders",
            Pattern.compile("borders(?:\":| =) (\\[.*?])"),
            "padding",
            Pattern.compile("padding(?:\":| =) (\\[.*?])"));

    private SpriteFramesReader() {}

    static void read(Path file, Supplier<String> source, AtlasListing listing) {
        String text = FileNames.endsWith(file, ".tres") ? source.get() : "";
        if (!text.startsWith("[gd_resource type=\"SpriteFrames\"")) {
            return;
        }
        Map<String, Path> images = new HashMap<>();
        IMAGE.matcher(text)
                .results()
                .forEach(image -> images.put(image.group(2), file.resolveSibling(unquoted(image.group(1)))));
        Map<String, String> names = new HashMap<>();
        TEXTURE.matcher(text).results().forEach(texture -> {
            String name = unquoted(texture.group(2));
            names.put(texture.group(1), name);
            listing.add(name, entry(images.getOrDefault(texture.group(3), file), texture));
        });
        ANIMATION.matcher(text).results().forEach(animation -> {
            double tick = 1000 / Double.parseDouble(animation.group(4));
            listing.setPlays(unquoted(animation.group(3)), animation.group(2));
            listing.addAnimation(
                    unquoted(animation.group(3)),
                    STEP.matcher(animation.group(1))
                            .results()
                            .map(step -> Map.entry(
                                    names.getOrDefault(step.group(2), ""),
                                    Math.round(tick * Double.parseDouble(requireNonNullElse(step.group(1), "1")))))
                            .toList());
        });
    }

    private static AtlasListing.Entry entry(Path image, MatchResult texture) {
        Rect place = rect(texture.group(4));
        Rect margin = rect(texture.group(5));
        String metadata = texture.group(6);
        Map<String, String> facts = new HashMap<>();
        FACTS.forEach((fact, pattern) ->
                pattern.matcher(metadata).results().findFirst().ifPresent(found -> facts.put(fact, found.group(1))));
        return new AtlasListing.Entry(
                image,
                place,
                new Texel(margin.x(), margin.y()),
                new Rect(0, 0, place.width() + margin.width(), place.height() + margin.height()),
                points(PIVOT, metadata).findFirst().orElse(null),
                points(POINT, metadata).toList(),
                facts);
    }

    private static Stream<Point> points(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(found -> numbers(found.group(1)))
                .map(pair -> new Point(pair[0], pair[1]));
    }

    private static Rect rect(String text) {
        double[] numbers = numbers(text);
        return new Rect((int) numbers[0], (int) numbers[1], (int) numbers[2], (int) numbers[3]);
    }

    private static double[] numbers(String text) {
        return Splitter.on(',')
                .splitToStream(text)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static String unquoted(String text) {
        return Json.parse(text).text();
    }
}
