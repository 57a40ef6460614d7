package org.tintsmith.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.Observable;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.edit.Tracker;

/** The current sheet's parts as rules, and the part that is being edited. */
public final class PartSelection {
    private final Document document;
    private final SpriteSelection selection;
    private final Signal changed = new Signal();
    private final Signal chosen = new Signal();
    private String sheet = "";
    private PartRules rules = PartRules.NONE;
    private int index;

    PartSelection(Document document, SpriteSelection selection) {
        this.selection = selection;
        this.document = document;
        Signal.onChange(() -> index = 0, document.replaced());
        Signal.onChange(this::refresh, document.changed(), selection.changed());
    }

    /** Fires when the parts change, or another is chosen. */
    public Observable changed() {
        return changed;
    }

    /** Fires when work on another part begins. */
    public Observable chosen() {
        return chosen;
    }

    /** The name of the sheet whose parts these are. */
    public String sheet() {
        return sheet;
    }

    /** The same instance until the parts change. */
    public PartRules rules() {
        return rules;
    }

    public List<Part> all() {
        return rules.parts();
    }

    /** Empty if the next click is to make a new part. */
    public Optional<Part> current() {
        return index < 0 || all().isEmpty() ? Optional.empty() : Optional.of(all().get(index()));
    }

    /** -1 if there is no current part. */
    public int index() {
        return Math.min(index, all().size() - 1);
    }

    /**
     * Runs {@code action} after the edits asked for so far, with the name that the current part has by then, and not at
     * all if it has gone. With no current part, it is given the part that those edits have made current, if any.
     */
    public void withCurrentOrNone(Consumer<Optional<String>> action) {
        current()
                .ifPresentOrElse(
                        part -> document.withItem(
                                part.name(), Tracker.part(sheet), name -> action.accept(Optional.of(name))),
                        () -> document.afterEdits(() -> action.accept(current().map(Part::name))));
    }

    /** A name that no part has leaves none current. */
    public void select(String name) {
        index = all().stream().map(Part::name).toList().indexOf(name);
        chosen.fire();
        changed.fire();
    }

    /** A part keeps the selection when it is moved. One that is renamed or gone leaves it to the one in its place. */
    private void refresh() {
        List<Part> now = document.project().partsOn(selection.sheetName());
        boolean switched = !sheet.equals(selection.sheetName());
        if (switched || !now.equals(all())) {
            Optional<Part> before = current();
            int moved = before.map(part -> now.stream().map(Part::name).toList().indexOf(part.name()))
                    .orElse(-1);
            index = moved >= 0 ? moved : switched ? 0 : index;
            sheet = selection.sheetName();
            rules = now.equals(all()) ? rules : new PartRules(now);
            if (switched && !current().equals(before)) {
                chosen.fire();
            }
            changed.fire();
        }
    }
}
