package org.tintsmith.support;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs work on several cores. Long work gets threads of its own, and only drawing uses the common pool, so a frame
 * never waits behind an export.
 *
 * <p>Long work starts no more items after a failure. It returns or throws only when every thread has stopped, and it
 * throws the failure of the earliest item, as a plain loop would.
 */
public final class Parallel {
    private static final int MAX_PICTURES_AT_ONCE = 4;

    private static final int SPARE_WRITERS = 2;
    private static final Executor NEW_THREAD = work -> new Thread(work, "tintsmith-parallel").start();

    private Parallel() {}

    /**
     * Does long work on each item, on all cores. The progress counts the items.
     *
     * @param work is given an item, and a checkpoint to call often so that it can be cancelled
     */
    public static <T> void forEach(List<T> items, BiConsumer<T, Runnable> work, Progress progress) {
        run(items.size(), cores(), (index, checkpoint) -> work.accept(items.get(index), checkpoint), progress);
    }

    /** As {@link #forEach}, for work that ends by syncing a file. Spare threads use the cores while others wait for the disk. */
    public static <T> void forEachFile(List<T> items, BiConsumer<T, Runnable> work, Progress progress) {
        run(
                items.size(),
                cores() + SPARE_WRITERS,
                (index, checkpoint) -> work.accept(items.get(index), checkpoint),
                progress);
    }

    /** Returns the results of long work in the items' order. It uses few threads, as each may hold a whole picture. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work, Progress progress) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        run(
                items.size(),
                Math.min(cores(), MAX_PICTURES_AT_ONCE),
                (index, checkpoint) -> results.set(index, work.apply(items.get(index))),
                progress);
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }

    /** Does two pieces of long work at once. */
    public static void both(Runnable one, Runnable other) {
        forEach(List.of(one, other), (work, checkpoint) -> work.run(), Progress.NONE);
    }

    /** Draws the pieces of one frame, numbered from 0. Each must be brief, since they share the common pool. */
    public static void draw(int pieces, IntConsumer piece) {
        IntStream.range(0, pieces).parallel().forEach(piece);
    }

    private static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    private static void run(int count, int maxThreads, BiConsumer<Integer, Runnable> work, Progress progress) {
        AtomicInteger started = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        NavigableMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
        Runnable checkpoint = () -> progress.advance(done.get(), count);
        Runnable worker = () -> {
            for (int index = started.getAndIncrement(); index < count; index = started.getAndIncrement()) {
                try {
                    checkpoint.run();
                    work.accept(index, checkpoint);
                    done.incrementAndGet();
                } catch (RuntimeException | Error failure) {
                    started.set(count);
                    failures.put(index, failure);
                }
            }
        };
        int threads = Math.min(count, maxThreads);
        CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(worker, NEW_THREAD))
                        .limit(threads)
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        Map.Entry<Integer, Throwable> earliest = failures.firstEntry();
        if (earliest == null) {
            return;
        }
        if (earliest.getValue() instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) earliest.getValue();
    }
}
