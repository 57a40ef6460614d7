package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tintsmith.detect.preset.ExamplePair;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;

/**
 * What a project's linked examples have to teach, since their files changed. The editor and the commands both apply it, so they
 * build the same files. A step holds all that it has learned, so a file that is missing or no longer fits loses nothing.
 */
public final class LinkedExamples {
    /** A link, whatever its digest. */
    private record Source(Path file, String sprite) {
        Source(ExampleLink link) {
            this(link.file(), link.sprite());
        }
    }

    private record Reading(String digest, ExamplePair pair, Tint.Example lesson) {}

    private final Map<Source, Reading> readings = new HashMap<>();

    private LinkedExamples() {}

    /** The project as its linked files now have it. */
    public static Project follow(Project project, Consumer<String> warnings, Progress progress) {
        return read(project, warnings, progress).applyTo(project);
    }

    public static Stream<Path> filesOf(List<Recipe> recipes) {
        return linksOf(recipes).stream().map(ExampleLink::file);
    }

    public static List<ExampleLink> linksOf(List<Recipe> recipes) {
        return recipes.stream()
                .flatMap(recipe -> recipe.steps().stream())
                .flatMap(step -> step.links().stream())
                .toList();
    }

    /** It reads no art for a step whose files are as they were. */
    public static LinkedExamples read(Project project, Consumer<String> warnings, Progress progress) {
        LinkedExamples found = new LinkedExamples();
        for (Recipe recipe : project.recipes()) {
            for (RecipeStep step : recipe.steps()) {
                Consumer<Failure> skipped = failure -> warnings.accept(failure.getMessage() + " The preset \""
                        + recipe.name() + "\" keeps what this example taught it.");
                boolean changed = false;
                for (ExampleLink link : step.links()) {
                    try {
                        changed |= !link.digest().equals(ExampleFile.digestOf(link.file()));
                    } catch (Failure missing) {
                        skipped.accept(missing);
                    }
                }
                if (changed) {
                    step.links().forEach(link -> found.read(link, project, recipe, skipped, progress));
                }
            }
        }
        return found;
    }

    /** It touches no disk, and returns the same project if there is nothing to teach. */
    public Project applyTo(Project project) {
        return linksOf(project.recipes()).stream().noneMatch(this::hasNews)
                ? project
                : project.withRecipes(project.recipes().stream()
                        .map(recipe -> recipe.withSteps(
                                recipe.steps().stream().map(this::taught).toList()))
                        .toList());
    }

    private void read(ExampleLink link, Project project, Recipe recipe, Consumer<Failure> skipped, Progress progress) {
        try {
            ExampleFile file = ExampleFile.read(link.file(), progress);
            List<OpenSheet> sheets = project.sheets().stream()
                    .filter(sheet -> recipe.concerns(sheet.name(), project.parts()))
                    .map(sheet -> Workspace.load(project, sheet, LoadOptions.NONE, progress))
                    .toList();
            // A sprite may have moved in its sheet, or been renamed, since it was linked.
            ExamplePair pair = sheets.stream()
                    .flatMap(sheet -> file.against(sheet, link.sprite()).stream())
                    .filter(match -> match.pair().overlap() == 1)
                    .findFirst()
                    .or(() -> sheets.stream()
                            .flatMap(sheet -> file.search(sheet, link.sprite(), progress).stream())
                            .findFirst())
                    .orElseThrow(() -> new Failure(link.file(), "is no longer a recoloured copy of any sprite."))
                    .pair();
            readings.put(new Source(link), new Reading(file.digest(), pair, PresetLearner.lesson(pair)));
        } catch (Failure unusable) {
            skipped.accept(unusable);
        }
    }

    /** An example step takes the repainted pairs over its own. A plain op is found again, and may become an example. */
    private RecipeStep taught(RecipeStep step) {
        List<Tint.Example> news = step.links().stream()
                .filter(this::hasNews)
                .flatMap(link -> readingOf(link).map(now -> link.newsIn(now.lesson)).stream())
                .filter(lesson -> !lesson.colors().isEmpty())
                .toList();
        Tint tint = step.tint();
        if (tint instanceof Tint.Example example) {
            tint = news.stream().reduce(example, Tint.Example::taught);
        } else if (!news.isEmpty()) {
            List<ExamplePair> pairs = step.links().stream()
                    .flatMap(link -> readingOf(link).stream())
                    .map(Reading::pair)
                    .toList();
            tint = PresetLearner.learn(pairs, Tint.Example.DEFAULT_REACH).tint();
        }
        return step.withTint(tint)
                .withLinks(step.links().stream()
                        .map(link -> readingOf(link)
                                .filter(now -> hasNews(link))
                                .map(now -> link.afterLesson(now.digest, now.lesson))
                                .orElse(link))
                        .toList());
    }

    private boolean hasNews(ExampleLink link) {
        return readingOf(link).filter(now -> !now.digest.equals(link.digest())).isPresent();
    }

    private Optional<Reading> readingOf(ExampleLink link) {
        return Optional.ofNullable(readings.get(new Source(link)));
    }
}
