package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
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

    private final Jobs jobs;
    private final FileWatcher watcher;
    private final Signal changed;
    private final Signal saved;
    private SheetEntry entry;
    private FolderScan scan = FolderScan.ALL;
    private @Nullable Artwork artwork;
    private @Nullable Sheet sheet;
    private @Nullable Cut lastCut;
    private FileSnapshot files;
    private boolean mustRead;
    private boolean busy;
    private boolean closed;
    private String readProblem = "";
    private String cutProblem = "";
    private String notice = "";
    private String damage = "";

    /** It fires {@code changed} after each load, and {@code saved} when its files have changed on disk. */
    LiveSheet(
            SheetEntry entry,
            @Nullable Preloaded preloaded,
            Jobs jobs,
            FileWatcher watcher,
            Signal changed,
            Signal saved) {
        this.entry = entry;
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

    Optional<OpenSheet> open() {
        return Optional.ofNullable(sheet).map(cut -> new OpenSheet(entry, cut));
    }

    Optional<Artwork> artwork() {
        return Optional.ofNullable(artwork);
    }

    boolean isBusy() {
        return busy;
    }

    String problem() {
        return readProblem.isEmpty() ? cutProblem : readProblem;
    }

    String notice() {
        return (notice + "\n" + damage).strip();
    }

    /** Takes on the project's present settings for the sheet. */
    void follow(SheetEntry current, FolderScan currentScan) {
        boolean mayBeFolder = artwork == null || artwork.kind() == Artwork.Kind.FOLDER;
        mustRead |= current.frames() != entry.frames() || (mayBeFolder && !currentScan.equals(scan));
        entry = current;
        scan = currentScan;
        loadIfStale();
    }

    void reload() {
        mustRead = true;
        loadIfStale();
    }

    void close() {
        closed = true;
        watcher.forget(this);
    }

    private void loadIfStale() {
        Cut cut = new Cut(entry.slicing(), entry.key(), entry.keyTolerance());
        if (busy || closed || (!mustRead && cut.equals(lastCut))) {
            return;
        }
        SheetEntry wanted = entry;
        FolderScan wantedScan = scan;
        FileSnapshot known = files;
        Artwork kept = mustRead ? null : artwork;
        boolean reads = kept == null;
        damage = reads ? "" : damage;
        busy = true;
        mustRead = false;
        lastCut = cut;
        jobs.start(
                "Reading " + FileNames.of(wanted.file()),
                progress -> kept == null ? read(wanted, wantedScan, known, progress) : cut(wanted, kept, known),
                result -> finish(result, reads),
                failure -> {
                    String problem = failure instanceof CancellationException
                            ? "reading was cancelled."
                            : "it could not be read.";
                    finish(new Result(null, null, wanted.file() + ": " + problem, known), true);
                    jobs.fail(failure);
                });
    }

    private Result read(SheetEntry wanted, FolderScan wantedScan, FileSnapshot known, Progress progress) {
        FileSnapshot before = FileSnapshot.of(known.paths().isEmpty() ? List.of(wanted.file()) : known.paths());
        try {
            return cut(wanted, Workspace.read(wanted, wantedScan, progress), before);
        } catch (Failure unreadable) {
            List<Path> suspects = Stream.concat(
                            before.paths().stream(), WatchedFiles.ofUnreadable(wanted.file()).stream())
                    .toList();
            return new Result(null, null, unreadable.getMessage(), before.covering(suspects));
        }
    }

    private Result cut(SheetEntry wanted, Artwork read, FileSnapshot before) {
        FileSnapshot used = before.covering(read.files());
        try {
            OpenSheet open = Workspace.cut(wanted, read.forgiving(this::noteDamage));
            // The default grip may be guessed from the pixels, which is too slow for the JavaFX thread.
            Grip unused = open.defaultGrip();
            return new Result(read, open.sheet(), "", used);
        } catch (Failure misfit) {
            return new Result(read, null, misfit.getMessage(), used);
        }
    }

    private void finish(Result result, boolean wasRead) {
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
            noteFrameCount(result.artwork);
            artwork = result.artwork;
            cutProblem = result.problem;
        }
        sheet = result.sheet == null ? sheet : result.sheet;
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

    private void noteFrameCount(Artwork next) {
        int before = artwork().orElse(next).frames().size();
        if ((next.kind() == Artwork.Kind.ASEPRITE || next.kind() == Artwork.Kind.ANIMATION)
                && before != next.frames().size()
                && !entry.sprites().isEmpty()) {
            notice = "The file went from " + before + " to "
                    + Words.count(next.frames().size(), "frame")
                    + ". Names and grips go by frame number, so check that they still fit.";
        }
    }
}
