package org.tintsmith.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.testing.Folders;
import org.tintsmith.ui.storage.Home;

/** A small project that tests know texel by texel. It stands in for the bundled sample, which is free to change. */
final class Workshop {
    private Workshop() {}

    static Home home(Path folder) {
        Home home = new Home(folder.resolve("home"));
        Path fixture = Path.of("src/test/resources/workshop");
        Folders.list(fixture).stream()
                .filter(name -> !Files.exists(home.sample().resolve(name)))
                .forEach(name ->
                        AtomicFile.write(home.sample().resolve(name), out -> Files.copy(fixture.resolve(name), out)));
        return home;
    }
}
