package org.tintsmith.export.build;

import com.google.common.base.Throwables;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;

/** Finds, in the background, the recorded files that are missing or no longer as they were written. */
final class AlteredFiles {
    private final Set<String> names = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> search;
    private volatile boolean stopped;

    AlteredFiles(OutputRecord last, BuildRecord record, Progress progress) {
        search = CompletableFuture.runAsync(
                () -> Parallel.forEach(
                        List.copyOf(last.files().entrySet()),
                        (file, checkpoint) -> {
                            if (!stopped
                                    && !holds(
                                            record.resolve(file.getKey()),
                                            file.getValue().digest())) {
                                names.add(file.getKey());
                            }
                        },
                        progress),
                work -> new Thread(work, "tintsmith-altered-files").start());
    }

    /** Waits for the search, and throws what it threw. */
    Set<String> names() {
        try {
            search.join();
        } catch (CompletionException failed) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(failed.getCause()));
            throw failed;
        }
        return names;
    }

    /** Returns once no file is being read. */
    void stop() {
        stopped = true;
        search.exceptionally(failure -> null).join();
    }

    private static boolean holds(Path file, String digest) {
        return !digest.equals(Digests.NONE) && digest.equals(FileDigests.of(file));
    }
}
