package org.tintsmith.ui.storage;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.support.Failure;

/** The window's preferences. Getting and putting touch no disk, and may be done on any thread. */
public final class Settings {
    private static final int MAX_RECENT = 10;
    private static final String RECENT = "recent";

    private final Home home;
    private final Properties values;
    /** What this editor changed. Only that is written, so that two editors keep each other's changes. */
    private final Map<String, String> unsaved = new HashMap<>();

    public Settings(Home home) {
        this.home = home;
        values = load();
    }

    /** A value that is missing, or that {@code parser} refuses, is empty. */
    public synchronized <T> Optional<T> get(String key, Function<String, T> parser) {
        try {
            return Optional.ofNullable(values.getProperty(key))
                    .filter(text -> !text.isEmpty())
                    .map(parser);
        } catch (IllegalArgumentException stale) {
            return Optional.empty();
        }
    }

    public synchronized void put(String key, Object value) {
        if (!value.toString().equals(values.setProperty(key, value.toString()))) {
            unsaved.put(key, value.toString());
        }
    }

    /** The newest first. */
    public List<Path> recentProjects() {
        return get(RECENT, text -> text.lines().map(Path::of).toList()).orElse(List.of());
    }

    public void addRecent(Path project) {
        put(
                RECENT,
                Stream.concat(Stream.of(project), recentProjects().stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .map(Path::toString)
                        .collect(joining("\n")));
    }

    /** Writes what has changed. Preferences are not worth a message, so a failure only leaves them for next time. */
    public void flush() {
        Map<String, String> changes;
        synchronized (this) {
            changes = Map.copyOf(unsaved);
        }
        if (changes.isEmpty()) {
            return;
        }
        Properties merged = load();
        merged.putAll(changes);
        try {
            AtomicFile.write(home.settings(), out -> merged.store(out, "Tintsmith"));
        } catch (Failure unwritable) {
            return;
        }
        synchronized (this) {
            changes.forEach(unsaved::remove);
        }
    }

    private Properties load() {
        Properties read = new Properties();
        try (InputStream in = Files.newInputStream(home.settings())) {
            read.load(in);
            return read;
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return new Properties();
        }
    }
}
