package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.Main;
import org.tintsmith.cli.Cli;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** A build that does not reach its end leaves the old set whole. */
class InterruptedBuildTest {
    /** Builds until every file is written aside, says so, and waits to be killed. */
    public static final class Stalled {
        public static void main(String[] args) {
            new Game(Path.of(args[0])).build(Build.Mode.WRITE, (done, total) -> {
                if (total > 0 && done == total) {
                    System.out.println("stalled");
                    new Scanner(System.in, UTF_8).nextLine();
                }
            });
        }
    }

    @TempDir
    Path root;

    private Game game;
    private Map<String, String> old;

    @BeforeEach
    void buildAndThenChangeAddAndDropFiles() {
        game = Game.in(root, Game.with(Game.SPLIT, "'presets': ['ice', 'fire']"));
        game.build();
        old = game.contents();
        game.draw("a", 3);
        game.save(Game.with(Game.SPLIT, "'presets': ['ice', 'moss', 'ice+moss', 'fire+moss']"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9, 28})
    void aCancel(int files) {
        assertThatThrownBy(() -> game.build(Build.Mode.WRITE, (done, total) -> {
                    if (total > 0 && done >= files) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(game.contents()).isEqualTo(old);
        assertThat(game.out().resolve("moss")).doesNotExist();
    }

    /** The system refuses to grow a file past one block, which only the record and the noise need. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no limit on a process's files.")
    void aFullDisk(boolean atAPicture) throws Exception {
        if (atAPicture) {
            Pictures.write(root.resolve("a.png"), Pictures.noise(new Random(1), 64, 64));
            game.edit(project -> project.changeSheet("a", sheet -> sheet.withSlicing(Slicing.By.FILE)));
        }
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"));
        command.addAll(Lists.inserted(Outcome.java(Main.class, "build", game.file()), 1, "-XX:-UsePerfData"));
        Outcome outcome = Outcome.ofProgram(root, command.toArray());
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains((atAPicture ? ".png" : BuildRecord.FILE_NAME) + ": cannot be written");
        assertThat(game.contents()).isEqualTo(old);
    }

    @Test
    void aKill() throws Exception {
        CompletableFuture<Integer> second;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Process process = new ProcessBuilder(Outcome.java(Stalled.class, root))
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.inputReader(UTF_8).lines().anyMatch("stalled"::equals))
                    .isTrue();
            Map<String, String> during = game.contents();
            game.draw("a", 1);
            game.save(Game.with(Game.SPLIT, "'presets': ['ice', 'fire']"));
            second = CompletableFuture.supplyAsync(
                    () -> Cli.run(new String[] {"build", game.file().toString()}, files -> {}, said, said));
            while (!second.isDone() && !said.toString(UTF_8).contains("waiting")) {
                Thread.sleep(20);
            }
            assertThatThrownBy(() -> second.get(500, TimeUnit.MILLISECONDS))
                    .as("the second build waits")
                    .isInstanceOf(TimeoutException.class);
            assertThat(game.contents())
                    .isEqualTo(during)
                    .containsAllEntriesOf(old)
                    .hasSizeGreaterThan(old.size());
        } finally {
            process.toHandle().destroyForcibly();
            process.waitFor();
        }
        assertThat(second.get()).isZero();
        assertThat(said.toString(UTF_8)).containsOnlyOnce("waiting for another build");
        assertThat(game.contents()).isEqualTo(old);
        assertThat(game.out().resolve("moss")).doesNotExist();
    }

    @Test
    void buildsAtOnceTakeTurns() throws Exception {
        game.save(Game.SPLIT.replace("'out'", "'new/deep'"));
        Process other = new ProcessBuilder(Outcome.java(Main.class, "build", game.file())).start();
        List<CompletableFuture<Outcome>> builds = Stream.generate(
                        () -> CompletableFuture.supplyAsync(game::command, work -> new Thread(work).start()))
                .limit(4)
                .toList();
        builds.forEach(build -> build.join().succeeded());
        assertThat(other.waitFor()).isZero();
        assertThat(builds)
                .filteredOn(build -> build.join().err().contains("wrote"))
                .hasSizeLessThan(2);
        assertThat(Folders.list(root.resolve("new"))).hasSize(25);
        game.command("--check").succeeded();
    }

    @Test
    void aKillAmongTheMovesIsSeenAndMended() throws IOException {
        byte[] record = Files.readAllBytes(game.record());
        Path notMovedIn = game.first("ice/a");
        byte[] picture = Files.readAllBytes(notMovedIn);
        game.build();
        Map<String, String> whole = game.contents();
        Files.write(game.record(), record);
        Files.write(notMovedIn, picture);
        Path aside = game.first("ice/b");
        Files.move(aside, aside.resolveSibling(".tintsmith-1f-1-a.tmp"));
        Files.writeString(game.out().resolve(".tintsmith-lock"), "1f");

        assertThat(game.build(Build.Mode.CHECK, Progress.NONE).changes())
                .containsExactly(new Change(Change.Kind.MISSING, aside), new Change(Change.Kind.STALE, notMovedIn));
        assertThat(game.build(Build.Mode.ASK_FIRST, Progress.NONE).foreign()).isEmpty();
        assertThat(game.contents()).isEqualTo(whole);
    }

    @Test
    void aFailedMoveOfTheRecordPutsEveryFileBack() throws IOException {
        Path saved = root.resolve("saved");
        assertThatThrownBy(() -> game.build(Build.Mode.WRITE, (done, total) -> {
                    if (total > 0 && done == total) {
                        assertThat(game.record().toFile().renameTo(saved.toFile())
                                        && game.record().toFile().mkdir())
                                .isTrue();
                    }
                }))
                .hasMessageContaining("cannot be written");
        Files.delete(game.record());
        Files.move(saved, game.record());
        assertThat(game.contents()).isEqualTo(old);
    }
}
