package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.workspace.FolderOptions;
import org.tintsmith.workspace.LoadedArtwork;

/** The pixels of the project's sheets, loaded in the background and reloaded when their files change. */
public final class SheetLibrary {
    private final Document document;
    private final Jobs jobs;
    private final Pages pages;
    private final FileWatch watch = new FileWatch();
    private final Signal changed = new Signal();
    private final Signal artSaved = new Signal();
    private final Map<String, SheetSlot> slots = new ConcurrentHashMap<>();
    private final Map<Path, LoadedArtwork> offered = new HashMap<>();

    SheetLibrary(Document document, Jobs jobs) {
        this.document = document;
        this.jobs = jobs;
        pages = new Pages(jobs);
        Signal.onChange(slots::clear, document.replaced());
        Signal.onChange(this::followProject, document.changed());
    }

    /** Fires after each change of the document, and when a sheet has been read. */
    public Observable changed() {
        return changed;
    }

    public Pages pages() {
        return pages;
    }

    /** The last good picture of a sheet, with the project's present settings. */
    public Optional<OpenSheet> open(String name) {
        return slot(name).flatMap(SheetSlot::open);
    }

    /** The file's content, which is there even if the slicing does not fit it. */
    public Optional<Artwork> artwork(String name) {
        return slot(name).flatMap(SheetSlot::artwork);
    }

    /** Why the sheet's picture is missing or out of date; empty if it is neither. */
    public String problem(String name) {
        return slot(name).map(SheetSlot::problem).orElse("");
    }

    /** What the artist should know of the latest reloads, or nothing. */
    public String notice(String name) {
        return slot(name).map(SheetSlot::notice).orElse("");
    }

    public boolean isBusy(String name) {
        return slot(name).map(SheetSlot::isBusy).orElse(false);
    }

    /** The files that must never be written over: the project's own, and all that any sheet is read from. */
    public List<Path> inputs() {
        return Stream.concat(
                        document.origin().map(Document.Origin::file).stream(),
                        slots.values().stream()
                                .flatMap(slot ->
                                        slot.artwork().map(Artwork::files).orElse(List.of(slot.file())).stream()))
                .toList();
    }

    /** Fires when a sheet's files have changed on disk. */
    public Observable artSaved() {
        return artSaved;
    }

    /** Hands over artwork for an entry that the next edit adds, so that it is not read twice. */
    public void offer(Path file, LoadedArtwork loaded) {
        offered.put(file, loaded);
    }

    public void reload(String name) {
        slot(name).ifPresent(SheetSlot::reload);
    }

    /** Looks at the files once. Call it again and again, from one thread that is not JavaFX's. */
    public void pollFiles() {
        watch.nextTurn(slots.values().stream().map(SheetSlot::watchedFiles).toList());
        slots.forEach((name, slot) -> {
            if (slot.hasFinishedChanging(watch)) {
                jobs.workers().ui().execute(() -> {
                    reload(name);
                    artSaved.fire();
                });
            }
        });
    }

    private Optional<SheetSlot> slot(String name) {
        return Optional.ofNullable(slots.get(name));
    }

    private void followProject() {
        Project project = document.project();
        slots.entrySet()
                .removeIf(slot -> project.sheet(slot.getKey())
                        .filter(entry -> entry.file().equals(slot.getValue().file()))
                        .isEmpty());
        for (SheetEntry entry : project.sheets()) {
            slots.computeIfAbsent(
                            entry.name(), name -> new SheetSlot(entry, offered.get(entry.file()), jobs, changed::fire))
                    .follow(entry, FolderOptions.NONE.scan(project, entry));
        }
        offered.clear();
        changed.fire();
    }
}
