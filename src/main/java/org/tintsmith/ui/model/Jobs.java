package org.tintsmith.ui.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.tintsmith.support.Progress;

/** Work that the user can see and cancel, and the place where every failure is announced. */
public final class Jobs {
    /** One piece of work in progress. */
    public static final class Job implements Progress {
        private final String title;
        private volatile double fraction = -1;
        private volatile boolean cancelled;

        private Job(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        /** From 0 to 1, or negative if it is not known. */
        public double fraction() {
            return fraction;
        }

        public void cancel() {
            cancelled = true;
        }

        @Override
        public void advance(long done, long total) {
            if (cancelled) {
                throw new CancellationException();
            }
            fraction = total == 0 ? -1 : (double) done / total;
        }
    }

    private final Workers workers;
    private final Consumer<Throwable> failures;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final StringProperty notice = new SimpleStringProperty("");

    /** {@code failures} tells the user. It is called on the JavaFX thread. */
    public Jobs(Workers workers, Consumer<Throwable> failures) {
        this.workers = workers;
        this.failures = failures;
    }

    public Workers workers() {
        return workers;
    }

    public ObservableList<Job> running() {
        return running;
    }

    /** A passing remark for the status bar. */
    public StringProperty notice() {
        return notice;
    }

    public void fail(Throwable failure) {
        if (failure instanceof CancellationException) {
            notice.set("Cancelled.");
        } else {
            failures.accept(failure);
        }
    }

    public <T> void start(String title, Function<Progress, T> work, Consumer<T> done) {
        start(title, work, done, this::fail);
    }

    public <T> void start(String title, Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        start(workers.background(), title, work, done, failed);
    }

    /** For writes that must keep their order. */
    public <T> void startOnDisk(String title, Supplier<T> work, Consumer<T> done) {
        start(workers.disk(), title, progress -> work.get(), done, this::fail);
    }

    private <T> void start(
            Executor executor, String title, Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Job job = new Job(title);
        running.add(job);
        workers.run(
                executor,
                () -> work.apply(job),
                result -> {
                    running.remove(job);
                    done.accept(result);
                },
                failure -> {
                    running.remove(job);
                    failed.accept(failure);
                });
    }
}
