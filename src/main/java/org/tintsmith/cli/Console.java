package org.tintsmith.cli;

import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Results go to standard output; errors, warnings and progress to standard error. */
record Console(PrintWriter out, PrintWriter err) {
    private static final long PROGRESS_NANOS = 2_000_000_000L;

    void print(String text) {
        out.print(text);
        out.flush();
    }

    void error(String message) {
        err.println("error: " + message);
    }

    void warn(String message) {
        err.println("warning: " + message);
    }

    /** Runs an export, with a line of progress every two seconds. */
    void run(ExportJob job) {
        ExportPlan plan = job.plan(Progress.NONE);
        AtomicLong lastShown = new AtomicLong(System.nanoTime());
        plan.write((done, total) -> {
            long last = lastShown.get();
            if (System.nanoTime() - last > PROGRESS_NANOS && lastShown.compareAndSet(last, System.nanoTime())) {
                err.println(done + " of " + Words.count(total, "file"));
            }
        });
        plan.warnings().forEach(this::warn);
        plan.report().forEach(out::println);
        err.println("wrote " + Words.count(plan.files().size(), "file") + " to " + job.out());
    }
}
