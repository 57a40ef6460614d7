package org.tintsmith.ui.feature.grip;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.tintsmith.image.Texel;
import org.tintsmith.shape.Facing;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.model.SpriteSelection;

/** The commands that set the selected sprites' grips. */
final class GripActions {
    final List<Action> rules;
    final List<Action> nudges;
    final Action copy;
    final Action paste;
    final Action reset;
    final Action swap;
    final Action review;
    final Action accept;

    GripActions(SpriteSelection selection, GripController grips, GripReview reviewer) {
        UnaryOperator<Action> onSprites =
                action -> action.enabledWhen(() -> selection.lead().isPresent(), selection.changed());
        rules = GripNames.RULES.stream()
                .map(rule -> onSprites
                        .apply(new Action(GripNames.of(rule), () -> grips.setRule(rule)))
                        .selectedWhen(
                                () -> selection
                                        .lead()
                                        .filter(lead -> lead.grip() == rule)
                                        .isPresent(),
                                selection.changed()))
                .toList();
        nudges = Arrays.stream(Facing.values())
                .map(way -> onSprites.apply(new Action(
                                "Nudge the grip " + way.name().toLowerCase(Locale.ROOT),
                                () -> grips.nudge(new Texel(way.dx(), way.dy()), false))
                        .key("Shortcut+" + Words.label(way))))
                .toList();
        swap = onSprites.apply(
                new Action("Swap the ends", grips::swapEnds).icon(Icon.SWAP).key("X"));
        review = onSprites.apply(new Action("Review the grips that deserve a look", reviewer::toggle)
                .key("V")
                .selectedWhen(reviewer::isOn, reviewer.changed()));
        accept = new Action("Keep this grip and go on", reviewer::accept)
                .icon(Icon.CHECK)
                .key("K")
                .enabledWhen(reviewer::isOn, reviewer.changed());
        copy = onSprites.apply(
                new Action("Copy grip", grips::copy).icon(Icon.COPY).key("Shortcut+C"));
        paste = new Action("Paste grip", grips::paste)
                .icon(Icon.PASTE)
                .key("Shortcut+V")
                .enabledWhen(
                        () -> selection.lead().isPresent()
                                && grips.copied().get().isPresent(),
                        selection.changed(),
                        grips.copied());
        reset = onSprites.apply(
                new Action("Reset grip", grips::reset).icon(Icon.RESET).key("R"));
    }
}
