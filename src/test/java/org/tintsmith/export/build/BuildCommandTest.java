package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.cli.Cli;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class BuildCommandTest {
    @TempDir
    Path root;

    @Test
    void aChosenSpriteThatTheSheetLacksIsNamed() {
        Game game = Game.in(root, Game.with(Game.SPLIT, "'sprites': {'a': ['sword']}"));
        assertThat(game.command().err()).contains("No sprite is chosen", "has no sprite with the key \"sword\"");
        game.save(Game.with(Game.SPLIT, "'sprites': {'a': ['0,0', '9,9']}"));
        Outcome partly = game.command();
        partly.succeeded();
        assertThat(partly.err()).contains("has no sprite with the key \"9,9\"");
    }

    @Test
    void checkListsWhatIsWrongAndWritesNothing() throws IOException {
        Game game = Game.in(root, Game.with(Game.SPLIT.replace("split", "same"), "'presets': ['ice', 'fire']"));
        assertThat(game.command("--check").status()).isEqualTo(1);
        assertThat(game.out()).doesNotExist();
        game.command().succeeded();
        Files.delete(game.out().resolve("b_ice.png"));
        game.draw("a", 3);
        game.save(Game.with(Game.SPLIT.replace("split", "same"), "'presets': ['ice']"));
        Map<Path, FileStamp> before = game.stamps();
        Outcome check = game.command("--check");
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out().lines())
                .containsExactly(
                        "missing: out/b_ice.png",
                        "stale: out/a_ice.png",
                        "left over: out/a_fire.png",
                        "left over: out/b_fire.png");
        assertThat(game.stamps()).isEqualTo(before);
    }

    @Test
    void checkMakesNoBackupOfAFileThatABuildWouldUpgrade() throws IOException {
        Game game = Game.in(root, "{'name': 'p', 'target': 'json', 'folder': 'out'}");
        Folders.write(
                game.out().resolve("presets.tints.json"),
                "{\"format\": \"tintsmith-presets\", \"version\": 1, \"presets\": []}");
        assertThat(game.command("--check").status()).isEqualTo(1);
        assertThat(Folders.list(game.out())).hasSize(1);
        game.command("--overwrite").succeeded();
        assertThat(game.out().resolve("presets.tints.json.v1.bak")).exists();
    }

    @Test
    void aFreshCheckoutPassesWithOrWithoutItsRecord() throws IOException {
        Game game = Game.in(root.resolve("first"), Game.SPLIT, Game.ATLAS);
        game.build();
        Game copy = new Game(root.resolve("deep/second"));
        for (String name : Folders.list(game.root())) {
            AtomicFile.write(
                    copy.root().resolve(name), out -> Files.copy(game.root().resolve(name), out));
        }
        assertThat(copy.build(Build.Mode.CHECK, Progress.NONE).made()).isZero();
        Files.delete(copy.record());
        assertThat(copy.command("--check").succeeded()).isEmpty();
    }

    @Test
    void mistakesAreNamed() {
        Game.in(root).command().failedWith(1, "has no outputs");
        Game.in(root, "{'name': 'x', 'target': 'atlas'}").command().failedWith(1, "output \"x\"", "no folder");
        Game.in(root, Game.with(Game.ATLAS, "'paddng': 1"))
                .command()
                .failedWith(1, "output \"pack\"", "\"paddng\"", "padding");
        Game.in(root, Game.ATLAS.replace("atlas", "atlass")).command().failedWith(1, "output \"pack\"", "\"atlass\"");

        Game game = Game.in(root, Game.ATLAS);
        assertThat(game.command("--check", "--watch").status()).isEqualTo(2);
        game.command("--output", "other").failedWith(1, "no output \"other\"", "pack");
    }

    @Test
    void aChosenNameThatTheProjectLacksIsWarnedOf() {
        Game game = Game.in(root, Game.with(Game.ATLAS, "'presets': ['ice', 'fier'], 'sprites': {'a': [], 'c': []}"));
        assertThat(game.command().err()).contains("no preset \"fier\"", "no sheet \"c\"");
    }

    @Test
    void theFastWayInReadsTheSameArguments() {
        Game game = Game.in(root, Game.ATLAS);
        assertThat(Outcome.ofTintsmith("build", "--help").succeeded()).contains("--watch");
        Outcome.ofTintsmith("build", root.resolve("none.tintsmith")).failedWith(1, "no such file");
        game.command().succeeded();
        assertThat(game.command()).isEqualTo(game.command("--output", "pack"));
    }

    @Test
    @Timeout(120)
    void watchOutlivesHalfWrittenFiles() throws Exception {
        String same = Game.SPLIT.replace("split", "same");
        Game game = Game.in(root, same);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Thread watch = startWatching(game, err);
        try {
            await(err, "wrote 6 files");
            Files.write(root.resolve("a.png"), Arrays.copyOf(Files.readAllBytes(root.resolve("a.png")), 60));
            await(err, "cut short or damaged");
            game.draw("a", 3);
            await(err, "wrote 3 files");
            Files.writeString(game.file(), "{\"format\": ");
            await(err, "JSON is cut short");
            game.save(Game.with(same, "'presets': ['ice']"));
            await(err, "removed 4");
        } finally {
            watch.interrupt();
            watch.join();
        }
        game.command("--check").succeeded();
    }

    @Test
    @Timeout(120)
    void watchFollowsAnImageThatIsAddedAndThenRepainted() throws Exception {
        Game game = Game.in(root, Game.SPLIT);
        Path art = root.resolve("loose");
        Pictures.write(art.resolve("axe.png"), Pictures.drawn(4, 4, (x, y) -> 0xff808080));
        game.edit(project -> project.withSheets(List.of(SheetEntry.of(art))));
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Thread watch = startWatching(game, err);
        try {
            await(err, "wrote 3 files");
            Pictures.write(art.resolve("new/club.png"), Pictures.drawn(4, 4, (x, y) -> 0xff909090));
            await(err, "wrote 3 files, and 3 were up to date");
            err.reset();
            Pictures.write(art.resolve("new/club.png"), Pictures.drawn(5, 4, (x, y) -> 0xff606060));
            await(err, "wrote 3 files, and 3 were up to date");
        } finally {
            watch.interrupt();
            watch.join();
        }
        game.command("--check").succeeded();
    }

    private static Thread startWatching(Game game, ByteArrayOutputStream err) {
        Thread watch = new Thread(
                () -> Cli.run(new String[] {"build", game.file().toString(), "--watch"}, files -> {}, err, err));
        watch.start();
        return watch;
    }

    private static void await(ByteArrayOutputStream err, String text) throws InterruptedException {
        while (!err.toString(UTF_8).contains(text)) {
            Thread.sleep(20);
        }
    }
}
