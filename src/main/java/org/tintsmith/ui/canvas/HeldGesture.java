package org.tintsmith.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.ui.model.Pages;
import org.tintsmith.ui.model.Signal;

/** Holds a press, and its drag and release, until the pixels that it needs have been decoded in the background. */
final class HeldGesture {
    private final Pages pages;
    private final List<Runnable> waiting = new ArrayList<>();
    private Runnable readPixels = () -> {};

    HeldGesture(Pages pages) {
        this.pages = pages;
        Signal.onChange(this::resume, pages.arrived());
    }

    /** {@code needs} reads the pixels and changes nothing. A gesture that still waits is dropped. */
    void start(Runnable needs, Runnable press) {
        drop();
        readPixels = needs;
        waiting.add(press);
        resume();
    }

    void follow(Runnable step) {
        if (waiting.isEmpty()) {
            step.run();
        } else {
            waiting.add(step);
        }
    }

    /** Forgets a gesture that waits, since something else may lie under the pointer now. */
    void drop() {
        waiting.clear();
    }

    private void resume() {
        if (!waiting.isEmpty() && pages.attempt(readPixels)) {
            List<Runnable> steps = List.copyOf(waiting);
            waiting.clear();
            steps.forEach(Runnable::run);
        }
    }
}
