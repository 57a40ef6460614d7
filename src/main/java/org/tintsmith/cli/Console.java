package org.tintsmith.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.export.Builder;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import org.tintsmith.workspace.Workspace;

/** Results go to standard output; errors, warnings and progress to standard error. */
record Console(PrintWriter out, PrintWriter err) implements Workspace.Listener {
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

    @Override
    public void warn(Path file, String warning) {
        warn(file + ": " + warning);
    }

    @Override
    public void guessed(Path file, GridGuess guess) {
        err.println(file + ": guessed " + guess.describe());
    }

    void run(ExportJob job) {
        ExportPlan plan = Builder.build(job, progress());
        plan.warnings().forEach(this::warn);
        plan.report().forEach(out::println);
        err.println("wrote " + Words.count(plan.files().size(), "file") + " to " + job.out());
    }

    /** Prints a line every two seconds while files are being made. */
    Progress progress() {
        AtomicLong lastShown = new AtomicLong(System.nanoTime());
        return (done, total) -> {
            long last = lastShown.get();
            if (total == 0) {
                lastShown.set(System.nanoTime());
            } else if (done < total
                    && System.nanoTime() - last > PROGRESS_NANOS
                    && lastShown.compareAndSet(last, System.nanoTime())) {
                err.println(done + " of " + Words.count(total, "file"));
            }
        };
    }
}
