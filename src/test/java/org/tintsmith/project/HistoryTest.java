package org.tintsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.testing.Projects;

class HistoryTest {
    private final Project start = Projects.withEffects();
    private final History history = new History(start);

    @Test
    void aWholeGestureIsOneStep() {
        history.recordInGesture("Drag", named("a"));
        history.recordInGesture("Drag", named("b"));
        history.endGesture();
        history.recordInGesture("Drag", named("c"));

        history.undo();
        assertThat(history.current()).isEqualTo(named("b"));
        history.undo();
        assertThat(history.current()).isEqualTo(start);
        assertThat(history.redoLabel()).contains("Drag");
    }

    @Test
    void aGestureThatEndsWhereItBeganLeavesNoStep() {
        history.recordInGesture("Drag", named("a"));
        history.recordInGesture("Drag", start);
        assertThat(history.undoLabel()).isEmpty();
    }

    @Test
    void onlyARealEditDropsWhatWasUndone() {
        history.record("Rename", named("a"));
        history.undo();
        history.record("Nothing", start);
        assertThat(history.redoLabel()).contains("Rename");
        history.record("Rename", named("b"));
        assertThat(history.redoLabel()).isEmpty();
    }

    private Project named(String name) {
        return PresetEdits.rename(start, 0, name);
    }
}
