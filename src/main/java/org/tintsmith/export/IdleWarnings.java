package org.tintsmith.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
public final class IdleWarnings {
    private static final int MAX_NAMED = 3;

    /** Of a folder that is larger, a sample is looked at, so that its files are not all decoded twice. */
    private static final long MAX_PIXELS = 1 << 25;

    private final ExportJob job;
    private final Progress progress;

    private final List<Recipe> recipes;
    private final Predicate<Sprite> isMade;

    /** The files that are made, where each is one variant. Otherwise there are none, and each sprite is one. */
    private final List<PlannedFile.Origin> films;

    private final ColorScan scan = new ColorScan();

    /** Those that no sprite has matched so far, each with the first preset that has it. */
    private final Map<ColorMatch, String> unmatched = new LinkedHashMap<>();

    private final Map<String, Long> unchangedByPreset = new HashMap<>();
    private final List<OpenSprite> looked = new ArrayList<>();
    private boolean sampled;
    private long variants;

    private IdleWarnings(
            ExportJob job,
            Predicate<Sprite> isMade,
            List<PlannedFile.Origin> films,
            Set<String> partlyMade,
            Progress progress) {
        this.films = films;
        this.isMade = isMade;
        this.job = job;
        this.progress = progress;

        recipes = job.recipes().stream().filter(recipe -> !recipe.isIdentity()).toList();
        recipes.stream()
                .filter(recipe -> !partlyMade.contains(recipe.name()))
                .forEach(recipe -> ColorMatch.in(recipe).forEach(match -> unmatched.putIfAbsent(match, recipe.name())));
    }

    /**
     * Looks at the sprites of the files that are made. A preset's colours are judged only if all its files are.
     *
     * @param made those of the {@code planned} files that are not known to be up to date
     * @param plannedAll false if some sprites were not even planned, since their files are up to date
     */
    public static List<String> of(
            ExportJob job, List<PlannedFile> planned, List<PlannedFile> made, boolean plannedAll, Progress progress) {
        if (!job.exporter().usesSprites() || !job.exporter().usesPresets()) {
            return List.of();
        }
        boolean makesFilms = job.exporter().makesFilms();
        boolean isWhole = plannedAll && made.size() == planned.size() && !makesFilms;
        Set<Sprite> sprites = originsOf(isWhole ? List.of() : made)
                .flatMap(origin -> origin.sprites().stream())
                .collect(Collectors.toSet());
        Map<String, Long> madeByPreset = countByPreset(made);
        Set<String> partlyMade = new HashSet<>();
        countByPreset(planned).forEach((preset, count) -> {
            if (!count.equals(madeByPreset.get(preset))) {
                partlyMade.add(preset);
            }
        });
        if (!plannedAll || (!isWhole && sprites.isEmpty())) {
            job.recipes().forEach(recipe -> partlyMade.add(recipe.name()));
        }
        IdleWarnings idle = new IdleWarnings(
                job,
                sprite -> isWhole || sprites.contains(sprite),
                makesFilms ? originsOf(made).toList() : List.of(),
                partlyMade,
                progress);
        if (!idle.recipes.isEmpty()) {
            job.selection().sheets().forEach(idle::look);
        }
        return Stream.concat(
                        idle.aboutSheets().stream(),
                        Stream.concat(idle.aboutVariants().stream(), idle.aboutColors().stream())
                                .map(warning -> (idle.sampled ? "in a sample of the folder, " : "") + warning))
                .toList();
    }

    private static Stream<PlannedFile.Origin> originsOf(List<PlannedFile> files) {
        return files.stream().map(PlannedFile::origin).filter(Objects::nonNull);
    }

    private static Map<String, Long> countByPreset(List<PlannedFile> files) {
        return originsOf(files)
                .collect(Collectors.groupingBy(origin -> origin.variant().name(), Collectors.counting()));
    }

    /** The warning of a target that writes nothing for these sprites. */
    public static String skippedEmpty(List<String> names) {
        return "skipped " + Words.count(names.size(), "empty sprite") + ": "
                + names.stream().limit(20).collect(joining(", ")) + (names.size() > 20 ? " and more." : ".");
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
                .filter(isMade)
                .toList();
        List<OpenSprite> sample =
                PageSample.of(chosen, MAX_PIXELS).stream().map(sheet::open).toList();
        sampled |= sample.size() < chosen.size();
        looked.addAll(sample);
        Map<Sprite, List<String>> idlePresets = new HashMap<>();
        for (OpenSprite sprite : sample) {
            progress.advance(0, 0);
            Comparison.alikeOn(
                            sprite,
                            Stream.concat(withOriginal.stream(), open.keySet().stream())
                                    .toList(),
                            scan)
                    .ifPresent(alike -> {
                        idlePresets.put(
                                sprite.sprite(),
                                alike.stream()
                                        .filter(each -> !open.containsKey(each))
                                        .map(each -> each.one().name())
                                        .toList());
                        open.keySet().retainAll(new HashSet<>(alike));
                    });
        }
        unmatched.keySet().retainAll(new HashSet<>(open.values()));
        count(withOriginal.stream().map(each -> each.one().name()).toList(), idlePresets);
    }

    /** {@code idlePresets} has the presets that change nothing, for each visible sprite of one sheet. */
    private void count(List<String> presets, Map<Sprite, List<String>> idlePresets) {
        if (films.isEmpty()) {
            variants += (long) presets.size() * idlePresets.size();
            idlePresets
                    .values()
                    .forEach(idle -> idle.forEach(preset -> unchangedByPreset.merge(preset, 1L, Long::sum)));
        }
        for (PlannedFile.Origin film : films) {
            String preset = film.variant().name();
            List<List<String>> frames = film.sprites().stream()
                    .map(idlePresets::get)
                    .filter(Objects::nonNull)
                    .toList();
            if (presets.contains(preset) && !frames.isEmpty()) {
                variants++;
                if (frames.stream().allMatch(idle -> idle.contains(preset))) {
                    unchangedByPreset.merge(preset, 1L, Long::sum);
                }
            }
        }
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
