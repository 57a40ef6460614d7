package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import org.tintsmith.project.History;
import org.tintsmith.project.Project;

/**
 * The open project, its undo history, and how it stands to its file. Edits take effect in the order in which they were
 * asked for: while one is worked out in the background, later ones wait.
 */
public final class Document {
    /** A project's file, and its {@link ProjectFile#fingerprint} when this editor last read or wrote it. */
    public record Origin(Path file, String fingerprint) {}

    private final Signal changed = new Signal();
    private final Signal replaced = new Signal();
    private final Signal written = new Signal();
    private History history = new History(Project.starter());
    private @Nullable Project saved = history.current();
    private Optional<Origin> origin = Optional.empty();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private boolean locked;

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
        return locked || !project().equals(saved);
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
        saved = isSaved ? opened : null;
        origin = from;
        waiting.clear();
        locked = false;

        replaced.fire();
        changed.fire();
    }

    public void markSaved(Project project, Origin at) {
        saved = project;
        origin = Optional.of(at);
        history.endGesture();
        changed.fire();
        written.fire();
    }

    /** One undo step. */
    public void edit(String label, UnaryOperator<Project> change) {
        change(() -> history.record(label, change.apply(project())));
    }

    /** A part of a drag or a run of key presses, all of which make one undo step. */
    public void adjust(String label, UnaryOperator<Project> change) {
        change(() -> history.recordInGesture(label, change.apply(project())));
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

    private void runWaiting() {
        while (!locked && !waiting.isEmpty()) {
            try {
                waiting.remove().run();
            } catch (RuntimeException failure) {
                runWaiting();
                throw failure;
            }
        }
    }

    private void change(Runnable step) {
        afterEdits(() -> {
            step.run();
            changed.fire();
        });
    }
}
