package org.tintsmith.ui.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;

/**
 * Work that the user can see and cancel, and the place where every failure is announced. A job belongs to the project
 * that was open when it started: its result never reaches another.
 */
public final class Jobs {
    private enum Kind {
        READING,
        WRITING,
        IN_ORDER_ON_DISK
    }

    /** One piece of work in progress. */
    public static final class Job implements Progress {
        private final String title;
        private final Kind kind;
        private volatile double fraction = -1;
        private volatile String awaited = "";
        private volatile boolean cancelled;
        private boolean orphaned;

        private Job(String title, Kind kind) {
            this.title = title;
            this.kind = kind;
        }

        /** While the work stands still, it says what for. */
        public String title() {
            String what = awaited;
            return what.isEmpty() ? title : "Waiting for " + what;
        }

        @Override
        public void waitingFor(String what) {
            awaited = what;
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
            if (total > 0) {
                awaited = "";
            }
        }
    }

    private final Document document;
    private final Workers workers;
    private final Consumer<Throwable> failures;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final StringProperty notice = new SimpleStringProperty("");

    /** {@code failures} tells the user. It is called on the JavaFX thread. */
    Jobs(Document document, Workers workers, Consumer<Throwable> failures) {
        this.document = document;
        this.workers = workers;
        this.failures = failures;
        Signal.onChange(this::orphanAll, document.replaced());
    }

    public Workers workers() {
        return workers;
    }

    public ObservableList<Job> running() {
        return running;
    }

    /** Whether work from {@link #startWriting} is under way. */
    public boolean isWriting() {
        return running.stream().anyMatch(job -> job.kind == Kind.WRITING);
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

    public <T> Job start(String title, Function<Progress, T> work, Consumer<T> done) {
        return start(title, work, done, this::fail);
    }

    /** A job that is cancelled fails, however far it got. One whose project is closed ends in silence. */
    public <T> Job start(String title, Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Job job = new Job(title, Kind.READING);
        Consumer<Throwable> ended = failure -> {
            if (!job.orphaned) {
                failed.accept(failure);
            }
        };
        run(
                job,
                workers.background(),
                work,
                result -> {
                    if (job.cancelled) {
                        ended.accept(new CancellationException());
                    } else {
                        done.accept(result);
                    }
                },
                ended);
        return job;
    }

    /** One undo step that is worked out in the background. Edits that are asked for meanwhile wait for it. */
    public void edit(String label, BiFunction<Project, Progress, Project> work) {
        startInTurn(label, work, after -> document.edit(label, project -> after));
    }

    /** As {@link #edit}, for a part of a gesture. */
    public void adjust(String label, BiFunction<Project, Progress, Project> work) {
        startInTurn(label, work, after -> document.adjust(label, project -> after));
    }

    /**
     * Work whose result leads to an edit. It starts after the edits asked for so far, and later ones wait until
     * {@code done} has run, so the project that {@code work} is given is still the current one then.
     */
    public <T> void startInTurn(String title, BiFunction<Project, Progress, T> work, Consumer<T> done) {
        document.afterEdits(() -> {
            Project before = document.project();
            document.lock();
            start(
                    title,
                    progress -> work.apply(before, progress),
                    result -> document.unlock(() -> done.accept(result)),
                    failure -> document.unlock(() -> fail(failure)));
        });
    }

    /**
     * Writes files, and goes on if another project is opened. Once the files are in place it is too late to cancel, so
     * {@code done} is always told. It must not edit the project.
     */
    public <T> void startWriting(String title, Function<Progress, T> work, Consumer<T> done) {
        startWriting(title, work, done, this::fail);
    }

    public <T> void startWriting(
            String title, Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        run(new Job(title, Kind.WRITING), workers.background(), work, done, failed);
    }

    /** For short reads and writes that must keep their order. They run to their end, and a failure is always told. */
    public <T> void startOnDisk(String title, Supplier<T> work, Consumer<T> done) {
        Job job = new Job(title, Kind.IN_ORDER_ON_DISK);
        run(
                job,
                workers.disk(),
                progress -> work.get(),
                result -> {
                    if (!job.orphaned) {
                        done.accept(result);
                    }
                },
                this::fail);
    }

    private <T> void run(
            Job job, Executor executor, Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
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

    private void orphanAll() {
        for (Job job : running) {
            job.orphaned = true;
            if (job.kind == Kind.READING) {
                job.cancel();
            }
        }
    }
}
