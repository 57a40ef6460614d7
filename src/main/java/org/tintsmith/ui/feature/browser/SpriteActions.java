package org.tintsmith.ui.feature.browser;

import java.util.function.UnaryOperator;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.slicing.SlicingController;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The commands that choose sprites and slice sheets. */
public final class SpriteActions {
    public final Action next;
    public final Action previous;
    public final Action selectAll;
    public final Action nextSheet;
    public final Action slice;
    public final Action dropOrphans;

    public SpriteActions(
            SpriteSelection selection, SpriteFilter filter, ViewOptions options, SlicingController slicing) {
        UnaryOperator<Action> onSprites =
                action -> action.enabledWhen(() -> selection.lead().isPresent(), selection.changed());
        UnaryOperator<Action> onSheet =
                action -> action.enabledWhen(() -> selection.entry().isPresent(), selection.changed());
        next = onSprites.apply(new Action("Next sprite", () -> filter.selectNeighbour(1))
                .icon(Icon.RIGHT)
                .key("N"));
        previous = onSprites.apply(new Action("Previous sprite", () -> filter.selectNeighbour(-1))
                .icon(Icon.LEFT)
                .key("Shift+N"));
        selectAll = onSprites.apply(new Action("Select all sprites", filter::selectAll)
                .icon(Icon.SELECT_ALL)
                .key("Shortcut+A"));
        nextSheet = onSheet.apply(new Action("Next sheet", selection::showNextSheet).key("S"));
        slice = onSheet.apply(Action.toggle("Slice the sheet", options.slicing)
                .icon(Icon.SLICE)
                .key("Shortcut+K"));
        dropOrphans = new Action("Drop the settings of missing sprites…", slicing::dropOrphans)
                .enabledWhen(
                        () -> selection
                                .sheet()
                                .filter(open -> !open.orphanedKeys().isEmpty())
                                .isPresent(),
                        selection.changed());
    }
}
