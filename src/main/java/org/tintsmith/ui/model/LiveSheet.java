package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.FileWatcher;
import org.tintsmith.workspace.WatchedFiles;
import org.tintsmith.workspace.Workspace;

/** One sheet of the open project, loaded again whenever its files or its slicing change. It keeps the last good picture. */
final class LiveSheet {
    /** Artwork that has been read already, and a snapshot from before that read. */
    record Preloaded(Artwork artwork, FileSnapshot before) {}

    /** The settings that cutting depends on. */
    private record Cut(Slicing slicing, @Nullable Rgb key, int keyTolerance) {}

    /** A load that fails to cut has artwork and no sheet. One that fails to read has neither. */
    private record Result(
            @Nullable Artwork artwork, @Nullable Sheet sheet, String problem, FileSnapshot files) {}

    private final SheetLinks links;
    private final Jobs jobs;
    private final FileWatcher watcher;
    private final Signal changed;
    private final Signal saved;
    private SheetEntry entry;
    private FolderScan scan = FolderScan.ALL;
    private @Nullable Artwork artwork;
    private CellNumbers cellsInForce = CellNumbers.NONE;
    private @Nullable Cut lastCut;
    private CellNumbers lastCells = CellNumbers.NONE;
    private FileSnapshot files;
    private boolean mustRead;
    private boolean busy;
    private boolean closed;
    private String readProblem = "";
    private String cutProblem = "";
    private String damage = "";

    /** It fires {@code changed} after each load, and {@code saved} when its files have changed on disk. */
    LiveSheet(
            SheetEntry entry,
            @Nullable Preloaded preloaded,
            SheetLinks links,
            Jobs jobs,
            FileWatcher watcher,
            Signal changed,
            Signal saved) {
        this.entry = entry;
        this.links = links;
        this.jobs = jobs;
        this.watcher = watcher;
        this.changed = changed;
        this.saved = saved;
        artwork = preloaded == null ? null : preloaded.artwork;
        files = preloaded == null ? FileSnapshot.empty() : preloaded.before;
    }

    Path file() {
        return entry.file();
    }

    SheetLinks links() {
        return links;
    }

    Optional<Artwork> artwork() {
        return Optional.ofNullable(artwork);
    }

    boolean isBusy() {
        return busy || links.isBusy();
    }

    String problem() {
        return Stream.of(readProblem, cutProblem, links.problem())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    String notice() {
        return damage;
    }

    /** Takes on the project's present settings for the sheet. */
    void follow(SheetEntry current, FolderScan currentScan) {
        boolean mayBeFolder = artwork == null || artwork.isFolder();
        mustRead |= current.frames() != entry.frames()
                || current.importSettings() != entry.importSettings()
                || (mayBeFolder && !currentScan.equals(scan));
        entry = current;
        scan = currentScan;
        loadIfStale();
        links.update();
    }

    void reload() {
        mustRead = true;
        loadIfStale();
    }

    void close() {
        closed = true;
        links.close();
        watcher.forget(this);
    }

    private void loadIfStale() {
        Cut cut = new Cut(entry.slicing(), entry.key(), entry.keyTolerance());
        CellNumbers cells = links.cells(entry);
        // A save stores the numbers that are in force, which is no reason to cut again.
        boolean isNumbered = cells.equals(lastCells) || cells.equals(cellsInForce);
        if (busy || closed || (!mustRead && cut.equals(lastCut) && isNumbered)) {
            return;
        }
        SheetEntry wanted = entry.withSavedArt(new SavedArt(entry.slicing(), 0, cells, Map.of()));
        FolderScan wantedScan = scan;
        FileSnapshot known = files;
        Artwork kept = mustRead ? null : artwork;
        Optional<Sheet> earlier = links.open().map(OpenSheet::sheet);
        boolean reads = kept == null;
        damage = reads ? "" : damage;
        busy = true;
        mustRead = false;
        lastCut = cut;
        lastCells = cells;
        jobs.start(
                "Reading " + FileNames.of(wanted.file()),
                progress -> kept == null
                        ? read(wanted, wantedScan, known, earlier, progress)
                        : cut(wanted, kept, known, earlier),
                result -> finish(result, wanted.slicing(), reads),
                failure -> {
                    String problem = failure instanceof CancellationException
                            ? "reading was cancelled."
                            : "it could not be read.";
                    finish(new Result(null, null, wanted.file() + ": " + problem, known), wanted.slicing(), true);
                    jobs.fail(failure);
                });
    }

    private Result read(
            SheetEntry wanted, FolderScan wantedScan, FileSnapshot known, Optional<Sheet> earlier, Progress progress) {
        FileSnapshot before = FileSnapshot.of(known.paths().isEmpty() ? List.of(wanted.file()) : known.paths());
        try {
            return cut(wanted, Workspace.read(wanted, wantedScan, progress), before, earlier);
        } catch (Failure unreadable) {
            List<Path> suspects = Stream.concat(
                            before.paths().stream(),
                            WatchedFiles.withMeta(wanted, WatchedFiles.ofUnreadable(wanted.file())).stream())
                    .toList();
            return new Result(null, null, unreadable.getMessage(), before.covering(suspects));
        }
    }

    private Result cut(SheetEntry wanted, Artwork read, FileSnapshot before, Optional<Sheet> earlier) {
        FileSnapshot used = before.covering(WatchedFiles.withMeta(wanted, read.files()));
        try {
            OpenSheet open = Workspace.cut(wanted, read.forgiving(this::noteDamage));
            earlier.ifPresent(open.sheet()::inheritFrom);
            // The default grip may be guessed from the pixels, which is too slow for the JavaFX thread.
            Grip unused = open.defaultGrip();
            return new Result(read, open.sheet(), "", used);
        } catch (Failure misfit) {
            return new Result(read, null, misfit.getMessage(), used);
        }
    }

    private void finish(Result result, Slicing asked, boolean wasRead) {
        busy = false;
        if (wasRead) {
            readProblem = result.artwork == null ? result.problem : "";
        }
        // Cutting again says nothing new about the files, unless they were preloaded and are not watched yet.
        if (!closed && (wasRead ? !result.files.equals(files) : files.paths().isEmpty())) {
            files = result.files;
            watcher.watch(
                    this,
                    files,
                    () -> jobs.workers().ui().execute(() -> {
                        reload();
                        saved.fire();
                    }));
        }
        if (result.artwork != null) {
            artwork = result.artwork;
            cutProblem = result.problem;
        }
        if (result.artwork != null && result.sheet != null) {
            cellsInForce = result.sheet.cellNumbers();
            links.offer(new SheetLinks.Art(result.artwork, asked, result.sheet));
        }
        loadIfStale();
        changed.fire();
    }

    /** Any thread may call it, when a page of a large folder will not decode. */
    private void noteDamage(String message) {
        jobs.workers().ui().execute(() -> {
            damage = "Shown as empty: " + message;
            changed.fire();
        });
    }
}
