package org.tintsmith.ui;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Workers;
import org.tintsmith.ui.storage.Home;

/** Tells the user of failures. What nobody expected is logged too, and the editor goes on, so the work can be saved. */
final class ErrorReporter {
    private final Home home;
    private final Prompts prompts;
    private final Workers workers;
    /** A fault in painting comes again at every frame, and is worth one message. */
    private final Map<String, Long> lastTold = new ConcurrentHashMap<>();

    ErrorReporter(Home home, Prompts prompts, Workers workers) {
        this.home = home;
        this.prompts = prompts;
        this.workers = workers;
    }

    void report(Throwable fault) {
        if (fault instanceof Failure known) {
            workers.ui().execute(() -> prompts.tell("That did not work", known.getMessage()));
            return;
        }
        if (fault instanceof RejectedExecutionException || isRepeat(fault)) {
            return;
        }
        boolean memory = fault instanceof OutOfMemoryError;
        workers.run(
                workers.disk(),
                () -> home.log(fault),
                logged -> prompts.tell(
                        memory ? "Tintsmith ran out of memory" : "Something unexpected went wrong",
                        "Your work is still here, and can be saved."
                                + (memory ? " Removing a large sheet frees memory." : "") + "\n\n" + fault
                                + (logged ? "\n\nThe details are in " + home.log() : "")),
                unlogged -> prompts.tell("Something unexpected went wrong", fault.toString()));
    }

    private boolean isRepeat(Throwable fault) {
        long now = System.nanoTime();
        Long before = lastTold.put(
                fault.getClass().getName()
                        + Arrays.stream(fault.getStackTrace()).findFirst(),
                now);
        return before != null && now - before < TimeUnit.SECONDS.toNanos(10);
    }
}
