package org.tintsmith.ui.feature.tint;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.beans.Observable;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.PresetOrder;
import org.tintsmith.ui.model.PresetSelection;

/** Presets and their steps. */
final class PresetActions {
    final Action add;
    final Action duplicate;
    final Action delete;
    final Action moveLeft;
    final Action moveRight;
    final Action previous;
    final Action next;
    final List<Action> addStep;
    final Action nextStep;
    final Action previousStep;
    final Action duplicateStep;
    final Action deleteStep;
    final Action moveStepUp;
    final Action moveStepDown;

    final Action loadPalette;

    PresetActions(PresetSelection chosen, PresetOrder order, PresetController presets, StepController steps) {
        Observable changed = chosen.changed();
        BooleanSupplier hasPreset = () -> chosen.index() >= 0;
        BooleanSupplier hasStep = () -> chosen.stepIndex() >= 0;
        add = new Action("New preset", presets::add).icon(Icon.ADD).key("Shortcut+T");
        duplicate = new Action("Duplicate preset", presets::duplicate)
                .icon(Icon.COPY)
                .key("Shortcut+D")
                .enabledWhen(hasPreset, changed);
        delete = new Action("Delete preset", presets::delete).icon(Icon.DELETE).enabledWhen(hasPreset, changed);
        moveLeft = new Action("Move preset left", () -> presets.move(-1))
                .icon(Icon.LEFT)
                .enabledWhen(() -> chosen.index() > 0, changed);
        moveRight = new Action("Move preset right", () -> presets.move(1))
                .icon(Icon.RIGHT)
                .enabledWhen(
                        () -> chosen.index() >= 0
                                && chosen.index() < chosen.all().size() - 1,
                        changed);
        previous = new Action("Previous preset", () -> order.selectNeighbour(-1))
                .key("Shift+P")
                .enabledWhen(() -> !chosen.all().isEmpty(), changed);
        next = new Action("Next preset", () -> order.selectNeighbour(1))
                .key("P")
                .enabledWhen(() -> !chosen.all().isEmpty(), changed);
        addStep = Arrays.stream(Op.values())
                .map(op -> new Action(op.label(), () -> steps.add(op)).enabledWhen(hasPreset, changed))
                .toList();
        nextStep = new Action("Next step", () -> chosen.selectNeighbourStep(1))
                .key("E")
                .enabledWhen(hasStep, changed);
        previousStep = new Action("Previous step", () -> chosen.selectNeighbourStep(-1))
                .key("Shift+E")
                .enabledWhen(hasStep, changed);
        duplicateStep =
                new Action("Duplicate step", steps::duplicate).icon(Icon.COPY).enabledWhen(hasStep, changed);
        deleteStep = new Action("Delete step", steps::delete).icon(Icon.DELETE).enabledWhen(hasStep, changed);
        moveStepUp = new Action("Move step up", () -> steps.move(-1))
                .icon(Icon.UP)
                .enabledWhen(() -> chosen.stepIndex() > 0, changed);
        moveStepDown = new Action("Move step down", () -> steps.move(1))
                .icon(Icon.DOWN)
                .enabledWhen(() -> chosen.stepIndex() < chosen.recipe().steps().size() - 1, changed);

        loadPalette = new Action("Load a palette to take colours from…", steps::loadSwatches).icon(Icon.PALETTE);
    }
}
