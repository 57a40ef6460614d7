package org.tintsmith.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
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

    void warn(Path file, String warning) {
        warn(file + ": " + warning);
    }

    /** Prints a line every two seconds while files are being made. */
    Progress progress() {
        AtomicLong lastShown = new AtomicLong(System.nanoTime());
        return new Progress() {
            @Override
            public void waitingFor(String what) {
                err.println("waiting for " + what);
            }

            @Override
            public void advance(long done, long total) {
                long last = lastShown.get();
                if (total == 0) {
                    lastShown.set(System.nanoTime());
                } else if (done < total
                        && System.nanoTime() - last > PROGRESS_NANOS
                        && lastShown.compareAndSet(last, System.nanoTime())) {
                    err.println(done + " of " + Words.count(total, "file"));
                }
            }
        };
    }
}
