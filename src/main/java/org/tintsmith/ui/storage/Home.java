package org.tintsmith.ui.storage;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tintsmith.support.Resources;

/** The editor's own folder. */
public record Home(Path folder) {
    /** The folder that {@code TINTSMITH_HOME} names, or else the system's place for an application's data. */
    public static Home ofUser() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Home of(String system, Path user, Map<String, String> environment) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable.apply("LOCALAPPDATA")
                    .orElse(user.resolve("AppData/Local"))
                    .resolve("Tintsmith/data");
        } else if (system.startsWith("Mac")) {
            usual = user.resolve("Library/Application Support/org.Tintsmith");
        } else {
            usual = variable.apply("XDG_DATA_HOME")
                    .orElse(user.resolve(".local/share"))
                    .resolve("tintsmith");
        }
        return new Home(
                variable.apply("TINTSMITH_HOME").orElse(usual).toAbsolutePath().normalize());
    }

    Path settings() {
        return folder.resolve("settings.properties");
    }

    Path recovery() {
        return folder.resolve("recovery");
    }

    /** Each edition of the sample has a folder of its own, since its files are never written over. */
    public Path sample() {
        return folder.resolve("sample-3");
    }

    public Path log() {
        return folder.resolve("tintsmith.log");
    }

    /** Adds a fault to the log. False if even that failed. */
    public boolean log(Throwable fault) {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now() + " Tintsmith " + Resources.version() + ", Java " + Runtime.version() + "\n");
        fault.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(folder);
            Files.writeString(log(), entry + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
