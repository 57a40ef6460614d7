package org.tintsmith.export.engine.libgdx;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tintsmith.export.atlas.AtlasListing;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.support.FileNames;

/** Reads back what {@link LibgdxAtlas} writes. */
final class LibgdxAtlasReader {
    /** A page or a region: its name, and its indented fields. */
    private static final Pattern BLOCK = Pattern.compile("(?m)^(\\S.*)\\n((?:  .*\\n)+)");

    private LibgdxAtlasReader() {}

    static void read(Path file, Supplier<String> text, AtlasListing listing) {
        if (!FileNames.endsWith(file, ".atlas")) {
            return;
        }
        Path image = file;
        Map<String, String> page = Map.of();
        Map<AtlasListing.Entry, List<String>> namesByEntry = new HashMap<>();
        Map<String, Map<Integer, Map.Entry<AtlasListing.Entry, Long>>> animations = new HashMap<>();
        for (MatchResult block : BLOCK.matcher(text.get()).results().toList()) {
            String name = block.group(1);
            Map<String, String> fields = Splitter.on('\n')
                    .trimResults()
                    .omitEmptyStrings()
                    .withKeyValueSeparator(": ")
                    .split(block.group(2));
            if (fields.containsKey("size")) {
                image = file.resolveSibling(name);
                page = fields;
            } else if (fields.containsKey("index")) {
                animations
                        .computeIfAbsent(name, added -> new TreeMap<>())
                        .put(numbers(fields, "index")[0], Map.entry(entry(image, page, fields), (long)
                                numbers(fields, "duration")[0]));
            } else {
                AtlasListing.Entry entry = entry(image, page, fields);
                listing.add(name, entry);
                namesByEntry.computeIfAbsent(entry, added -> new ArrayList<>()).add(name);
            }
        }
        animations.forEach((name, steps) -> listing.addAnimation(
                name,
                steps.values().stream()
                        .map(step -> Map.entry(
                                frameOf(name, namesByEntry.getOrDefault(step.getKey(), List.of())), step.getValue()))
                        .toList()));
    }

    /** A step names no frame. Of those that share its pixels, it takes the one whose name ends and starts most like its own, as their preset and sheet do. */
    private static String frameOf(String animation, List<String> frames) {
        return frames.stream()
                .max(Comparator.comparingInt((String frame) ->
                                Strings.commonSuffix(frame, animation).length())
                        .thenComparingInt(
                                frame -> Strings.commonPrefix(frame, animation).length()))
                .orElse("");
    }

    private static AtlasListing.Entry entry(Path image, Map<String, String> page, Map<String, String> fields) {
        int[] place = numbers(fields, "bounds");
        int[] offsets = numbers(fields, "offsets");
        return new AtlasListing.Entry(
                image,
                new Rect(place[0], place[1], place[2], place[3]),
                new Texel(offsets[0], offsets[3] - offsets[1] - place[3]),
                new Rect(0, 0, offsets[2], offsets[3]),
                null,
                List.of(),
                Map.of(
                        "borders",
                        fields.getOrDefault("split", ""),
                        "padding",
                        fields.getOrDefault("pad", ""),
                        "filter",
                        page.getOrDefault("filter", ""),
                        "wrap",
                        page.getOrDefault("repeat", "")));
    }

    private static int[] numbers(Map<String, String> fields, String key) {
        return Splitter.on(", ")
                .splitToStream(fields.getOrDefault(key, ""))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
