package org.tintsmith.ui.canvas;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A press that becomes a drag only once the pointer has clearly moved. Otherwise its release is a click. */
public final class DragOrClick implements Drag {
    private static final double SLACK_POINTS = 3;

    private final Pointer from;
    private final Supplier<Drag> start;
    private final Runnable click;
    private @Nullable Drag drag;

    public DragOrClick(Pointer from, Supplier<Drag> start, Runnable click) {
        this.from = from;
        this.start = start;
        this.click = click;
    }

    @Override
    public void moveTo(Pointer pointer) {
        if (drag == null && pointer.pixel().distanceTo(from.pixel()) > SLACK_POINTS * from.scale()) {
            drag = start.get();
        }
        if (drag != null) {
            drag.moveTo(pointer);
        }
    }

    @Override
    public void end() {
        if (drag == null) {
            click.run();
        } else {
            drag.end();
        }
    }
}
