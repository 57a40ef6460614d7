package org.tintsmith.format.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out which frame of which file each entry of Aseprite's JSON shows, from the entries' names and the tags. */
final class AsepriteNumbering {
    /**
     * One entry of the JSON.
     *
     * @param title the words that tell its file from its neighbours
     * @param tag the index of the tag that its name holds, or {@link #NO_TAG}
     */
    record Entry(List<String> title, String layer, int frame, int tag) {}

    static final int NO_TAG = -1;

    /** Entries that follow each other under one name. {@code label} is the tag's name that it holds, if any. */
    private record Series(List<AsepriteName> names, List<String> title, List<String> label) {
        String layer() {
            return names.get(0).layer();
        }
    }

    private final List<AsepriteName> names;
    private final List<List<AsepriteName>> runs;
    private final List<AsepriteTag> tags;
    private final boolean usual;
    private final int lastTagged;

    private AsepriteNumbering(List<String> given, List<String> layers, List<AsepriteTag> tags) {
        this.tags = tags;
        names = AsepriteName.parse(given, layers, tags);
        runs = AsepriteName.series(names).stream()
                .map(places -> places.stream().map(names::get).toList())
                .toList();
        usual = AsepriteName.areUsual(given);
        lastTagged = tags.stream().mapToInt(AsepriteTag::to).max().orElse(-1);
    }

    /** An entry for each name. */
    static List<Entry> of(List<String> names, List<String> layers, List<AsepriteTag> tags) {
        AsepriteNumbering numbering = new AsepriteNumbering(names, layers, tags);
        List<Entry> byPlace = numbering.byPlace();
        if (numbering.namesConfirm(byPlace, names)) {
            return byPlace;
        }
        return numbering.byTagNames().orElseGet(() -> {
            List<Entry> byFile = numbering.byFile();
            return numbering.countsThrough(byFile, byPlace) ? byPlace : byFile;
        });
    }

    /** One file, none of whose frames was left out. */
    private List<Entry> byPlace() {
        Map<String, Integer> counts = new HashMap<>();
        return names.stream()
                .map(name ->
                        new Entry(List.of(), name.layer(), counts.merge(name.layer(), 1, Integer::sum) - 1, NO_TAG))
                .toList();
    }

    /** Whether the tags follow each other, and each starts and ends on entries that are named after it. */
    private boolean namesConfirm(List<Entry> byPlace, List<String> given) {
        return tags.size() > 1
                && lastFrame(byPlace) == given.size() - 1
                && IntStream.range(0, tags.size()).allMatch(i -> {
                    AsepriteTag tag = tags.get(i);
                    return tag.from() > (i == 0 ? -1 : tags.get(i - 1).to())
                            && tag.from() <= tag.to()
                            && tag.to() < given.size()
                            && given.get(tag.from()).contains(tag.name())
                            && given.get(tag.to()).contains(tag.name());
                });
    }

    /** A file for each series of names, in which a missing number is a frame that was left out. */
    private List<Entry> byFile() {
        int base = firstNumber();
        List<Entry> entries = new ArrayList<>();
        for (List<AsepriteName> run : runs) {
            List<String> title = AsepriteName.words(run.get(0).stem());
            for (int i = 0; i < run.size(); i++) {
                int number = run.get(i).number();
                entries.add(new Entry(
                        title, run.get(i).layer(), number == AsepriteName.UNNUMBERED ? i : number - base, NO_TAG));
            }
        }
        return entries;
    }

    /** Names that start above 0 either count from there, or have lost their first frames as empty. */
    private int firstNumber() {
        int[] numbers = names.stream()
                .mapToInt(AsepriteName::number)
                .filter(number -> number != AsepriteName.UNNUMBERED)
                .sorted()
                .toArray();
        if (numbers.length == 0) {
            return 0;
        }
        int lowest = numbers[0];
        int highest = numbers[numbers.length - 1];
        if (lastTagged >= highest) {
            return 0;
        }
        return lastTagged == highest - lowest || !usual ? lowest : 0;
    }

    /** Whether the tags count through all the entries, as they do where the series are not files, or another program wrote them. */
    private boolean countsThrough(List<Entry> byFile, List<Entry> byPlace) {
        if (tags.isEmpty()) {
            return !usual && names.stream().allMatch(name -> name.layer().isEmpty());
        }
        int longest = lastFrame(byFile);
        int last = lastFrame(byPlace);
        boolean severalSeries =
                runs.size() > names.stream().map(AsepriteName::layer).distinct().count();
        boolean startsOnce = AsepriteTag.areInOrder(tags)
                || tags.stream().filter(tag -> tag.from() == 0).count() < 2;
        boolean fitsNoFile = tags.stream().anyMatch(tag -> (usual ? tag.from() : tag.to()) > longest);
        return severalSeries && startsOnce && lastTagged <= last && (fitsNoFile || lastTagged == last || longest == 0);
    }

