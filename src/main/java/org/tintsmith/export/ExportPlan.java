package org.tintsmith.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** The files that an export will write, and what it has to say about them. */
public final class ExportPlan {
    /** Makes a file's bytes when its turn comes. It calls {@code checkpoint} often, so that it can be cancelled. */
    interface Maker {
        AtomicFile.Content content(Runnable checkpoint);
    }

    private final List<Path> inputs;
    private final Map<Path, Maker> files = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> report = new ArrayList<>();

    /** No file of {@code inputs} will be written over. */
    public ExportPlan(List<Path> inputs) {
        this.inputs = inputs;
    }

    void addLazily(Path file, Maker maker) {
        files.put(file, maker);
    }

    public void add(Path file, AtomicFile.Content content) {
        files.put(file, checkpoint -> content);
    }

    public void addText(Path file, String text) {
        add(file, AtomicFile.Content.of(text));
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    void report(String line) {
        report.add(line);
    }

    public List<Path> files() {
        return List.copyOf(files.keySet());
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** For an engine, a line for each preset that says how faithful it is. */
    public List<String> report() {
        return List.copyOf(report);
    }

    /** Writes on all cores, after making sure that no input is in the way. Each file is whole or absent. */
    public void write(Progress progress) {
        refuseInputs();
        Queue<Map.Entry<Path, Maker>> waiting = new ConcurrentLinkedQueue<>(files.entrySet());
        AtomicInteger done = new AtomicInteger();
        AtomicReference<@Nullable RuntimeException> firstFailure = new AtomicReference<>();
        Runnable checkpoint = () -> progress.advance(done.get(), files.size());
        Runnable worker = () -> {
            try {
                for (Map.Entry<Path, Maker> next = waiting.poll(); next != null; next = waiting.poll()) {
                    checkpoint.run();
                    AtomicFile.write(next.getKey(), next.getValue().content(checkpoint));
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

    private void refuseInputs() {
        Set<Path> guarded = inputs.stream().flatMap(ExportPlan::realPath).collect(Collectors.toSet());
        for (Path file : files.keySet()) {
            if (realPath(file).anyMatch(guarded::contains)) {
                throw new Failure(
                        file, "is artwork or another input, and is never written over. Choose another place.");
            }
        }
    }

    private static Stream<Path> realPath(Path file) {
        try {
            return Stream.of(file.toRealPath());
        } catch (IOException absent) {
            // Once missing folders are made, "new/../art.png" is the artwork itself.
            Path plain = file.toAbsolutePath().normalize();
            return plain.equals(file.toAbsolutePath()) ? Stream.empty() : realPath(plain);
        }
    }
}
