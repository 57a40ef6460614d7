package org.tintsmith.ui.feature.example;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.project.edit.StepEdits.StepPlace;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.workspace.FileWatcher;

/** Opens the dialog, and makes one undo step of what the artist keeps. */
final class ExampleController {
    /** Shows a session. {@code accept} is the text of the button that runs {@code accepted}. */
    interface View {
        void show(ExampleSession session, String accept, Runnable accepted);
    }

    private final Document document;
    private final Jobs jobs;
    private final FileWatcher watcher;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final View view;

    ExampleController(
            Document document,
            Jobs jobs,
            FileWatcher watcher,
            SpriteSelection selection,
            PresetSelection presets,
            View view) {
        this.document = document;
        this.jobs = jobs;
        this.watcher = watcher;
        this.selection = selection;
        this.presets = presets;
        this.view = view;
    }

    void newPreset() {
        selection.lead().ifPresent(lead -> {
            ExampleSession session = start(lead, Recipe.of(Preset.of("", Tint.Example.EMPTY)), 0);
            view.show(
                    session,
                    "Add preset",
                    () -> add(
                            session.recipe().withName(session.examples().get(0).presetName()), lead.sheetName()));
        });
    }

    /** Adds examples to the current step, which must be an example step. */
    void teachStep() {
        selection.lead().ifPresent(lead -> {
            StepPlace place = currentStep();
            ExampleSession session = start(lead, presets.recipe(), place.index());
            view.show(session, "Teach the step", () -> changeStep("Add examples", place, session::taught));
        });
    }

    /** The step keeps what the file has taught it. */
    void unlink(ExampleLink link) {
        changeStep(
                "Unlink example",
                currentStep(),
                step -> step.withLinks(step.links().stream()
                        .filter(other -> !other.file().equals(link.file()))
                        .toList()));
    }

    /** With two sprites selected, they are the first example, and the one picked last is the copy. */
    private ExampleSession start(OpenSprite lead, Recipe recipe, int stepIndex) {
        List<Sprite> others = selection.sprites().stream()
                .filter(sprite -> !sprite.equals(lead.sprite()))
                .toList();
        ExampleSession session = new ExampleSession(jobs, watcher, lead, recipe, stepIndex);
        session.start(others.size() == 1 ? Optional.of(lead.owner().open(others.get(0))) : Optional.empty());
        return session;
    }

    private void add(Recipe recipe, String sheet) {
        document.afterEdits(() -> {
            List<Recipe> before = presets.all();
            document.edit(
                    "Recolour from an example",
                    project -> PresetEdits.add(project, recipe.withSheets(project.scopeOf(sheet))),
                    () -> presets.selectAddedTo(before));
        });
    }

    private StepPlace currentStep() {
        return new StepPlace(presets.recipe().id(), presets.stepIndex());
    }

    private void changeStep(String label, StepPlace place, UnaryOperator<RecipeStep> change) {
        document.withItem(
                place,
                Tracker.STEP,
                found -> document.edit(label, project -> StepEdits.change(project, found, change)));
    }
}
