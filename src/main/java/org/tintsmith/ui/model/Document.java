package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import org.tintsmith.project.History;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.support.Failure;

/**
 * The open project, its undo history, and how it stands to its file. Edits take effect in the order in which they were
 * asked for: while one is worked out in the background, later ones wait. So an edit must take what it needs from the
 * project that it is given, and reach a chosen item through {@link #withItem}.
 */
public final class Document {
    /** A project's file, and its {@link ProjectFile#fingerprint} when this editor last read or wrote it. */
    public record Origin(Path file, String fingerprint) {}

    /** A link in the chain of the project's states. Only waiting edits keep the older links alive. */
    private static final class Revision {
        final Project project;

        @Nullable
        Revision next;

        Revision(Project project) {
            this.project = project;
        }
    }

    private final Consumer<Throwable> refusals;
    private final Signal changed = new Signal();
    private final Signal replaced = new Signal();
    private final Signal written = new Signal();
    private History history = new History(Project.EMPTY);
    private @Nullable Project saved = history.current();
    /** The project as it was last read or written. */
    private Project stored = history.current();
    /** The saved project after the relinks since, as long as they found it unedited. */
    private @Nullable Project unedited = saved;

    private Optional<Origin> origin = Optional.empty();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final Deque<Runnable> waitingForIdle = new ArrayDeque<>();
    private Revision latest = new Revision(history.current());
    private boolean locked;

    /** {@code refusals} tells the user why an edit was not made. */
    Document(Consumer<Throwable> refusals) {
        this.refusals = refusals;
    }

    public Project project() {
        return history.current();
    }

    /** Fires after an edit, an undo, a save, or another project being opened. */
    public Observable changed() {
        return changed;
    }

    /** Fires when another project has been opened, just before {@link #changed()}. */
    public Observable replaced() {
        return replaced;
    }

    /** Fires when the project has been saved. */
    public Observable written() {
        return written;
    }

    public Optional<Origin> origin() {
        return origin;
    }

    public boolean isModified() {
        return locked || !hasSettingsOf(saved);
    }

    /** Whether the artist has changed anything. What only followed the art would do so again after a reload. */
    boolean isEdited() {
        return isModified() && (locked || !hasSettingsOf(unedited));
    }

    Project stored() {
        return stored;
    }

    public Optional<String> undoLabel() {
        return history.undoLabel();
    }

    public Optional<String> redoLabel() {
        return history.redoLabel();
    }

    /** Replaces the project. One that {@code isSaved} can be dropped without a question. */
    public void open(Project opened, Optional<Origin> from, boolean isSaved) {
        history = new History(opened);
        latest = new Revision(opened);
        setStored(opened, isSaved);
        origin = from;
        waiting.clear();
        waitingForIdle.clear();
        locked = false;

        replaced.fire();
        changed.fire();
    }

    /** Takes the project as its file now is, in place of an unmodified one. The window keeps its place. */
    public void reload(Project read, Origin from) {
        setStored(read, true);
        origin = Optional.of(from);
        change(() -> history = new History(read));
        written.fire();
    }

    public void markSaved(Project project, Origin at) {
        history.keepGuessedGrips(project);
        setStored(project, true);
        origin = Optional.of(at);
        history.endGesture();
        changed.fire();
        written.fire();
    }

    /** One undo step. If {@code change} throws a {@link Failure}, the user is told and nothing changes. */
    public void edit(String label, UnaryOperator<Project> change) {
        edit(label, change, () -> {});
    }

    /** {@code done} runs straight after the edit, unless that is refused. */
    public void edit(String label, UnaryOperator<Project> change, Runnable done) {
        apply(change, next -> history.record(label, next), done);
    }

    /** A part of a drag or a run of key presses, all of which make one undo step. */
    public void adjust(String label, UnaryOperator<Project> change) {
        adjust(label, change, () -> {});
    }

    public void adjust(String label, UnaryOperator<Project> change, Runnable done) {
        apply(change, next -> history.recordInGesture(label, next), done);
    }

    /**
     * As {@link #afterEdits}, for an action on an item of the project as it is now. The action is given the name or the
     * place that the item has by then, and is skipped if the item has gone. An edit that it makes takes effect at once.
     */
    public <T> void withItem(T item, Tracker<T> tracker, Consumer<T> action) {
        Revision asked = latest;
        afterEdits(() -> {
            Optional<T> found = Optional.of(item);
            for (Revision at = asked; at.next != null && found.isPresent(); at = at.next) {
                found = tracker.follow(found.get(), at.project, at.next.project);
            }
            found.ifPresent(action);
        });
    }

    public void endGesture() {
        afterEdits(() -> history.endGesture());
    }

    public void undo() {
        change(() -> history.undo());
    }

    public void redo() {
        change(() -> history.redo());
    }

    /** Runs {@code action} once the edits asked for so far have taken effect, which is usually now. */
    public void afterEdits(Runnable action) {
        if (locked) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    /** Runs {@code action} once no edit is under way or waiting, so that none holds a sprite that it moves. */
    void whenIdle(Runnable action) {
        if (locked || !waiting.isEmpty()) {
            waitingForIdle.add(action);
        } else {
            action.run();
        }
    }

    /** Every version in the undo history, the current one first. */
    List<Project> versions() {
        return history.versions();
    }

    /** Replaces the {@link #versions()} with no undo step, {@link #whenIdle}. Unless it {@code needsSaving}, a saved project still counts as saved. */
    void rewrite(List<Project> versions, boolean needsSaving) {
        change(() -> {
            boolean wasSaved = !isModified();
            boolean wasEdited = isEdited();
            history.rewrite(versions);
            unedited = wasEdited ? unedited : project();
            if (wasSaved && !needsSaving) {
                saved = project();
            } else if (wasSaved && !isModified()) {
                saved = null;
            }
        });
    }

    /** Makes edits wait, until {@link #unlock} or until another project is opened. */
    void lock() {
        locked = true;
    }

    /** Runs {@code first}, and then what has waited. One that throws does not strand the others. */
    void unlock(Runnable first) {
        locked = false;
        waiting.addFirst(first);
        runWaiting();
    }

    private void setStored(Project project, boolean isSaved) {
        stored = project;
        saved = isSaved ? project : null;
        unedited = saved;
    }

    private boolean hasSettingsOf(@Nullable Project other) {
        return other != null && History.haveSameSettings(project(), other);
    }

    private void runWaiting() {
        while (!locked && !(waiting.isEmpty() && waitingForIdle.isEmpty())) {
            try {
                (waiting.isEmpty() ? waitingForIdle : waiting).remove().run();
            } catch (RuntimeException failure) {
                runWaiting();
                throw failure;
            }
        }
    }

    private void apply(UnaryOperator<Project> change, Consumer<Project> record, Runnable done) {
        afterEdits(() -> {
            Project next;
            try {
                next = change.apply(project());
            } catch (Failure refused) {
                refusals.accept(refused);
                return;
            }
            change(() -> record.accept(next));
            done.run();
        });
    }

    private void change(Runnable step) {
        afterEdits(() -> {
            step.run();
            Revision next = new Revision(project());
            latest.next = next;
            latest = next;
            changed.fire();
        });
    }
}
