package org.tintsmith.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder with the {@link Hero}'s art in it. */
public abstract class WithHero {
    @TempDir
    protected Path folder;

    protected Hero hero;

    @BeforeEach
    protected void drawArt() {
        hero = new Hero(folder);
    }
}