    private static int lastFrame(List<Entry> entries) {
        return entries.stream().mapToInt(Entry::frame).max().orElse(-1);
    }

    /** For names that hold their tags', as they do where tags are split. Empty if the names and the tags do not agree. */
    private Optional<List<Entry>> byTagNames() {
        Map<List<String>, List<Integer>> tagsByLabel = new HashMap<>();
        for (int tag = 0; tag < tags.size(); tag++) {
            tagsByLabel
                    .computeIfAbsent(AsepriteName.words(tags.get(tag).name()), added -> new ArrayList<>())
                    .add(tag);
        }
        int mostWords = tagsByLabel.keySet().stream().mapToInt(List::size).max().orElse(0);
        List<Series> all =
                runs.stream().map(run -> labelled(run, tagsByLabel, mostWords)).toList();
        long labels = all.stream()
                .map(Series::label)
                .filter(label -> !label.isEmpty())
                .distinct()
                .count();
        boolean isSplit = names.stream().allMatch(name -> name.stem().contains(" #"));
        if (labels == 0 || (!isSplit && 2 * labels < tagsByLabel.size())) {
            return Optional.empty();
        }
        return tagsOf(all, tagsByLabel).map(tagOfSeries -> numberWithinTags(all, tagOfSeries));
    }

    /** The label is the longest tag's name among the words, and the last of equals, since titles come first. */
    private static Series labelled(
            List<AsepriteName> run, Map<List<String>, List<Integer>> tagsByLabel, int mostWords) {
        List<String> words = AsepriteName.words(run.get(0).stem());
        for (int length = Math.min(mostWords, words.size()); length > 0; length--) {
            for (int start = words.size() - length; start >= 0; start--) {
                List<String> label = words.subList(start, start + length);
                if (tagsByLabel.containsKey(label)) {
                    List<String> title = new ArrayList<>(words);
                    title.subList(start, start + length).clear();
                    return new Series(run, title, label);
                }
            }
        }
        return new Series(run, words, List.of());
    }

    /** Tags of one name go to the series of that name in order. Empty if their counts differ, or a series outruns its tag. */
    private Optional<List<Integer>> tagsOf(List<Series> all, Map<List<String>, List<Integer>> tagsByLabel) {
        Map<List<?>, Integer> seenOnLayer = new HashMap<>();
        Map<List<String>, Map<List<?>, Integer>> turnsByLabel = new HashMap<>();
        List<Integer> found = new ArrayList<>();
        for (Series series : all) {
            if (series.label.isEmpty()) {
                found.add(NO_TAG);
                continue;
            }
            List<Integer> named = requireNonNull(tagsByLabel.get(series.label));
            int seen = seenOnLayer.merge(List.of(series.title, series.layer(), series.label), 1, Integer::sum);
            Map<List<?>, Integer> turns = turnsByLabel.computeIfAbsent(series.label, added -> new HashMap<>());
            // A tag that has another inside it names two series.
            int turn =
                    turns.computeIfAbsent(List.of(series.title, named.size() == 1 ? 1 : seen), added -> turns.size());
            if (turn >= named.size()
                    || series.names.size() > tags.get(named.get(turn)).length()) {
                return Optional.empty();
            }
            found.add(named.get(turn));
        }
        return turnsByLabel.entrySet().stream()
                        .allMatch(turns -> turns.getValue().size()
                                == requireNonNull(tagsByLabel.get(turns.getKey()))
                                        .size())
                ? Optional.of(found)
                : Optional.empty();
    }

    /** The numbers count from the start of the file if they all lie in their tags, and else from the start of each tag. */
    private List<Entry> numberWithinTags(List<Series> all, List<Integer> tagOfSeries) {
        int base = names.stream().anyMatch(name -> name.number() == 0) || usual ? 0 : 1;
        boolean countsFromFile = IntStream.range(0, all.size())
                .filter(i -> tagOfSeries.get(i) != NO_TAG)
                .allMatch(i -> {
                    AsepriteTag tag = tags.get(tagOfSeries.get(i));
                    return all.get(i).names.stream()
                            .allMatch(name -> name.number() - base >= tag.from() && name.number() - base <= tag.to());
                });
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Series series = all.get(i);
            int tag = tagOfSeries.get(i);
            int from = tag == NO_TAG ? 0 : tags.get(tag).from();
            boolean isWhole =
                    tag != NO_TAG && series.names.size() == tags.get(tag).length();
            for (int place = 0; place < series.names.size(); place++) {
                int number = series.names.get(place).number();
                int frame = isWhole || number == AsepriteName.UNNUMBERED
                        ? from + place
                        : number - base + (countsFromFile ? 0 : from);
                entries.add(new Entry(series.title, series.layer(), frame, tag));
            }
        }
        return entries;
    }
}
