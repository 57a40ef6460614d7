package org.tintsmith.format.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;

/**
 * Which frame of the Aseprite file each entry of its exported JSON shows. Tags and slices count those frames, and an
 * export with split layers lists them once for each layer.
 */
final class AsepriteTimelines {
    /** Aseprite's own pattern for names: {@code title (layer) #tag frame.extension}, where the tag may be left out. */
    private static final Pattern USUAL = Pattern.compile(".*? \\((.+)\\)(?: #(.+))? (\\d{1,9})(?:\\.\\w+)?");

    /** {@code layer} is empty unless layers are split, and {@code tag} unless tags are split too. */
    private record Entry(String layer, String tag, int frame) {}

    private final List<Entry> entries;

    /** @param layers the names that the JSON lists, if any */
    AsepriteTimelines(List<String> names, List<String> layers) {
        entries = byUsualNames(names, layers)
                .or(() -> byLayerNames(names, layers))
                .orElseGet(() -> IntStream.range(0, names.size())
                        .mapToObj(place -> new Entry("", "", place))
                        .toList());
    }

    /** Reads the frame numbers from Aseprite's usual names, which stay right even if empty frames were left out. */
    private static Optional<List<Entry>> byUsualNames(List<String> names, List<String> layers) {
        List<Entry> found = new ArrayList<>();
        for (String name : names) {
            Matcher parts = USUAL.matcher(name);
            if (!parts.matches()) {
                return Optional.empty();
            }
            // A title may have brackets too.
            String layer = layers.stream()
                    .filter(known -> ("(" + parts.group(1)).endsWith("(" + known))
                    .findFirst()
                    .orElse(parts.group(1));
            found.add(new Entry(layer, requireNonNullElse(parts.group(2), ""), Integer.parseInt(parts.group(3))));
        }
        return Optional.of(found).filter(AsepriteTimelines::hasSeveralLayers);
    }

    /**
     * For a custom name pattern. It assumes that each name contains its layer's name, and all layers have equally many
     * frames.
     */
    private static Optional<List<Entry>> byLayerNames(List<String> names, List<String> layers) {
        Map<String, Integer> counts = new HashMap<>();
        List<Entry> found = new ArrayList<>();
        for (String name : names) {
            Optional<String> layer =
                    layers.stream().filter(name::contains).max(Comparator.comparingInt(String::length));
            if (layer.isEmpty()) {
                return Optional.empty();
            }
            found.add(new Entry(layer.get(), "", counts.merge(layer.get(), 1, Integer::sum) - 1));
        }
        return Optional.of(found)
                .filter(all ->
                        hasSeveralLayers(all) && Set.copyOf(counts.values()).size() == 1);
    }

    private static boolean hasSeveralLayers(List<Entry> entries) {
        return entries.stream().map(Entry::layer).distinct().count() > 1;
    }

    int frameAt(int place) {
        return entries.get(place).frame;
    }

    /** A tag's animation, or one for each split layer. The entries are the {@code frames} from {@code first} on. */
    List<Animation> animations(
            String tag, int from, int to, Animation.Direction direction, List<Frame> frames, int first) {
        Map<String, List<Integer>> placesByLayer = new LinkedHashMap<>();
        for (int place = 0; place < entries.size(); place++) {
            Entry entry = entries.get(place);
            if (entry.tag.isEmpty() ? entry.frame >= from && entry.frame <= to : entry.tag.equals(tag)) {
                placesByLayer
                        .computeIfAbsent(entry.layer, layer -> new ArrayList<>())
                        .add(first + place);
            }
        }
        List<Animation> animations = new ArrayList<>();
        placesByLayer.forEach((layer, places) -> {
            Animation played = Animation.ofTag(
                    tag,
                    0,
                    places.size() - 1,
                    direction,
                    places.stream().map(frames::get).toList());
            animations.add(Animation.of(
                    layer.isEmpty() ? tag : tag + " (" + layer + ")",
                    played.steps().stream()
                            .map(step -> places.get(step.sprite()))
                            .toList(),
                    frames));
        });
        return animations;
    }
}
