package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import javafx.stage.Window;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Learns a preset from a base sprite and its painted copy, picked in the browser, or from their two sheets. */
final class LearnController {
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final ViewOptions options;
    private final PresetController controller;
    private final Prompts prompts;
    private final Window owner;
    private Optional<OpenSprite> waitingBase = Optional.empty();

    LearnController(Workbench window, PresetController controller, Prompts prompts) {
        jobs = window.model.jobs;
        selection = window.model.selection;
        options = window.model.options;
        this.controller = controller;
        this.prompts = prompts;
        owner = window.stage;
    }

    /** With two sprites selected, the one picked last is the copy. With one, it takes two calls, so they can be on two sheets. */
    public void learnFromSelection() {
        selection.lead().ifPresent(lead -> {
            List<Sprite> others = selection.sprites().stream()
                    .filter(sprite -> !sprite.equals(lead.sprite()))
                    .toList();
            Optional<OpenSprite> base = others.size() == 1
                    ? Optional.of(lead.owner().open(others.get(0)))
                    : waitingBase.filter(waiting -> !waiting.sprite().equals(lead.sprite()));
            waitingBase = base.isPresent() ? Optional.empty() : Optional.of(lead);
            base.ifPresentOrElse(
                    known -> learn(known, lead),
                    () -> prompts.tell(
                            "Now pick the painted copy",
                            "\"" + lead.name()
                                    + "\" is the base. Select its recoloured copy, on any sheet, and choose this command again. If that whole sheet is a copy of this one, the preset is learned from all of it. You can also select both sprites at once."));
        });
    }

    private void learn(OpenSprite base, OpenSprite copy) {
        jobs.start(
                "Learning a preset",
                progress -> LearnedPreset.of(base, copy),
                learned -> LearnDialog.show(owner, options, learned, () -> learn(copy, base), () -> accept(learned)));
    }

    /** The new preset belongs to the base's sheet, since on the copy it would tint a second time. */
    private void accept(LearnedPreset learned) {

        selection.showSheet(learned.base().sheetName());
        selection.selectOnly(learned.base().sprite());
        controller.add("Learn preset", Recipe.of(learned.preset()));
    }
}
