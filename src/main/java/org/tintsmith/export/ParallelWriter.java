package org.tintsmith.export;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.support.Progress;

/** Works through files on all cores. */
public final class ParallelWriter {
    private ParallelWriter() {}

    /**
     * Returns, or throws the first failure, only when every thread has stopped.
     *
     * @param work is given a file, and a checkpoint to call often so that it can be cancelled
     */
    public static <T> void forEach(List<T> files, BiConsumer<T, Runnable> work, Progress progress) {
        Queue<T> waiting = new ConcurrentLinkedQueue<>(files);
        AtomicInteger done = new AtomicInteger();
        AtomicReference<@Nullable RuntimeException> firstFailure = new AtomicReference<>();
        Runnable checkpoint = () -> progress.advance(done.get(), files.size());
        Runnable worker = () -> {
            try {
                for (T next = waiting.poll(); next != null; next = waiting.poll()) {
                    checkpoint.run();
                    work.accept(next, checkpoint);
                    done.incrementAndGet();
                }
            } catch (RuntimeException failure) {
                firstFailure.compareAndSet(null, failure);
            } finally {
                waiting.clear();
            }
        };
        // Threads of their own, since the compositor must find the common pool free.
        int cores = Runtime.getRuntime().availableProcessors();
        ExecutorService threads = Executors.newFixedThreadPool(cores);
        try {
            CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(worker, threads))
                            .limit(cores)
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException fatal) {
            throw fatal.getCause() instanceof Error error ? error : new AssertionError(fatal);
        } finally {
            threads.shutdown();
        }
        RuntimeException failure = firstFailure.get();
        if (failure != null) {
            throw failure;
        }
    }
}
