package org.tintsmith.ui.model;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.SheetMode;

/** The current sheet and its selected sprites. They are held by key, and follow their pictures through a reload. */
public final class SpriteSelection implements KeyHolder {
    /** A selection as it is remembered. */
    public record Keys(Set<String> all, String lead) {
        private Keys map(UnaryOperator<String> newKey) {
            return new Keys(all.stream().map(newKey).collect(Collectors.toSet()), newKey.apply(lead));
        }
    }

    private final Document document;
    private final SheetLibrary library;
    private final Signal changed = new Signal();
    private final Signal artChanged = new Signal();
    private final Signal sheetSwitched = new Signal();
    private final Signal picked = new Signal();
    /** The selection on each sheet that has been left. */
    private final Map<String, Keys> leftAt = new HashMap<>();

    private String sheetName = "";
    private Set<String> keys = Set.of();
    private String leadKey = "";
    private Optional<SheetEntry> entry = Optional.empty();
    private Optional<OpenSheet> sheet = Optional.empty();
    private Optional<OpenSheet> painted = Optional.empty();
    private List<Sprite> sprites = List.of();

    SpriteSelection(Document document, SheetLibrary library) {
        this.document = document;
        this.library = library;
        Signal.onChange(
                () -> {
                    sheetName = "";
                    leftAt.clear();
                },
                document.replaced());
        library.addKeyHolder(this);
        Signal.onChange(() -> refresh(false), library.changed());
    }

    /** Fires when the selection, the current sheet's pixels or its settings change. */
    public Observable changed() {
        return changed;
    }

    /** Fires after {@link #changed}, unless only some sprites' names, grips or points have changed. */
    public Observable artChanged() {
        return artChanged;
    }

    /** Fires when another sheet has become the current one. */
    public Observable sheetSwitched() {
        return sheetSwitched;
    }

    /** Fires when sprites are chosen outright, and not by a change of sheet or a reload. */
    public Observable picked() {
        return picked;
    }

    public SheetMode mode() {
        return entry.map(SheetEntry::mode).orElse(SheetMode.ART);
    }

    public String sheetName() {
        return sheetName;
    }

    public Optional<SheetEntry> entry() {
        return entry;
    }

    public Optional<OpenSheet> sheet() {
        return sheet;
    }

    /** The sheet as it was when its colours last changed. Work that is keyed on it is not repeated as a grip or a point moves. */
    public Optional<OpenSheet> paintedSheet() {
        return painted;
    }

    /** In the sheet's order. Never empty while a sheet is open. */
    public List<Sprite> sprites() {
        return sprites;
    }

    /** The sprite on the canvas, which is one of the selected. */
    public Optional<OpenSprite> lead() {
        return sheet.map(open -> open.open(open.sheet().sprite(leadKey).orElseGet(() -> sprites.get(0))));
    }

    public boolean contains(Sprite sprite) {
        return keys.contains(sprite.key()) || isLead(sprite);
    }

    public boolean isLead(Sprite sprite) {
        return lead().filter(lead -> lead.sprite().equals(sprite)).isPresent();
    }

    public void showSheet(String name) {
        if (!name.equals(sheetName)) {
            show(name, leftAt.getOrDefault(name, new Keys(Set.of(), "")));
        }
    }

    public Keys keys() {
        return new Keys(keys, leadKey);
    }

    /** Shows a sheet with these sprites selected, even if it has not been read yet. */
    public void show(String name, Keys wanted) {
        boolean switched = !name.equals(sheetName);
        leftAt.put(sheetName, keys());
        sheetName = name;
        leadKey = wanted.lead;
        keys = wanted.all;
        refresh(true);
        if (switched) {
            sheetSwitched.fire();
        }
    }

