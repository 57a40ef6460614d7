package org.tintsmith.detect.preset;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.support.FileNames;

/** Some of the words of a file's path. Words are split at punctuation and at capitals, and compared ignoring case. */
record PathWords(List<Word> words) {
    /** {@code lead} is the punctuation before it. */
    record Word(String lead, String text, boolean inFileName) {
        String key() {
            return FileNames.folded(text);
        }
    }

    private static final Pattern WORD = Pattern.compile(
            "([^\\p{L}\\p{M}\\p{N}]*)([\\p{L}\\p{M}\\p{N}](?:(?!(?<=\\p{Ll})\\p{Lu})[\\p{L}\\p{M}\\p{N}])*+)");

    static PathWords of(String file) {
        int nameStart = file.lastIndexOf('/');
        return new PathWords(WORD.matcher(FileNames.withoutExtension(file))
                .results()
                .map(found -> new Word(
                        found.group(1).matches("[ _-]?") ? found.group(1) : "-",
                        found.group(2),
                        found.start(2) > nameStart))
                .toList());
    }

    /** The keys of the words that all of these have. */
    static Set<String> common(List<PathWords> labels) {
        Set<String> keys = new HashSet<>(labels.get(0).keys());
        labels.forEach(label -> keys.retainAll(label.keys()));
        return keys;
    }

    /** What the labels have in common. If that is nothing, their commonest names, joined. It may be empty. */
    static String nameFor(List<PathWords> labels) {
        String shared = labels.get(0).keeping(common(labels)::contains).name();
        if (!shared.isEmpty()) {
            return shared;
        }
        Map<String, Long> counts = labels.stream()
                .map(PathWords::name)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(3)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining("-"));
    }

    PathWords keeping(Predicate<String> wantedKey) {
        return new PathWords(
                words.stream().filter(word -> wantedKey.test(word.key())).toList());
    }

    /** The words from the file's own name or, if there are none, those from its folders. */
    String name() {
        List<Word> own = words.stream().filter(Word::inFileName).toList();
        return own.isEmpty() ? text() : new PathWords(own).text();
    }

    /** Equal for names that differ only in case. */
    String key() {
        return FileNames.folded(name());
    }

    String text() {
        return words.isEmpty()
                ? ""
                : words.stream()
                        .map(word -> word.lead + word.text)
                        .collect(Collectors.joining())
                        .substring(words.get(0).lead.length());
    }

    private Set<String> keys() {
        return words.stream().map(Word::key).collect(Collectors.toSet());
    }
}
