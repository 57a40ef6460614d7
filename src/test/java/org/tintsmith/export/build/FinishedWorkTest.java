package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.project.Project;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;

/** A shipped file changes only when its own art or settings do, and then it always does. */
class FinishedWorkTest {
    private static final int EDITS = 6;

    @TempDir
    Path root;

    /** Set the property {@code seeds} to try more. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void laterWorkLeavesFinishedWorkAsItIs(int seed) throws IOException {
        RandomGame random = new RandomGame(root, seed);
        random.game.build();
        Map<String, String> finished = finishedWork(random.game);
        assertThat(finished.keySet())
                .contains(
                        "split/items/axe_gold.png",
                        "gif/items/walk_ice.gif",
                        "paged:items/bow_ice",
                        "palette:items/axe_gold");
        List<String> edits = new ArrayList<>();
        while (edits.size() < EDITS) {
            edits.add(random.editOtherWork());
            random.game.build();
            assertThat(finishedWork(random.game)).as("after %s", edits).containsAllEntriesOf(finished);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aBuildAfterAnyEditsEqualsABuildFromNothing(int seed) {
        RandomGame random = new RandomGame(root, seed);
        Game game = random.game;
        game.build();
        List<String> edits = new ArrayList<>();
        while (edits.size() < EDITS) {
            edits.add(random.editAnything());
            game.build();
            // Other code trusts nothing in the record, so this makes every file, and writes none.
            Project project = ProjectFile.read(game.file());
            assertThat(Build.run(
                                    project,
                                    project.outputs(),
                                    List.of(game.file()),
                                    "other code",
                                    Build.Mode.CHECK,
                                    Progress.NONE)
                            .changes())
                    .as("after %s", edits)
                    .isEmpty();
        }
        Map<String, String> contents = game.contents();
        assertThat(game.out().toFile().renameTo(root.resolve("old").toFile())).isTrue();
        game.build();
        assertThat(contents).as("after %s", edits).isEqualTo(game.contents());
    }

    /** Files that many sprites share must keep their names, and all that they say of the finished ones. */
    private static Map<String, String> finishedWork(Game game) throws IOException {
        Map<String, String> work = new HashMap<>();
        game.contents().forEach((name, digest) -> {
            Path file = game.out().resolve(name);
            String output = name.substring(0, name.indexOf('/'));
            if (output.equals("palette") && RandomGame.isFinished(name)) {
                addLookUps(file, game.out().resolve(output), work);
            } else if (RandomGame.isFinished(name)) {
                work.put(name, digest);
            } else if (name.matches(".*/atlas(-\\d+)?\\.json")) {
                addFrames(file, output, work);
            }
            if (name.matches("[^/]*/[^/]*") && !name.matches(".*/atlas-\\d.*|strips/spr_.*")) {
                work.put(name, "is there");
            }
        });
        Files.readAllLines(game.out().resolve("grips-csv/grips.csv")).stream()
                .filter(row -> row.matches(".*\\b(axe|bow)\\b.*") && !row.contains("extra"))
                .forEach(row -> work.put(row, "is a row"));
        return work;
    }

    private static void addFrames(Path atlas, String output, Map<String, String> work) {
        PixelBuffer page = Pictures.read(atlas.resolveSibling(FileNames.stem(atlas) + ".png"));
        for (Json frame : Json.read(atlas).get("frames").members()) {
            if (RandomGame.isFinished(frame.key())) {
                Json place = frame.get("frame");
                Rect area = new Rect(
                        place.get("x").rounded(),
                        place.get("y").rounded(),
                        place.get("w").rounded(),
                        place.get("h").rounded());
                work.put(
                        output + ":" + frame.key(),
                        JsonWriter.text(frame.without("frame"))
                                + Arrays.toString(page.region(area).toArray()));
            }
        }
    }

    private static void addLookUps(Path index, Path folder, Map<String, String> work) {
        PixelBuffer palettes = Pictures.read(folder.resolve("palettes.png"));
        List<String> rows = Json.read(folder.resolve("palettes.json")).itemsOf("rows").stream()
                .map(Json::text)
                .toList();
        for (String preset : List.of("ice", "gold")) {
            PixelBuffer shown = Pictures.read(index)
                    .map(texel -> palettes.get(Argb.red(texel) + 256 * Argb.green(texel), rows.indexOf(preset)));
            work.put(
                    "palette:" + FileNames.relative(folder, index).replace("index.png", preset),
                    Arrays.toString(shown.toArray()));
        }
    }
}
