package org.tintsmith.ui.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says when a sheet's files are worth a look. A few are looked at every time. Many are looked at when the system tells
 * of a change, and now and then besides, since it misses changes on network drives. One thread uses it.
 */
final class FileWatch {
    /** On average, no more files than this are looked at in a turn. */
    private static final int FILES_PER_TURN = 40;

    private final Map<Path, WatchKey> keys = new HashMap<>();
    private @Nullable WatchService service;
    private List<Set<Path>> followed = List.of();
    private long turn;
    private boolean heard;

    /** Starts a turn, with the files of each sheet. */
    void nextTurn(List<Set<Path>> sheets) {
        turn++;
        heard = !sheets.equals(followed);
        followed = sheets;
        if (heard) {
            follow(sheets.stream()
                    .filter(files -> files.size() > FILES_PER_TURN)
                    .flatMap(Set::stream)
                    .map(file -> Files.isDirectory(file)
                            ? file
                            : file.toAbsolutePath().resolveSibling(""))
                    .collect(Collectors.toSet()));
        }
        WatchService watching = service;
        if (watching != null) {
            for (WatchKey key = watching.poll(); key != null; key = watching.poll()) {
                heard |= !key.pollEvents().isEmpty();
                key.reset();
            }
        }
    }

    boolean isDue(int files) {
        return heard || turn % (files / FILES_PER_TURN + 1) == 0;
    }

    private void follow(Set<Path> folders) {
        keys.entrySet().stream()
                .filter(entry -> !folders.contains(entry.getKey()))
                .forEach(entry -> entry.getValue().cancel());
        keys.values().removeIf(key -> !key.isValid());
        for (Path folder : folders) {
            try {
                if (service == null) {
                    service = folder.getFileSystem().newWatchService();
                }
                keys.put(
                        folder,
                        folder.register(
                                service,
                                StandardWatchEventKinds.ENTRY_CREATE,
                                StandardWatchEventKinds.ENTRY_DELETE,
                                StandardWatchEventKinds.ENTRY_MODIFY));
            } catch (IOException ignored) {
                // The slow look covers a folder that the system will not watch.
            }
        }
    }
}
