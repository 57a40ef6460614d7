package org.tintsmith.ui.feature.part;

import java.util.List;
import javafx.beans.Observable;
import org.tintsmith.part.Part;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.TakenTexels;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.ShadeCount;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;

/** What the current part has taken from other parts since it was chosen, on each of its sheets that has been read. */
public final class Takings {
    private record Key(List<OpenSheet> sheets, List<Part> before, List<Part> after, String taker) {}

    private final Document document;
    private final SheetLibrary library;
    private final PartSelection parts;
    private final Signal changed = new Signal();
    private final Computed<Key, List<TakenTexels>> taken;
    private List<Part> before;

    Takings(Document document, Jobs jobs, SheetLibrary library, PartSelection parts) {
        this.document = document;
        this.library = library;
        this.parts = parts;
        before = document.project().parts();
        taken = new Computed<>(jobs, Takings::find, changed::fire);
        Signal.onChange(() -> before = document.project().parts(), parts.chosen(), document.replaced());
    }

    Observable changed() {
        return changed;
    }

    /** It is worked out in the background, so it may be that of a moment ago. */
    public List<TakenTexels> all() {
        Project project = document.project();
        return parts.current()
                .filter(part -> project.parts().size() > 1 && !before.equals(project.parts()))
                .map(part -> new Key(
                        part.sheets().among(project.sheetNames()).stream()
                                .flatMap(sheet -> library.open(sheet).stream())
                                .toList(),
                        before,
                        project.parts(),
                        part.name()))
                .flatMap(key -> taken.get(key, false).or(taken::latest))
                .orElse(List.of());
    }

    private static List<TakenTexels> find(Key key) {
        return key.sheets.stream()
                .flatMap(
                        sheet -> TakenTexels.find(
                                sheet, ShadeCount.sample(sheet.sheet().sprites()), key.before, key.after, key.taker)
                                .stream())
                .toList();
    }
}
