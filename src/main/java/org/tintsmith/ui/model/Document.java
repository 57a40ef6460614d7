package org.tintsmith.ui.model;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import org.tintsmith.project.History;
import org.tintsmith.project.Project;

/** The open project, its undo history, and how it stands to its file. */
public final class Document {
    /** A project's file, and its {@link ProjectFile#fingerprint} when this editor last read or wrote it. */
    public record Origin(Path file, String fingerprint) {}

    private final Signal changed = new Signal();
    private final Signal replaced = new Signal();
    private History history = new History(Project.starter());
    private @Nullable Project saved = history.current();
    private Optional<Origin> origin = Optional.empty();
    private int generation;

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

    /** Counts the projects opened, so that a late result is not applied to the wrong one. */
    public int generation() {
        return generation;
    }

    public Optional<Origin> origin() {
        return origin;
    }

    public boolean isModified() {
        return !project().equals(saved);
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
        generation++;

        replaced.fire();
        changed.fire();
    }

    public void markSaved(Project written, Origin at) {
        saved = written;
        origin = Optional.of(at);
        history.endGesture();
        changed.fire();
    }

    /** One undo step. */
    public void edit(String label, UnaryOperator<Project> change) {
        history.record(label, change.apply(project()));
        changed.fire();
    }

    /** A part of a drag or a run of key presses, all of which make one undo step. */
    public void adjust(String label, UnaryOperator<Project> change) {
        history.recordInGesture(label, change.apply(project()));
        changed.fire();
    }

    public void endGesture() {
        history.endGesture();
    }

    public void undo() {
        history.undo();
        changed.fire();
    }

    public void redo() {
        history.redo();
        changed.fire();
    }
}
