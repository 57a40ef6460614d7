package org.tintsmith.workspace;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The system's reports of changes in folders. They only hurry the {@link FileWatcher}, so a failure here is harmless. */
final class FolderEvents {
    private Set<WatchKey> keys = Set.of();
    private @Nullable WatchService service;
    private @Nullable WatchKey awaited;

    /** Listens to these folders, and no longer to any other. */
    void follow(Set<Path> folders) {
        Set<WatchKey> wanted = new HashSet<>();
        for (Path folder : folders) {
            try {
                if (service == null) {
                    service = folder.getFileSystem().newWatchService();
                }
                wanted.add(folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY));
            } catch (IOException ignored) {
                // Polling covers a folder that is missing, or that the system will not watch.
            }
        }
        keys.stream().filter(key -> !wanted.contains(key)).forEach(WatchKey::cancel);
        keys = wanted;
    }

    /** Sleeps this long, or until something is reported. */
    void await(long millis) throws InterruptedException {
        if (service == null) {
            Thread.sleep(millis);
        } else if (awaited == null) {
            awaited = service.poll(millis, TimeUnit.MILLISECONDS);
        }
    }

    /** Hands over each path that was reported since the last call. Returns false if the system dropped some reports. */
    boolean drain(Consumer<Path> reported) {
        WatchService open = service;
        if (open == null) {
            return true;
        }
        boolean complete = true;
        WatchKey first = awaited == null ? open.poll() : awaited;
        awaited = null;
        for (WatchKey key = first; key != null; key = open.poll()) {
            for (WatchEvent<?> event : key.pollEvents()) {
                if (key.watchable() instanceof Path folder && event.context() instanceof Path name) {
                    reported.accept(folder.resolve(name));
                    if (!event.kind().equals(ENTRY_MODIFY)) {
                        reported.accept(folder);
                    }
                } else {
                    complete = false;
                }
            }
            key.reset();
        }
        return complete;
    }

    void close() {
        try {
            if (service != null) {
                service.close();
            }
        } catch (IOException ignored) {
            // The service ends with the process in any case.
        }
    }
}
