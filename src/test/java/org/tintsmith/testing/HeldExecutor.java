package org.tintsmith.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** Runs work at once until it is told to hold. A test then releases what is held, in any order. */
public final class HeldExecutor implements Executor {
    private final List<Runnable> held = new ArrayList<>();
    private boolean holding;

    @Override
    public void execute(Runnable work) {
        if (holding) {
            held.add(work);
        } else {
            work.run();
        }
    }

    public void hold() {
        holding = true;
    }

    public int waiting() {
        return held.size();
    }

    /** Runs one piece of work. What that starts is held too. */
    public void release(int index) {
        held.remove(index).run();
    }

    /** Runs all that is held, the newest first, and stops holding. */
    public void releaseBackward() {
        while (!held.isEmpty()) {
            release(held.size() - 1);
        }
        holding = false;
    }
}
