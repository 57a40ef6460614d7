package org.tintsmith.ui.feature.example;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.FileWatcher;

/** The state of one use of the dialog: the examples so far, and their trial on the sheet. It follows their files. */
final class ExampleSession {
    /** Works out the next list of examples from the last, in the background. */
    private interface Change extends BiFunction<List<ChosenExample>, Progress, List<ChosenExample>> {}

    private record Outcome(Trial trial, FileSnapshot files) {}

    private final Jobs jobs;
    private final FileWatcher watcher;
    private final OpenSprite lead;
    private final Recipe recipe;
    private final int stepIndex;
    private final Tint.Example known;
    private final Signal changed = new Signal();
    private final List<Change> waiting = new ArrayList<>();
    private Optional<Jobs.Job> running = Optional.empty();
    private Optional<Trial> trial = Optional.empty();
    private String problem = "";
    private int reach;
    private boolean closed;

    /** The step at {@code stepIndex} must be an example, and is the one that is taught. */
    ExampleSession(Jobs jobs, FileWatcher watcher, OpenSprite lead, Recipe recipe, int stepIndex) {
        this.jobs = jobs;
        this.watcher = watcher;
        this.lead = lead;
        this.recipe = recipe;
        this.stepIndex = stepIndex;
        known = (Tint.Example) recipe.steps().get(stepIndex).tint();
        reach = known.reach();
    }

    Observable changed() {
        return changed;
    }

    /** Empty until the sheet has first been looked at. */
    Optional<Trial> trial() {
        return trial;
    }

    List<ChosenExample> examples() {
        return trial.map(Trial::examples).orElse(List.of());
    }

    boolean isBusy() {
        return running.isPresent();
    }

    /** Why the last change was not made, or nothing. */
    String problem() {
        return problem;
    }

    int reach() {
        return reach;
    }

    void setReach(int percent) {
        reach = percent;
        changed.fire();
    }

    Tint tint() {
        Tint learned = trial.map(done -> done.match().tint()).orElse(known);
        return learned instanceof Tint.Example example ? example.withReach(reach) : learned;
    }

    /** The step with what it has now learned, and with its new links. */
    RecipeStep taught(RecipeStep step) {
        Stream<ExampleLink> earlier = step.links().stream()
                .filter(link -> examples().stream().noneMatch(example -> example.isFrom(link.file())));
        Stream<ExampleLink> added =
                examples().stream().filter(ChosenExample::follows).flatMap(example -> example.link().stream());
        return step.withTint(tint()).withLinks(Stream.concat(earlier, added).toList());
    }

    /** The whole preset, as it would be kept. */
    Recipe recipe() {
        return recipe.withSteps(
                Lists.replaced(recipe.steps(), stepIndex, taught(recipe.steps().get(stepIndex))));
    }

    /** Looks at the sheet. If a {@code base} is given, the lead sprite is its copy and the first example. */
    void start(Optional<OpenSprite> base) {
        change((examples, progress) -> examples);
        base.ifPresent(sprite -> change((examples, progress) -> List.of(ChosenExample.ofSprites(sprite, lead))));
    }

    void addFile(Path chosen) {
        Path file = chosen.toAbsolutePath().normalize();
        change((examples, progress) -> Lists.appended(
                examples.stream().filter(example -> !example.isFrom(file)).toList(),
                ChosenExample.ofFile(file, sheet(), lead.sprite().key(), progress)));
    }

    void replace(ChosenExample old, ChosenExample next) {
        change((examples, progress) ->
                examples.stream().map(each -> each.equals(old) ? next : each).toList());
    }

    void remove(ChosenExample old) {
        change((examples, progress) ->
                examples.stream().filter(each -> !each.equals(old)).toList());
    }

    void close() {
        closed = true;
        watcher.forget(this);
        running.ifPresent(Jobs.Job::cancel);
    }

    private OpenSheet sheet() {
        return lead.owner();
    }

    private void readAgain() {
        change((examples, progress) -> examples.stream()
                .map(example -> example.link()
                        .filter(link -> example.follows())
                        .map(link -> ChosenExample.ofFile(link.file(), sheet(), link.sprite(), progress))
                        .orElse(example))
                .toList());
    }

    private void change(Change change) {
        waiting.add(change);
        problem = "";
        if (running.isEmpty()) {
            runNext();
        }
    }

    private void runNext() {
        running = Optional.empty();
        if (!waiting.isEmpty() && !closed) {
            Change change = waiting.remove(0);
            List<ChosenExample> before = examples();
            running = Optional.of(jobs.start(
                    "Learning from the examples",
                    progress -> {
                        FileSnapshot start = FileSnapshot.empty();
                        List<ChosenExample> after = change.apply(before, progress);
                        return new Outcome(
                                Trial.of(after, known, sheet(), progress),
                                start.covering(after.stream()
                                        .flatMap(example -> example.link().stream())
                                        .map(ExampleLink::file)
                                        .toList()));
                    },
                    this::take,
                    this::refuse));
        }
        changed.fire();
    }

    private void take(Outcome outcome) {
        trial = Optional.of(outcome.trial);
        watcher.watch(this, outcome.files, () -> jobs.workers().ui().execute(this::readAgain));
        runNext();
    }

    private void refuse(Throwable failure) {
        if (failure instanceof Failure) {
            problem = String.valueOf(failure.getMessage());
        } else if (!closed) {
            jobs.fail(failure);
        }
        runNext();
    }
}
