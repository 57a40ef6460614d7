package org.tintsmith.ui.tint;

import java.util.List;
import java.util.Optional;
import javafx.stage.Window;
import org.tintsmith.match.Match;
import org.tintsmith.match.PresetLearner;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Learns a preset from a base sprite and its painted copy, picked in the browser. */
public final class LearnController {
    /** The two sprites, and the preset that leads from one to the other. */
    record Result(OpenSprite base, OpenSprite copy, Match match) {}

    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final ViewOptions options;
    private final PresetController controller;
    private final Prompts prompts;
    private final Window owner;
    private Optional<OpenSprite> waitingBase = Optional.empty();

    public LearnController(
            Jobs jobs,
            SpriteSelection selection,
            PresetSelection presets,
            ViewOptions options,
            PresetController controller,
            Prompts prompts,
            Window owner) {
        this.jobs = jobs;
        this.selection = selection;
        this.presets = presets;
        this.options = options;
        this.controller = controller;
        this.prompts = prompts;
        this.owner = owner;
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
                                    + "\" is the base. Select its recoloured copy, on any sheet, and choose this command again. You can also select both at once."));
        });
    }

    private void learn(OpenSprite base, OpenSprite copy) {
        jobs.start(
                "Learning a preset",
                progress -> new Result(
                        base,
                        copy,
                        Failure.about(
                                "\"" + base.name() + "\" and \"" + copy.name() + "\"",
                                () -> PresetLearner.learn(
                                        base.sprite().untrimmed(), copy.sprite().untrimmed()))),
                result -> LearnDialog.show(owner, options, result, () -> learn(copy, base), () -> accept(result)));
    }

    /** Shows the new preset on the base, since on the copy it would tint a second time. */
    private void accept(Result result) {
        controller.insert(
                "Learn preset",
                presets.all().size(),
                Recipe.of(result.match.preset().withName(result.copy.label())));
        selection.showSheet(result.base.sheetName());
        selection.selectOnly(result.base.sprite());
    }
}
