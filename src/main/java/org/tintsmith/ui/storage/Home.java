package org.tintsmith.ui.storage;

import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import org.tintsmith.support.Resources;

/** The editor's own folder. */
public record Home(Path folder) {
    /** The folder that {@code TINTSMITH_HOME} names, or else the system's place for an application's data. */
    public static Home ofUser() {
        String chosen = System.getenv("TINTSMITH_HOME");
        return new Home(Path.of(
                        chosen == null || chosen.isBlank()
                                ? ProjectDirectories.from("org", "", "Tintsmith").dataLocalDir
                                : chosen)
                .toAbsolutePath()
                .normalize());
    }

    Path settings() {
        return folder.resolve("settings.properties");
    }

    Path recovery() {
        return folder.resolve("recovery");
    }

    /** Each edition of the sample has a folder of its own, since its files are never written over. */
    public Path sample() {
        return folder.resolve("sample-2");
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
