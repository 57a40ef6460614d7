package org.tintsmith.format.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.format.sheet.AsepriteNumbering.Entry;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.Words;

/**
 * The Aseprite files that a JSON sheet was exported from. Tags and slices count the frames of their own file, while the sheet
 * may join several files, leave out empty frames, and list a frame again for each layer or tag.
 */
final class AsepriteTimelines {
    /** One layer of one file, or all its layers together: the place in the JSON of each of its frames. */
    private record Timeline(int file, String layer, NavigableMap<Integer, Integer> places) {}

    private final List<Entry> entries;
    private final List<AsepriteTag> tags;
    private final List<List<String>> titles = new ArrayList<>();
    private final List<List<Timeline>> timelinesByFile = new ArrayList<>();

    /** By layer, for each tag that entries are named after. */
    private final Map<Integer, Map<String, Timeline>> timelinesByTag = new HashMap<>();

    /** @param layers the names that the JSON lists, if any */
    AsepriteTimelines(List<String> names, List<String> layers, List<AsepriteTag> tags) {
        this.tags = tags;
        entries = AsepriteNumbering.of(names, layers, tags);
        Map<List<?>, Timeline> open = new HashMap<>();
        for (int place = 0; place < entries.size(); place++) {
            Entry entry = entries.get(place);
            Timeline timeline = open.compute(
                    List.of(entry.title(), entry.layer()),
                    (key, known) ->
                            known != null && known.file == titles.size() - 1 && entry.frame() > known.places.lastKey()
                                    ? known
                                    : start(entry));
            timeline.places.put(entry.frame(), place);
            if (entry.tag() != AsepriteNumbering.NO_TAG) {
                timelinesByTag
                        .computeIfAbsent(entry.tag(), added -> new LinkedHashMap<>())
                        .putIfAbsent(entry.layer(), timeline);
            }
        }
    }

    /** A new layer of the last file, or else a new file. */
    private Timeline start(Entry entry) {
        int last = titles.size() - 1;
        if (last < 0
                || !titles.get(last).equals(entry.title())
                || timelinesByFile.get(last).stream().anyMatch(other -> other.layer.equals(entry.layer()))) {
            titles.add(entry.title());
            timelinesByFile.add(new ArrayList<>());
        }
        Timeline timeline = new Timeline(titles.size() - 1, entry.layer(), new TreeMap<>());
        timelinesByFile.get(timeline.file).add(timeline);
        return timeline;
    }

    int frameAt(int place) {
        return entries.get(place).frame();
    }

    /** The words of the name of an entry's file. */
    List<String> titleAt(int place) {
        return entries.get(place).title();
    }

    /** The files' distinct titles, in order. */
    List<List<String>> titles() {
        return titles.stream().distinct().toList();
    }

    /** Each tag's animation, or one for each split layer. The entries are the {@code frames} from {@code first} on. */
    List<Animation> animations(List<Frame> frames, int first, Consumer<String> warnings) {
        int[] owners = owners();
        Map<String, Set<List<String>>> titlesByName = IntStream.range(0, tags.size())
                .filter(tag -> owners[tag] != TagOwners.UNKNOWN)
                .boxed()
                .collect(Collectors.groupingBy(
                        tag -> tags.get(tag).name(),
                        Collectors.mapping(tag -> titles.get(owners[tag]), Collectors.toSet())));
        List<Animation> animations = new ArrayList<>();
        List<String> unowned = new ArrayList<>();
        List<String> frameless = new ArrayList<>();
        for (int index = 0; index < tags.size(); index++) {
            AsepriteTag tag = tags.get(index);
            if (owners[index] == TagOwners.UNKNOWN) {
                unowned.add(tag.name());
                continue;
            }
            int before = animations.size();
            String title = titlesByName.getOrDefault(tag.name(), Set.of()).size() > 1
                    ? String.join(" ", titles.get(owners[index]))
                    : "";
            for (Timeline timeline : timelinesOf(index, owners[index])) {
                List<Integer> places = tag.to() < tag.from()
                        ? List.of()
                        : timeline.places.subMap(tag.from(), true, tag.to(), true).values().stream()
                                .map(place -> first + place)
                                .toList();
                if (!places.isEmpty()) {
                    animations.add(Animation.of(name(tag, title, timeline.layer), places, frames)
                            .directed(tag.direction(), tag.passes()));
                }
            }
            if (animations.size() == before) {
                frameless.add(tag.name());
            }
        }
        if (!unowned.isEmpty()) {
            warnings.accept(
                    some(unowned)
                            + " could belong to more than one of the files that this sheet joins, and cannot be played. Export the sheet with --tagname-format \"{title}_{tag}\", or each file by itself.");
        }
        if (!frameless.isEmpty()) {
            warnings.accept("the sheet has none of the frames of " + some(frameless) + ".");
        }
        return animations;
    }

    private int[] owners() {
        int[] settled = new int[tags.size()];
        Arrays.fill(settled, TagOwners.UNKNOWN);
        timelinesByTag.forEach(
                (tag, byLayer) -> settled[tag] = byLayer.values().iterator().next().file);
        return TagOwners.of(
                tags,
                IntStream.range(0, titles.size())
                        .mapToObj(file -> new TagOwners.Candidate(
                                titles.get(file),
                                timelinesByFile.get(file).stream()
                                        .mapToInt(timeline -> timeline.places.lastKey())
                                        .max()
                                        .orElse(0)))
                        .toList(),
                settled);
    }

    private Iterable<Timeline> timelinesOf(int tag, int file) {
        Map<String, Timeline> named = timelinesByTag.get(tag);
        return named == null ? timelinesByFile.get(file) : named.values();
    }

    private static String name(AsepriteTag tag, String title, String layer) {
        String which = Stream.of(title, layer).filter(word -> !word.isEmpty()).collect(Collectors.joining(", "));
        return which.isEmpty() ? tag.name() : tag.name() + " (" + which + ")";
    }

    private static String some(List<String> tagNames) {
        return "the tag \"" + tagNames.get(0) + "\""
                + (tagNames.size() == 1 ? "" : " and " + Words.count(tagNames.size() - 1L, "other"));
    }
}
