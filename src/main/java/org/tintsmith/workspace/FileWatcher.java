package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.workspace.FileSnapshot.State;

/**
 * Notices saves of a project and of its art, for the editor and for {@code build --watch}. A change is reported once its
 * files have stood still from one poll to the next.
 *
 * <p>It polls, because the system's events miss changes on network drives. An idle poll costs the same however many files there
 * are: it looks at the newest files, at the next few of the rest, and at whatever the system has reported.
 */
public final class FileWatcher implements AutoCloseable {
    private static final long IDLE_MILLIS = 200;
    private static final long SETTLE_MILLIS = 100;
    private static final long BRIEF_MILLIS = 20;
    private static final int NEWEST = 8;
    private static final int PATHS_PER_POLL = 24;
    private static final int FOLDERS_PER_POLL = 8;

    /** Files that are reported together, such as those of one sheet. */
    private static final class Group {
        final List<Entry> entries = new ArrayList<>();
        final Runnable listener;
        boolean isNew = true;
        boolean changing;

        Group(FileSnapshot files, Runnable listener) {
            this.listener = listener;
            files.states().forEach((path, state) -> entries.add(new Entry(this, path, state)));
        }

        /** Returns whether any of its paths has changed since the last look. */
        boolean lookAtAll() {
            boolean differs = false;
            for (Entry entry : entries) {
                differs |= entry.look();
            }
            return differs;
        }
    }

    private static final class Entry {
        final Group group;
        final Path path;
        State state;

        Entry(Group group, Path path, State state) {
            this.group = group;
            this.path = path;
            this.state = state;
        }

        /** Returns whether the path has changed since the last look. */
        boolean look() {
            State before = state;
            state = State.of(path);
            return state.differsFrom(before);
        }
    }

    private final Map<Object, Group> groups = new ConcurrentHashMap<>();
    private final AtomicBoolean regrouped = new AtomicBoolean();

    // Only the polling thread uses these.
    private final FolderEvents events = new FolderEvents();
    private Map<Path, List<Entry>> byPath = Map.of();
    private Queue<Entry> rotation = new ArrayDeque<>();
    private Queue<Entry> folders = new ArrayDeque<>();
    private List<Entry> newest = List.of();

    /**
     * Watches these files in place of the owner's earlier ones. Any thread may call it.
     *
     * @param listener runs on the polling thread, after each change
     */
    public void watch(Object owner, FileSnapshot files, Runnable listener) {
        watch(owner, new Group(files, listener));
    }

    private void watch(Object owner, Group group) {
        groups.put(owner, group);
        regrouped.set(true);
    }

    public void forget(Object owner) {
        groups.remove(owner);
        regrouped.set(true);
    }

    /** Polls on this thread until the files have changed, and returns how they stood at the last poll. */
    public FileSnapshot awaitChange(FileSnapshot files) throws InterruptedException {
        AtomicBoolean changed = new AtomicBoolean();
        Group group = new Group(files, () -> changed.set(true));
        watch(this, group);
        long polledMillis;
        do {
            pause();
            polledMillis = System.currentTimeMillis();
            poll();
        } while (!changed.get());
        FileSnapshot now = new FileSnapshot(polledMillis);
        group.entries.forEach(entry -> now.states().put(entry.path, entry.state));
        return now;
    }

    /** Sleeps until the next poll is due, or the system reports a change. Call it from the polling thread. */
    public void pause() throws InterruptedException {
        if (groups.values().stream().anyMatch(group -> group.changing)) {
            Thread.sleep(SETTLE_MILLIS);
        } else {
            // The short sleep keeps a folder that is written to without end from taking a core.
            Thread.sleep(BRIEF_MILLIS);
            events.await(IDLE_MILLIS - BRIEF_MILLIS);
        }
    }

    /** Call it after each {@link #pause}, always from the same thread. */
    public void poll() {
        if (regrouped.getAndSet(false)) {
            index();
        }
        for (Group group : groups.values()) {
            if (group.isNew || group.changing) {
                boolean wasChanging = group.changing;
                group.changing = group.lookAtAll();
                group.isNew = false;
                // A change may have made a folder, or another file the newest.
                regrouped.compareAndSet(false, wasChanging);
                if (wasChanging && !group.changing) {
                    group.listener.run();
                }
            }
        }
        for (Entry entry : suspects()) {
            if (!entry.group.changing && entry.look()) {
                entry.group.changing = true;
                // The rest are brought up to date, so that the next poll sees only what has changed since.
                entry.group.entries.forEach(Entry::look);
            }
        }
    }

    @Override
    public void close() {
        events.close();
    }

    /** What this poll looks at. */
    private Collection<Entry> suspects() {
        Set<Entry> suspects = new HashSet<>(newest);
        suspects.addAll(next(rotation, PATHS_PER_POLL));
        // Listing a folder is slow, so out of its turn it is done only when the folder's time has changed.
        for (Entry folder : next(folders, FOLDERS_PER_POLL)) {
            if (!FileStamp.of(folder.path).equals(folder.state.stamp())) {
                suspects.add(folder);
            }
        }
        boolean complete = events.drain(path -> suspects.addAll(byPath.getOrDefault(path, List.of())));
        return complete ? suspects : rotation;
    }

    private void index() {
        List<Entry> all = groups.values().stream()
                .flatMap(group -> group.entries.stream())
                .toList();
        rotation = new ArrayDeque<>(all);
        folders =
                all.stream().filter(entry -> entry.state.isFolder()).collect(Collectors.toCollection(ArrayDeque::new));
        byPath = all.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.path.toAbsolutePath().normalize()));
        newest = all.stream()
                .filter(entry -> !entry.state.isFolder())
                .sorted(Comparator.comparingLong(entry -> -entry.state.modifiedMillis()))
                .limit(NEWEST)
                .toList();
        events.follow(
                all.size() <= PATHS_PER_POLL
                        ? Set.of()
                        : all.stream()
                                .map(entry -> entry.state.isFolder() ? entry.path : entry.path.resolveSibling(""))
                                .map(folder -> folder.toAbsolutePath().normalize())
                                .collect(Collectors.toSet()));
    }

    private static List<Entry> next(Queue<Entry> queue, int count) {
        List<Entry> taken = new ArrayList<>();
        while (taken.size() < count && !queue.isEmpty()) {
            taken.add(queue.remove());
        }
        queue.addAll(taken);
        return taken;
    }
}
