package org.tintsmith.detect.preset;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.tintsmith.support.Progress;

/** Works through pictures on a few threads: few, since each holds a whole picture. */
public final class Parallel {
    private static final int MAX_THREADS = 4;

    private Parallel() {}

    /** The results, in the order of the items. The progress counts them. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work, Progress progress) {
        ExecutorService threads = Executors.newFixedThreadPool(
                Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
        try {
            List<CompletableFuture<R>> pending = items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
                    .toList();
            List<R> results = new ArrayList<>();
            for (CompletableFuture<R> next : pending) {
                progress.advance(results.size(), items.size());
                results.add(next.join());
            }
            return results;
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        } finally {
            threads.shutdownNow();
        }
    }
}
