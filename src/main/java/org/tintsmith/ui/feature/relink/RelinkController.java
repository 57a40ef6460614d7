package org.tintsmith.ui.feature.relink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.detect.relink.Whereabouts.Gone;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.project.edit.MissingSprites;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.SpriteSelection;

/** Settles the current sheet's sprites that have settings and no picture. */
public final class RelinkController {
    private static final int MAX_NAMED = 3;

    /** A lost sprite that only the artist can place. */
    public record Question(OpenSheet sheet, String key, List<Found> candidates) {
        public String label() {
            return sheet.entry().labelOf(key);
        }

        SpriteSettings settings() {
            return sheet.entry().settingsOf(key);
        }
    }

    private final Document document;
    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final Prompts prompts;

    public RelinkController(Document document, SheetLibrary library, SpriteSelection selection, Prompts prompts) {
        this.document = document;
        this.library = library;
        this.selection = selection;
        this.prompts = prompts;
    }

    public List<Question> questions() {
        return selection.sheet().stream()
                .flatMap(sheet -> missing(sheet)
                        .flatMap(key ->
                                candidates(key).map(found -> new Question(sheet, key, free(found, sheet))).stream()))
                .toList();
    }

    /** The keys of the missing sprites about which there is nothing to ask. */
    public List<String> gone() {
        return selection.sheet().stream()
                .flatMap(this::missing)
                .filter(key -> candidates(key).isEmpty())
                .toList();
    }

    /** A sentence or two for the banner, about the questions and about what is gone. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>();
        List<String> unsure = questions().stream().map(Question::key).toList();
        List<String> gone = gone();
        if (!unsure.isEmpty()) {
            lines.add("The art has changed, and it is not clear where " + named(unsure)
                    + " went. Nothing is built from this sheet until you choose.");
        }
        if (!gone.isEmpty()) {
            lines.add("The sheet no longer has " + named(gone) + ". What you set on "
                    + (gone.size() == 1 ? "it" : "them") + " is kept until you drop it.");
        }
        return lines;
    }

    public void choose(Question question, Found sprite) {
        library.choose(question.sheet.entry().name(), question.key, sprite);
        selection.show(question.sheet.entry().name(), new SpriteSelection.Keys(Set.of(sprite.key()), sprite.key()));
    }

    public void chooseGone(Question question) {
        library.choose(question.sheet.entry().name(), question.key, new Gone());
    }

    /** Drops all that is stored for the sprites that are gone, after a question. Nothing else ever drops it. */
    public void dropGone() {
        Optional<OpenSheet> seen = selection.sheet();
        Set<String> keys = Set.copyOf(gone());
        if (seen.isPresent()
                && prompts.confirm(
                        "Drop the settings of " + Words.count(keys.size(), "sprite") + "?",
                        "Names, grips and paint go, and so do the frames in animations and the items in figures and"
                                + " outputs. If you keep them, they come back with their sprites.",
                        "Drop",
                        "Keep")) {
            document.edit(
                    "Drop settings",
                    project -> MissingSprites.drop(project, seen.get().entry(), keys));
        }
    }

    /** While the sheet is being cut in another way, its keys say nothing of the picture that is shown. */
    private Stream<String> missing(OpenSheet sheet) {
        return library.isSettled(selection.sheetName())
                ? MissingSprites.of(document.project(), sheet).stream()
                : Stream.empty();
    }

    private Optional<List<Found>> candidates(String key) {
        return library.candidates(selection.sheetName(), key);
    }

    /** A sprite that has settings of its own by now is no candidate, since they would be lost. */
    private static List<Found> free(List<Found> candidates, OpenSheet sheet) {
        return candidates.stream()
                .filter(found -> sheet.sheet().sprite(found.key()).isPresent())
                .filter(found -> !sheet.entry().sprites().containsKey(found.key()))
                .toList();
    }

    private String named(List<String> keys) {
        SheetEntry entry = selection.sheet().orElseThrow().entry();
        List<String> parts = new ArrayList<>(keys.stream()
                .limit(MAX_NAMED)
                .map(key -> "“" + entry.labelOf(key) + "”")
                .toList());
        if (keys.size() > MAX_NAMED) {
            parts.add(Words.count(keys.size() - MAX_NAMED) + " more");
        }
        String last = parts.remove(parts.size() - 1);
        return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
    }
}
