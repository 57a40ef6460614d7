package org.tintsmith.ui.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Glob;

/** Which of the current sheet's sprites the browser shows. */
public final class SpriteFilter {
    /** The kinds of sprite that can be singled out. */
    public enum Kind {
        ALL("All sprites"),
        DRAWN("Hide empty sprites"),
        DOUBTED("Grips that deserve a look"),
        MANUAL("Grips set by you"),
        GUESSED("Points that deserve a look");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        private boolean admits(OpenSprite sprite) {
            return switch (this) {
                case ALL -> true;
                case DRAWN -> !sprite.sprite().drawn().isEmpty();
                case DOUBTED -> !sprite.doubts().isEmpty();
                case GUESSED ->
                    sprite.points().values().stream().anyMatch(point -> point.origin() == NamedPoint.Origin.GUESSED);
                case MANUAL -> sprite.settings().grip() != null;
            };
        }
    }

    private record Query(OpenSheet sheet, String text, Kind kind) {}

    private final StringProperty text = new SimpleStringProperty("");
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.DRAWN);
    private final Signal changed = new Signal();
    private final SpriteSelection selection;
    private final Computed<Query, List<Sprite>> matches;
    private List<Sprite> shown = List.of();
    private @Nullable Sprite anchor;

    SpriteFilter(SpriteSelection selection, Jobs jobs) {
        this.selection = selection;
        matches = new Computed<>(jobs, SpriteFilter::search, this::refresh);
        Signal.onChange(this::refresh, selection.changed(), text, kind);
    }

    public StringProperty text() {
        return text;
    }

    public ObjectProperty<Kind> kind() {
        return kind;
    }

    public Observable changed() {
        return changed;
    }

    /** In the sheet's order. */
    public List<Sprite> shown() {
        return shown;
    }

    /** The shown sprite this many places from the lead, which may itself be hidden. It stops at the ends. */
    public Optional<Sprite> neighbour(int steps) {
        return selection.lead().filter(lead -> !shown.isEmpty()).map(lead -> {
            int place = placeOf(lead.sprite());
            int target = place >= 0 ? place + steps : -place - 1 + (steps > 0 ? steps - 1 : steps);
            return shown.get(Math.max(0, Math.min(shown.size() - 1, target)));
        });
    }

    /** Selects a sprite alone or, with {@code extend}, all that are shown from where the range began to it. */
    public void moveTo(Sprite sprite, boolean extend) {
        if (!extend || anchor == null || !selection.contains(anchor)) {
            anchor = extend ? selection.lead().map(OpenSprite::sprite).orElse(sprite) : sprite;
        }
        int from = placeOf(anchor);
        int to = placeOf(sprite);
        selection.select(
                from < 0 || to < 0 ? List.of() : shown.subList(Math.min(from, to), Math.max(from, to) + 1), sprite);
    }

    /** Adds a sprite to the selection or takes it out. The next range begins there. */
    public void toggle(Sprite sprite) {
        selection.toggle(sprite);
        anchor = sprite;
    }

    public void selectNeighbour(int steps) {
        neighbour(steps).ifPresent(sprite -> moveTo(sprite, false));
    }

    public void selectAll() {
        neighbour(0).ifPresent(lead -> selection.select(shown, lead));
    }

    /** Selects the first sprite that is shown, unless the lead is. */
    public void selectFirstMatch() {
        if (!shown.isEmpty()
                && selection.lead().filter(lead -> placeOf(lead.sprite()) < 0).isPresent()) {
            moveTo(shown.get(0), false);
        }
    }

    /** The sprite's index among those shown, as a binary search gives it: negative if it is hidden. */
    public int placeOf(Sprite sprite) {
        return Collections.binarySearch(shown, sprite, Comparator.comparingInt(Sprite::index));
    }

    private void refresh() {
        List<Sprite> next = selection.sheet().map(this::shownOf).orElse(List.of());
        if (!next.equals(shown)) {
            shown = next;
            changed.fire();
            // Until a sprite is chosen, a sheet must not open on a cell that is hidden.
            if (selection.keys().lead().isEmpty()
                    && kind.get() == Kind.DRAWN
                    && text.get().isBlank()) {
                selectFirstMatch();
            }
        }
    }

    private List<Sprite> shownOf(OpenSheet sheet) {
        if (text.get().isBlank()
                && (kind.get() == Kind.ALL
                        || (kind.get() == Kind.DRAWN && !(sheet.sheet().slicing() instanceof Slicing.Grid)))) {
            return sheet.sheet().sprites();
        }
        List<Sprite> all = sheet.sheet().sprites();
        boolean sameSheet =
                !shown.isEmpty() && sheet.sheet().sprite(shown.get(0).key()).equals(Optional.of(shown.get(0)));
        boolean plain = text.get().isBlank() && kind.get() == Kind.DRAWN;
        // Which cells are empty does not depend on what the artist sets, so an edit does not ask again.
        OpenSheet asked = plain ? new OpenSheet(SheetEntry.of(sheet.entry().file()), sheet.sheet()) : sheet;
        return matches.get(new Query(asked, text.get().strip().toLowerCase(Locale.ROOT), kind.get()), false)
                .orElse(sameSheet ? shown : plain ? all : List.of());
    }

    private static List<Sprite> search(Query query) {
        Glob glob = new Glob("*" + query.text + "*");
        return query.sheet.sprites().stream()
                .filter(sprite -> glob.matches(sprite.name().toLowerCase(Locale.ROOT)) && query.kind.admits(sprite))
                .map(OpenSprite::sprite)
                .toList();
    }
}
