package org.tintsmith.ui.feature.grip;

import java.util.Optional;
import javafx.beans.Observable;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** Keeps the current sheet's {@link SheetGrips}, so that the marks and the count of doubts share one search. */
final class KnownGrips {
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final Signal arrived = new Signal();
    private Optional<SheetGrips> known = Optional.empty();

    KnownGrips(Jobs jobs, SpriteSelection selection) {
        this.jobs = jobs;
        this.selection = selection;
        Signal.onChange(() -> known = Optional.empty(), selection.sheetSwitched());
    }

    Observable arrived() {
        return arrived;
    }

    /** Empty while no sheet is open. */
    Optional<SheetGrips> current() {
        known = selection.sheet().map(open -> {
            SheetGrips grips = known.filter(old -> old.isOf(open.sheet()))
                    .orElseGet(() -> new SheetGrips(jobs, open, arrived::fire));
            grips.update(open);
            return grips;
        });
        return known;
    }
}
