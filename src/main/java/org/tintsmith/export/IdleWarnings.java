package org.tintsmith.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.PageSample;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Finds what does nothing in an export: sheets with no variant, variants that equal their original, and lists of colours that match no texel. */
final class IdleWarnings {
    private static final int MAX_NAMED = 3;

    /** Of a folder that is larger, a sample is looked at, so that its files are not all decoded twice. */
    private static final long MAX_PIXELS = 1 << 25;

    private final ExportJob job;
    private final Progress progress;

    private final List<Recipe> recipes;
    private final ColorScan scan = new ColorScan();

    /** Those that no sprite has matched so far, each with the first preset that has it. */
    private final Map<ColorMatch, String> unmatched = new LinkedHashMap<>();

    private final Map<String, Long> unchangedByPreset = new HashMap<>();
    private final List<OpenSprite> looked = new ArrayList<>();
    private boolean sampled;
    private long variants;

    private IdleWarnings(ExportJob job, Progress progress) {
        this.job = job;
        this.progress = progress;

        recipes = job.recipes().stream().filter(recipe -> !recipe.isIdentity()).toList();
        recipes.forEach(recipe -> ColorMatch.in(recipe).forEach(match -> unmatched.putIfAbsent(match, recipe.name())));
    }

    static List<String> of(ExportJob job, Progress progress) {
        IdleWarnings idle = new IdleWarnings(job, progress);
        if (!idle.recipes.isEmpty()) {
            job.selection().sheets().forEach(idle::look);
        }
        return Stream.concat(
                        idle.aboutSheets().stream(),
                        Stream.concat(idle.aboutVariants().stream(), idle.aboutColors().stream())
                                .map(warning -> (idle.sampled ? "in a sample of the folder, " : "") + warning))
                .toList();
    }

    private Optional<String> aboutSheets() {
        List<String> bare = job.selection().sheets().stream()
                .filter(sheet -> job.variants(sheet).isEmpty()
                        && !job.selection().spritesOf(sheet).isEmpty())
                .map(sheet -> sheet.entry().name())
                .toList();
        return bare.stream()
                .findFirst()
                .map(first -> "no chosen preset concerns the sheet \"" + first + "\""
                        + (bare.size() > 1 ? ", nor " + Words.count(bare.size() - 1L) + " more." : "."));
    }

    private void look(OpenSheet sheet) {
        PartRules rules = job.partsOn(sheet);
        Variant original = new Variant(Recipe.ORIGINAL, rules, sheet);
        List<Comparison> withOriginal = Variant.of(recipes, rules, sheet).stream()
                .map(variant -> new Comparison(variant, original))
                .toList();
        Map<Comparison, ColorMatch> open = new HashMap<>();
        unmatched.keySet().forEach(match -> open.put(match.comparison(rules, sheet), match));
        List<Sprite> chosen = job.selection().spritesOf(sheet).stream()
                .map(OpenSprite::sprite)
                .toList();
        List<OpenSprite> sample =
                PageSample.of(chosen, MAX_PIXELS).stream().map(sheet::open).toList();
        sampled |= sample.size() < chosen.size();
        looked.addAll(sample);
        for (OpenSprite sprite : sample) {
            progress.advance(0, 0);
            Comparison.alikeOn(
                            sprite,
                            Stream.concat(withOriginal.stream(), open.keySet().stream())
                                    .toList(),
                            scan)
                    .ifPresent(alike -> {
                        variants += withOriginal.size();
                        alike.stream()
                                .filter(each -> !open.containsKey(each))
                                .forEach(each ->
                                        unchangedByPreset.merge(each.one().name(), 1L, Long::sum));
                        open.keySet().retainAll(new HashSet<>(alike));
                    });
        }
        unmatched.keySet().retainAll(new HashSet<>(open.values()));
    }

    private Optional<String> aboutVariants() {
        long count =
                unchangedByPreset.values().stream().mapToLong(Long::longValue).sum();
        String named = recipes.stream()
                .map(Recipe::name)
                .filter(unchangedByPreset::containsKey)
                .limit(MAX_NAMED)
                .map(name -> Words.count(unchangedByPreset.getOrDefault(name, 0L)) + " in \"" + name + "\"")
                .collect(joining(", "));
        return count == 0
                ? Optional.empty()
                : Optional.of("nothing changed in " + Words.count(count) + " of " + Words.count(variants, "variant")
                        + (count == 1
                                ? ", which is the same as its original: "
                                : ", which are the same as their originals: ")
                        + named + (unchangedByPreset.size() > MAX_NAMED ? " and more." : "."));
    }

    private List<String> aboutColors() {
        List<String> lines = new ArrayList<>();
        unmatched.entrySet().stream().limit(MAX_NAMED).forEach(entry -> {
            ColorMatch match = entry.getKey();
            List<Rgb> near = match.nearColors(looked, progress);
            lines.add("in the preset \"" + entry.getValue() + "\", \"" + match.field() + "\" (" + listed(match.colors())
                    + ") matches nothing." + (near.isEmpty() ? "" : " Near colours in the art: " + listed(near) + "."));
        });
        if (unmatched.size() > MAX_NAMED) {
            lines.add("the same goes for " + Words.count((long) unmatched.size() - MAX_NAMED, "more list")
                    + " of colours, in "
                    + unmatched.values().stream()
                            .skip(MAX_NAMED)
                            .distinct()
                            .limit(20)
                            .map(name -> "\"" + name + "\"")
                            .collect(joining(", "))
                    + ".");
        }
        return lines;
    }

    private static String listed(Collection<Rgb> colors) {
        return colors.stream().limit(MAX_NAMED).map(Rgb::hex).collect(joining(", "))
                + (colors.size() > MAX_NAMED ? " and more" : "");
    }
}
