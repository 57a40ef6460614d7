package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.workspace.LoadedArtwork;

/** Keeps one of the project's sheets read and cut as its entry says, and holds on to the last good picture. */
final class SheetSlot {
    private record Cut(Slicing slicing, @Nullable Rgb key, int keyTolerance) {}

    /** What a load came to. The stamps are those to watch from now on. */
    private record Outcome(
            @Nullable LoadedArtwork loaded, @Nullable Sheet sheet, String problem, Map<Path, FileStamp> stamps) {}

    private final Jobs jobs;
    private final Runnable changed;
    private SheetEntry entry;
    private @Nullable LoadedArtwork loaded;
    private @Nullable Sheet sheet;
    private @Nullable Cut attempted;
    private boolean mustRead;
    private boolean busy;
    private String readProblem = "";
    private String cutProblem = "";
    private String notice = "";

    /** Written on the JavaFX thread, and read by the watcher. */
    private volatile Map<Path, FileStamp> watched = Map.of();
    /** The watcher's own. */
    private Map<Path, FileStamp> lastSeen = Map.of();

    SheetSlot(SheetEntry entry, @Nullable LoadedArtwork loaded, Jobs jobs, Runnable changed) {
        this.entry = entry;
        this.loaded = loaded;
        this.jobs = jobs;
        this.changed = changed;
        mustRead = loaded == null;
        watched = loaded == null ? Map.of() : loaded.stamps();
    }

    Path file() {
        return entry.file();
    }

    Optional<OpenSheet> open() {
        return Optional.ofNullable(sheet).map(cut -> new OpenSheet(entry, cut));
    }

    Optional<Artwork> artwork() {
        return Optional.ofNullable(loaded).map(LoadedArtwork::artwork);
    }

    boolean isBusy() {
        return busy;
    }

    String problem() {
        return readProblem.isEmpty() ? cutProblem : readProblem;
    }

    String notice() {
        return notice;
    }

    void follow(SheetEntry current) {
        entry = current;
        Cut cut = new Cut(entry.slicing(), entry.key(), entry.keyTolerance());
        if (busy || (!mustRead && cut.equals(attempted))) {
            return;
        }
        boolean reads = mustRead || loaded == null;
        LoadedArtwork kept = reads ? null : loaded;
        Map<Path, FileStamp> known = watched;
        busy = true;
        mustRead = false;
        attempted = cut;
        jobs.start(
                "Reading " + FileNames.of(current.file()),
                progress -> load(current, kept, known, progress),
                outcome -> finish(outcome, reads),
                failure -> {
                    String problem = failure instanceof CancellationException
                            ? "reading was cancelled."
                            : "it could not be read.";
                    finish(new Outcome(null, null, current.file() + ": " + problem, known), true);
                    jobs.fail(failure);
                });
    }

    void reload() {
        mustRead = true;
        follow(entry);
    }

    /** Called by the watcher. True once the files have changed and then stood still since the previous call. */
    boolean hasFinishedChanging() {
        Map<Path, FileStamp> expected = watched;
        Map<Path, FileStamp> now = LoadedArtwork.stampsOf(expected.keySet());
        boolean settled = !now.equals(expected) && now.equals(lastSeen);
        lastSeen = now;
        if (settled) {
            watched = now;
        }
        return settled;
    }

    private static Outcome load(
            SheetEntry entry, @Nullable LoadedArtwork kept, Map<Path, FileStamp> known, Progress progress) {
        LoadedArtwork read = kept;
        if (read == null) {
            // If the read fails, the folder is watched too, since the missing piece may be a file not yet known.
            Set<Path> suspects = new HashSet<>(known.keySet());
            suspects.addAll(List.of(entry.file(), entry.file().resolveSibling("")));
            Map<Path, FileStamp> before = LoadedArtwork.stampsOf(suspects);
            try {
                read = LoadedArtwork.read(entry, known.keySet(), progress);
            } catch (Failure failure) {
                return new Outcome(null, null, failure.getMessage(), before);
            }
        }
        try {
            return new Outcome(read, read.cut(entry).sheet(), "", read.stamps());
        } catch (Failure failure) {
            return new Outcome(read, null, failure.getMessage(), read.stamps());
        }
    }

    private void finish(Outcome outcome, boolean wasRead) {
        busy = false;
        if (wasRead) {
            watched = outcome.stamps;
            readProblem = outcome.loaded == null ? outcome.problem : "";
        }
        if (outcome.loaded != null) {
            noteFrameCount(outcome.loaded.artwork());
            loaded = outcome.loaded;
            cutProblem = outcome.problem;
        }
        sheet = outcome.sheet == null ? sheet : outcome.sheet;
        follow(entry);
        changed.run();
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
