package org.tintsmith.format.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A frame's name in Aseprite's JSON, taken apart. The usual pattern is {@code title (layer) #tag frame.extension}, but the
 * artist may choose any.
 *
 * @param stem the name without its layer, its number and its extension
 * @param layer empty unless layers are split
 * @param number {@link #UNNUMBERED} if it has none
 */
record AsepriteName(String stem, String layer, int number) {
    static final int UNNUMBERED = -1;

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(aseprite|ase|png|gif)$");
    private static final Pattern USUAL_ENDING = Pattern.compile(" \\d+\\.(aseprite|ase)$");
    private static final Pattern USUAL_NUMBER = Pattern.compile("(?<= )\\d{1,9}$");
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)\\d{1,9}(?=\\D*+$)");
    private static final Pattern FIRST_NUMBER = Pattern.compile("(?<!\\d)\\d{1,9}(?!\\d)");
    private static final Pattern USUAL_LAYER = Pattern.compile(".*? \\((.+)\\)(?: #.+)? ?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    /** Whether the names are in Aseprite's own pattern, whose numbers start at 0. */
    static boolean areUsual(List<String> names) {
        return names.stream().allMatch(EXTENSION.asPredicate())
                && names.stream().anyMatch(USUAL_ENDING.asPredicate());
    }

    /** @param layers the names that the JSON lists, if any */
    static List<AsepriteName> parse(List<String> names, List<String> layers, List<AsepriteTag> tags) {
        boolean usual = areUsual(names);
        List<String> bare = names.stream()
                .map(name -> EXTENSION.matcher(name).replaceFirst(""))
                .toList();
        // The frame's number is the one that joins the names into the fewest series.
        List<AsepriteName> numbered = (usual ? Stream.of(USUAL_NUMBER) : Stream.of(LAST_NUMBER, FIRST_NUMBER))
                .map(number -> bare.stream().map(name -> numbered(name, number)).toList())
                .min(Comparator.comparingInt(each -> series(each).size()))
                .orElseThrow();
        List<AsepriteName> unnumbered = bare.stream()
                .map(name -> new AsepriteName(name, "", UNNUMBERED))
                .toList();
        List<AsepriteName> parsed = series(unnumbered).size() < series(numbered).size() ? unnumbered : numbered;
        return withLayers(
                        parsed.stream().map(name -> name.withUsualLayer(layers)).toList())
                .or(() -> withLayers(parsed.stream()
                                .map(name -> name.withListedLayer(layers))
                                .toList())
                        .filter(split -> !mayBeTagsOrFiles(split, tags, usual)))
                .orElse(parsed);
    }

    /** The places of the names, in runs that have one stem and layer, and whose numbers rise. */
    static List<List<Integer>> series(List<AsepriteName> names) {
        List<List<Integer>> series = new ArrayList<>();
        for (int place = 0; place < names.size(); place++) {
            if (place == 0 || !names.get(place).follows(names.get(place - 1))) {
                series.add(new ArrayList<>());
            }
            series.get(series.size() - 1).add(place);
        }
        return series;
    }

    /** The runs of letters and digits in a text, since patterns join the same words in many ways. */
    static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    private boolean follows(AsepriteName last) {
        return stem.equals(last.stem)
                && layer.equals(last.layer)
                && (number == UNNUMBERED
                        ? last.number == UNNUMBERED
                        : last.number != UNNUMBERED && number > last.number);
    }

    private static AsepriteName numbered(String name, Pattern pattern) {
        Matcher number = pattern.matcher(name);
        return number.find()
                ? new AsepriteName(
                        name.substring(0, number.start()) + name.substring(number.end()),
                        "",
                        Integer.parseInt(number.group()))
                : new AsepriteName(name, "", UNNUMBERED);
    }

    private static Optional<List<AsepriteName>> withLayers(List<AsepriteName> names) {
        List<String> layers = names.stream().map(AsepriteName::layer).distinct().toList();
        return layers.size() > 1 && !layers.contains("") ? Optional.of(names) : Optional.empty();
    }

    /** A layer is often called as its file or a tag is, so a name may hold it though layers are not split. */
    private static boolean mayBeTagsOrFiles(List<AsepriteName> names, List<AsepriteTag> tags, boolean usual) {
        List<String> tagNames = tags.stream().map(AsepriteTag::name).toList();
        return names.stream().map(AsepriteName::layer).distinct().allMatch(tagNames::contains)
                || (!AsepriteTag.areInOrder(tags)
                        && names.stream().map(AsepriteName::stem).distinct().count() == 1)
                || (usual && names.stream().anyMatch(name -> name.stem.isBlank()));
    }

    private AsepriteName withUsualLayer(List<String> layers) {
        Matcher parts = USUAL_LAYER.matcher(stem);
        if (!parts.matches()) {
            return this;
        }
        // A title may have brackets too.
        String bracketed = "(" + parts.group(1);
        String found = layers.stream()
                .filter(known -> bracketed.endsWith("(" + known))
                .findFirst()
                .orElse(parts.group(1));
        return new AsepriteName(
                stem.substring(0, parts.end(1) - found.length() - 1) + stem.substring(parts.end(1) + 1), found, number);
    }

    private AsepriteName withListedLayer(List<String> layers) {
        return layers.stream()
                .filter(stem::contains)
                .max(Comparator.comparingInt(String::length))
                .map(found -> {
                    int at = stem.lastIndexOf(found);
                    return new AsepriteName(stem.substring(0, at) + stem.substring(at + found.length()), found, number);
                })
                .orElse(this);
    }
}
