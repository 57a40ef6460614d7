package org.tintsmith.ui.feature.grip;

import java.util.List;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Goes through the current sheet's doubtful grips in turn. While it is on, the browser shows only those. */
public final class GripReview {
    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final SpriteFilter filter;
    private final ViewOptions options;
    private final GripController grips;
    private final Signal changed = new Signal();
    private final KnownGrips known;

    /** The sprites still to review. The list is made at the start, so fixing a grip does not skip its sprite. */
    private List<Sprite> queue = List.of();

    GripReview(
            Document document,
            Jobs jobs,
            SpriteSelection selection,
            SpriteFilter filter,
            ViewOptions options,
            GripController grips,
            KnownGrips known) {
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
        this.filter = filter;
        this.options = options;
        this.grips = grips;
        this.known = known;
        Signal.onChange(this::stop, selection.sheetSwitched());
        Signal.onChange(changed::fire, selection.changed(), known.arrived());
    }

    Observable changed() {
        return changed;
    }

    public boolean isOn() {
        return !queue.isEmpty();
    }

    /** How the review stands, or how many grips deserve a look; empty until that is known. */
    String status() {
        if (isOn()) {
            return Words.count(queue.size(), "grip") + " left to look at.";
        }
        return known.current()
                .flatMap(SheetGrips::countDoubts)
                .map(count -> count == 0
                        ? "No grip on this sheet is in doubt."
                        : Words.count(count, "grip") + (count == 1 ? " deserves" : " deserve") + " a look.")
                .orElse("");
    }

    public void toggle() {
        if (isOn()) {
            stop();
            return;
        }
        selection
                .sheet()
                .ifPresent(open -> jobs.start(
                        "Looking at the grips",
                        progress -> open.sprites().stream()
                                .filter(sprite -> {
                                    progress.advance(
                                            sprite.sprite().index(),
                                            open.sheet().sprites().size());
                                    return !sprite.doubts().isEmpty();
                                })
                                .map(OpenSprite::sprite)
                                .toList(),
                        found -> {
                            if (selection.sheetName().equals(open.entry().name())) {
                                queue = found;
                                options.mode.set("");
                                options.inspector.set(GripFeature.PANEL);
                                options.shows(Overlay.HANDLE).set(true);
                                filter.kind().set(SpriteFilter.Kind.DOUBTED);
                                showNext();
                            }
                        }));
    }

    /** Keeps the lead's grip as it is now, and shows the next doubtful one. */
    public void accept() {
        selection.lead().ifPresent(lead -> {
            selection.selectOnly(lead.sprite());
            grips.keep();
            queue = queue.stream()
                    .filter(sprite -> !sprite.key().equals(lead.sprite().key()))
                    .toList();
            document.afterEdits(this::showNext);
        });
    }

    private void showNext() {
        if (queue.isEmpty()) {
            filter.kind().set(SpriteFilter.Kind.DRAWN);
            jobs.notice().set("No grip is left to look at.");
            changed.fire();
        } else {
            selection.selectOnly(queue.get(0));
        }
    }

    private void stop() {
        if (isOn()) {
            filter.kind().set(SpriteFilter.Kind.DRAWN);
        }
        queue = List.of();
        changed.fire();
    }
}
