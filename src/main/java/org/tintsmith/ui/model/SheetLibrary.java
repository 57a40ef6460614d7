package org.tintsmith.ui.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.Observable;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.workspace.ArtFolders;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.FileWatcher;
import org.tintsmith.workspace.LinkedExamples;

/** The pixels of the project's sheets, loaded in the background and reloaded when their files change. */
public final class SheetLibrary {
    private final Document document;
    private final Jobs jobs;
    private final Pages pages;
    private final FileWatcher watcher;
    private final Signal changed = new Signal();
    private final Signal artSaved = new Signal();
    private final Map<String, LiveSheet> sheets = new HashMap<>();
    private final List<KeyHolder> holders = new ArrayList<>();
    private final Map<Path, LiveSheet.Preloaded> preloaded = new HashMap<>();
    private Project followed = Project.EMPTY;

    SheetLibrary(Document document, Jobs jobs, FileWatcher watcher) {
        this.watcher = watcher;
        this.document = document;
        this.jobs = jobs;
        pages = new Pages(jobs);
        Signal.onChange(
                () -> {
                    closeSheets(name -> true);
                    followed = Project.EMPTY;
                },
                document.replaced());
        Signal.onChange(this::followArt, document.changed());
    }

    /** Fires after each change of the document, except one of presets or parts alone, and when a sheet has been read. */
    public Observable changed() {
        return changed;
    }

    public Pages pages() {
        return pages;
    }

    /** The last good picture of a sheet, with the project's present settings. */
    public Optional<OpenSheet> open(String name) {
        return sheet(name).flatMap(live -> live.links().open());
    }

    /** The art that the current project's keys fit, by sheet. One that is missing or has yet to be cut is left out. */
    public Map<String, Sheet> settled() {
        Map<String, Sheet> settled = new HashMap<>();
        sheets.forEach((name, live) -> live.links().settled().ifPresent(art -> settled.put(name, art)));
        return settled;
    }

    /** Whether the sheet is among the {@link #settled} ones. */
    public boolean isSettled(String name) {
        return sheet(name).flatMap(live -> live.links().settled()).isPresent();
    }

    /** The sprites that a lost one may be. Empty unless the artist has to choose. */
    public Optional<List<Found>> candidates(String name, String lostKey) {
        return sheet(name).flatMap(live -> live.links().candidates(lostKey));
    }

    /** What a lost sprite looked like, if it was lost while the project was open. */
    public Optional<PixelBuffer> lostPicture(String name, String lostKey) {
        return sheet(name).flatMap(live -> live.links().lostPicture(lostKey));
    }

    /** Gives the artist's answer for a lost sprite, as an undo step. */
    public void choose(String name, String lostKey, Whereabouts answer) {
        sheet(name).ifPresent(live -> live.links().choose(lostKey, answer));
    }

    /** The file's content, which is there even if the slicing does not fit it. */
    public Optional<Artwork> artwork(String name) {
        return sheet(name).flatMap(LiveSheet::artwork);
    }

    /** Why the sheet's picture is missing or out of date; empty if it is neither. */
    public String problem(String name) {
        return sheet(name).map(LiveSheet::problem).orElse("");
    }

    /** What the artist should know of the latest reloads, or nothing. */
    public String notice(String name) {
        return sheet(name).map(LiveSheet::notice).orElse("");
    }

    public boolean isBusy(String name) {
        return sheet(name).map(LiveSheet::isBusy).orElse(false);
    }

    /** The files that must never be written over: the project's own, its linked examples, and all that any sheet is read from. */
    public List<Path> inputs() {
        return Stream.concat(
                        Stream.concat(
                                document.origin().map(Document.Origin::file).stream(),
                                LinkedExamples.filesOf(document.project().recipes())),
                        sheets.values().stream()
                                .flatMap(sheet ->
                                        sheet.artwork().map(Artwork::files).orElse(List.of(sheet.file())).stream()))
                .toList();
    }

    /** Fires when a sheet's files have changed on disk. */
    public Observable artSaved() {
        return artSaved;
    }

    /**
     * Hands over artwork for an entry that the next edit adds, so that it is not read twice.
     *
     * @param before taken before the artwork was read
     */
    public void preload(Path file, Artwork artwork, FileSnapshot before) {
        preloaded.put(file, new LiveSheet.Preloaded(artwork, before));
    }

    public void reload(String name) {
        sheet(name).ifPresent(LiveSheet::reload);
    }

    void addKeyHolder(KeyHolder holder) {
        holders.add(holder);
    }

    private Optional<LiveSheet> sheet(String name) {
        return Optional.ofNullable(sheets.get(name));
    }

    /** A drag of a preset's or a part's slider concerns no sheet. */
    private void followArt() {
        Project before = followed;
        followed = document.project();
        boolean recolors =
                !before.recipes().equals(followed.recipes()) || !before.parts().equals(followed.parts());
        // Equal sheets that were read anew must still be linked to their art.
        @SuppressWarnings("ReferenceEquality")
        boolean keepsArt = before.sheets() == followed.sheets()
                && before.figures().equals(followed.figures())
                && before.outputs().equals(followed.outputs());
        if (!(recolors && keepsArt)) {
            followProject();
        }
    }

    private void followProject() {
        Project project = document.project();
        Set<String> known = Set.copyOf(sheets.keySet());
        closeSheets(name ->
                !project.sheet(name).map(SheetEntry::file).equals(sheet(name).map(LiveSheet::file)));
        for (SheetEntry entry : project.sheets()) {
            if (!sheets.containsKey(entry.name())) {
                SheetLinks links =
                        new SheetLinks(entry, known.contains(entry.name()), document, jobs, holders, changed);
                sheets.put(
                        entry.name(),
                        new LiveSheet(entry, preloaded.get(entry.file()), links, jobs, watcher, changed, artSaved));
            }
        }
        preloaded.clear();
        // Following one sheet may relink it, so each takes the project as it is by then.
        for (String name : project.sheets().stream().map(SheetEntry::name).toList()) {
            Project now = document.project();
            now.sheet(name)
                    .ifPresent(entry -> sheet(name).ifPresent(live -> live.follow(entry, ArtFolders.scan(now, entry))));
        }
        changed.fire();
    }

    private void closeSheets(Predicate<String> names) {
        sheets.keySet().stream()
                .filter(names)
                .toList()
                .forEach(name -> requireNonNull(sheets.remove(name)).close());
    }
}