    /** Brings into view a sprite whose settings differ from those in {@code before}, unless the lead's do. */
    public void revealChange(Project before) {
        for (SheetEntry now : document.project().sheets()) {
            before.sheet(now.name())
                    .filter(old -> !old.sprites().equals(now.sprites()))
                    .ifPresent(old -> {
                        Set<String> differing = Stream.concat(
                                        old.sprites().keySet().stream(), now.sprites().keySet().stream())
                                .filter(key -> !old.settingsOf(key).equals(now.settingsOf(key)))
                                .collect(Collectors.toSet());
                        if (!now.name().equals(sheetName)
                                || lead().filter(lead ->
                                                differing.contains(lead.sprite().key()))
                                        .isEmpty()) {
                            show(now.name(), new Keys(differing, Collections.min(differing)));
                        }
                    });
        }
    }

    /** Goes on to the next sheet, wrapping around. */
    public void showNextSheet() {
        List<SheetEntry> sheets = document.project().sheets();
        entry.ifPresent(current -> showSheet(Lists.after(sheets, current).name()));
    }

    /** {@code lead} joins the selection if it is not among {@code chosen}. */
    public void select(Collection<Sprite> chosen, Sprite lead) {
        keys = Stream.concat(chosen.stream(), Stream.of(lead)).map(Sprite::key).collect(Collectors.toSet());
        leadKey = lead.key();
        document.endGesture();
        refresh(true);
        picked.fire();
    }

    public void selectOnly(Sprite sprite) {
        select(List.of(), sprite);
    }

    /** Adds a sprite, or takes it out unless it is the only one. */
    public void toggle(Sprite sprite) {
        List<Sprite> others =
                sprites.stream().filter(each -> !each.equals(sprite)).toList();
        select(others, contains(sprite) && !others.isEmpty() ? others.get(others.size() - 1) : sprite);
    }

    /** One undo step that changes the current sheet's entry. */
    public void editSheet(String label, UnaryOperator<SheetEntry> change) {
        String name = sheetName;
        document.edit(label, project -> project.changeSheet(name, change));
    }

    /** As {@link #editSheet}, for a part of a gesture. */
    public void adjustSheet(String label, UnaryOperator<SheetEntry> change) {
        String name = sheetName;
        document.adjust(label, project -> project.changeSheet(name, change));
    }

    @Override
    public Set<String> keysOn(String name) {
        return name.equals(sheetName) ? keys : leftAt.getOrDefault(name, new Keys(Set.of(), "")).all;
    }

    @Override
    public void moveKeys(String name, UnaryOperator<String> newKey) {
        leftAt.computeIfPresent(name, (same, left) -> left.map(newKey));
        if (name.equals(sheetName)) {
            Keys moved = keys().map(newKey);
            keys = moved.all;
            leadKey = moved.lead;
        }
    }

    private void refresh(boolean keysChanged) {
        Project project = document.project();
        if (project.sheet(sheetName).isEmpty() && !project.sheets().isEmpty()) {
            showSheet(project.sheets().get(0).name());
            return;
        }
        Optional<OpenSheet> next = library.open(sheetName);
        if (!keysChanged && next.equals(sheet) && project.sheet(sheetName).equals(entry)) {
            return;
        }
        if (keysChanged || !next.map(OpenSheet::sheet).equals(sheet.map(OpenSheet::sheet))) {
            sprites = next.map(open -> resolve(open.sheet())).orElse(List.of());
        }
        entry = project.sheet(sheetName);
        boolean isRepainted =
                next.isEmpty() || sheet.filter(next.get()::isPaintedLike).isEmpty();
        if (isRepainted) {
            painted = next;
        }
        sheet = next;
        changed.fire();
        if (keysChanged || isRepainted) {
            artChanged.fire();
        }
    }

    private List<Sprite> resolve(Sheet in) {
        List<Sprite> found = keys.stream()
                .flatMap(key -> in.sprite(key).stream())
                .sorted(Comparator.comparingInt(Sprite::index))
                .toList();
        return found.isEmpty() ? List.of(in.sprites().get(0)) : found;
    }
}
