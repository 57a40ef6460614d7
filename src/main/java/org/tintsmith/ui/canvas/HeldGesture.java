package org.tintsmith.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.ui.model.Pages;
import org.tintsmith.ui.model.Signal;

/** Holds a press of the pointer or of a key, and what follows it, until the pixels that it needs have been decoded in the background. */
public final class HeldGesture {
    private final Pages pages;
    private final List<Runnable> waiting = new ArrayList<>();
    private Runnable readPixels = () -> {};

    public HeldGesture(Pages pages) {
        this.pages = pages;
        Signal.onChange(this::resume, pages.arrived());
    }

    /** {@code needs} reads the pixels and changes nothing. A gesture that still waits is dropped. */
    public void start(Runnable needs, Runnable press) {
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
