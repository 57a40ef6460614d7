package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;

/** Builds on the real disk, where the systems differ: open files, letter case, reserved names and long paths. */
class FileRulesTest {
    @TempDir
    Path root;

    private static void renameIce(Game game, String name) throws IOException {
        Files.writeString(game.file(), Files.readString(game.file()).replace("\"ice\"", "\"" + name + "\""));
    }

    @Test
    @EnabledOnOs(value = OS.WINDOWS, disabledReason = "Elsewhere an open file can be replaced.")
    void aFileThatAnotherProgramHoldsStopsTheBuildWholeUntilItIsClosed() throws IOException {
        Game game = Game.in(root, Game.SPLIT);
        game.build();
        Map<String, String> old = game.contents();
        game.draw("a", 3);
        Path held = game.first("moss/a");
        try (InputStream viewer = new FileInputStream(held.toFile())) {
            game.command().failedWith(1, held.toString(), "Close the program");
            assertThat(game.contents()).isEqualTo(old);
            assertThat(viewer).hasBinaryContent(Files.readAllBytes(held));
        }
        game.command().succeeded();
        assertThat(game.contents()).containsOnlyKeys(old.keySet()).isNotEqualTo(old);
    }

    @Test
    void aPresetThatChangesOnlyItsCaseRenamesItsFilesAndFolder() throws IOException {
        Game game = Game.in(root, Game.with(Game.SPLIT, "'presets': ['ice']"));
        game.build();
        renameIce(game, "Ice");
        game.command().succeeded();
        game.command("--check").succeeded();
        Game fresh = Game.in(root.resolve("fresh"), Game.with(Game.SPLIT, "'presets': ['ice']"));
        renameIce(fresh, "Ice");
        fresh.build();
        assertThat(Folders.list(game.out()))
                .isEqualTo(Folders.list(fresh.out()))
                .anyMatch(name -> name.startsWith("Ice/"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"con", "NUL", "aux.old", "com1", "end.", "a:b?"})
    void aPresetWithANameThatWindowsForbidsIsBuilt(String name) throws IOException {
        Game game = Game.in(root, Game.SPLIT);
        renameIce(game, name);
        game.command().succeeded();
        assertThat(Folders.list(game.out()))
                .hasSize(25)
                .noneMatch(file -> file.matches("(?i)(con|nul|aux|com1)[./].*|.*(\\./|[:?]).*"));
        game.command("--check").succeeded();
    }

    @Test
    @EnabledOnOs(value = OS.WINDOWS, disabledReason = "Elsewhere these are good names.")
    void aPathThatWindowsForbidsIsNamed() {
        Outcome.ofTintsmith("what?.png").failedWith(1, "what?.png", "cannot be a path");
        Outcome.ofTintsmith("build", "what?.tintsmith").failedWith(1, "what?.tintsmith", "cannot be a path");
        Game.in(root, Game.SPLIT.replace("'out'", "'a|b'")).command().failedWith(1, "a|b", "cannot be a path");
    }

    @Test
    void aPathMayBeLongerThan260Characters() {
        Game game = Game.in(root.resolve("剣 and a long name/".repeat(16)), Game.SPLIT, Game.ATLAS);
        game.command().succeeded();
        game.draw("a", 3);
        game.save(Game.with(Game.SPLIT, "'presets': ['ice']"));
        game.command().succeeded();
        game.command("--check").succeeded();
        assertThat(game.out().resolve("moss")).doesNotExist();
    }
}
