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
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;

/** Opens the dialog, and makes one undo step of what the artist keeps. */
final class ExampleController {
    private final Workbench window;
    private final EditorModel model;
    private final Prompts prompts;

    ExampleController(Workbench window, Prompts prompts) {
        this.window = window;
        this.prompts = prompts;
        model = window.model;
    }

    void newPreset() {
        model.selection.lead().ifPresent(lead -> {
            ExampleSession session = start(lead, Recipe.of(Preset.of("", Tint.Example.EMPTY)), 0);
            new ExampleDialog(window, prompts, session, "Add preset")
                    .show(() -> add(
                            session.recipe().withName(session.examples().get(0).presetName()), lead.sheetName()));
        });
    }

    /** Adds examples to the current step, which must be an example step. */
    void teachStep() {
        model.selection.lead().ifPresent(lead -> {
            StepPlace place = currentStep();
            ExampleSession session = start(lead, model.presets.recipe(), place.index());
            new ExampleDialog(window, prompts, session, "Teach the step")
                    .show(() -> changeStep("Add examples", place, session::taught));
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
        List<Sprite> others = model.selection.sprites().stream()
                .filter(sprite -> !sprite.equals(lead.sprite()))
                .toList();
        ExampleSession session = new ExampleSession(model.jobs, model.watcher, lead, recipe, stepIndex);
        session.start(others.size() == 1 ? Optional.of(lead.owner().open(others.get(0))) : Optional.empty());
        return session;
    }

    private void add(Recipe recipe, String sheet) {
        model.document.afterEdits(() -> {
            List<Recipe> before = model.presets.all();
            model.document.edit(
                    "Recolour from an example",
                    project -> PresetEdits.add(project, recipe.withSheets(project.scopeOf(sheet))),
                    () -> model.presets.selectAddedTo(before));
        });
    }

    private StepPlace currentStep() {
        return new StepPlace(model.presets.recipe().id(), model.presets.stepIndex());
    }

    private void changeStep(String label, StepPlace place, UnaryOperator<RecipeStep> change) {
        model.document.withItem(
                place,
                Tracker.STEP,
                found -> model.document.edit(label, project -> StepEdits.change(project, found, change)));
    }
}
