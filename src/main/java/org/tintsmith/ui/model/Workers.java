package org.tintsmith.ui.model;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Where work runs. Tests pass executors that run inline.
 *
 * @param disk one thread, so that writes keep their order
 */
public record Workers(Executor background, Executor disk, Executor ui) {
    public static final Workers INLINE = new Workers(Runnable::run, Runnable::run, Runnable::run);

    /** Runs {@code work} on {@code executor}, and then one of the two callbacks on the JavaFX thread. */
    public <T> void run(Executor executor, Supplier<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        executor.execute(() -> {
            T result;
            try {
                result = work.get();
            } catch (RuntimeException | Error failure) {
                ui.execute(() -> failed.accept(failure));
                return;
            }
            ui.execute(() -> done.accept(result));
        });
    }
}
