package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.edit.OutputEdits;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;

/** No output hides art or adds to it. */
class OutputsAmongArtTest {
    @TempDir
    Path root;

    private Game game;

    @BeforeEach
    void drawAFolderOfArt() {
        game = new Game(root);
        game.draw("art/walk_1", 1);
        game.draw("art/walk_2", 2);
        game.draw("art/fx/spark", 3);
    }

    static Stream<String> targets() {
        return Exporters.ALL.stream().map(Exporter::id);
    }

    @ParameterizedTest
    @MethodSource("targets")
    void aFolderOfArtKeepsItsSpritesWhereverAnOutputPoints(String target) {
        save("");
        game.command().succeeded();
        Map<String, String> shipped = game.contents();
        boolean writesPictures = Exporters.byId(target).family() == Exporter.Family.BAKE || target.equals("obj");
        for (String folder : List.of("art/fx", "art", "art/new/deep")) {
            save(", {'name': 'x', 'target': '" + target + "', 'folder': '" + folder + "'}");
            List<String> before = Folders.list(root);
            if (writesPictures && !folder.contains("new")) {
                game.command().failedWith(1, root.resolve("art").toString());
                assertThat(Folders.list(root)).isEqualTo(before);
            } else {
                game.command().succeeded();
                game.command("--check").succeeded();
            }
            game.command("--output", "items");
            assertThat(game.contents()).isEqualTo(shipped);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"same", "split"})
    void anOutputAboveTheArtMayNotNameItsWayIn(String target) {
        save(", {'name': 'x', 'target': '" + target + "', 'folder': '.'}");
        game.edit(project -> OutputEdits.change(project, "x", settings -> settings.withOptions(ExportOptions.DEFAULT)));
        game.command().failedWith(1, "would take it as art");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there.")
    void linksAreFollowedBothWays() throws IOException {
        Files.createSymbolicLink(root.resolve("link"), root.resolve("art/fx"));
        save(", {'name': 'x', 'target': 'atlas', 'folder': 'link'}");
        game.command().failedWith(1, "spark.png", "would hide it");
        Files.createSymbolicLink(root.resolve("art/more"), Files.createDirectories(root.resolve("far/ice")));
        save(", {'name': 'x', 'target': 'split', 'folder': 'far'}");
        game.command().failedWith(1, "would take it as art");
    }

    @Test
    void aSubFolderOfItsOwnNeedsNoRecordButMayGainNoArt() throws IOException {
        save(", {'name': 'x', 'target': 'split', 'folder': 'art/made'}");
        game.command().succeeded();
        Files.delete(root.resolve("art/made").resolve(BuildRecord.FILE_NAME));
        game.command("--output", "items").succeeded();
        assertThat(game.build().changes()).isEmpty();
        game.draw("art/made/mine", 4);
        game.command().failedWith(1, "mine.png", "would hide it");
    }

    @Test
    void theResultsOfAnOutputThatHasChangedOrGoneDoNotBecomeArt() throws IOException {
        save(", {'name': 'x', 'target': 'atlas', 'folder': 'art/made'}");
        game.command().succeeded();
        for (String now : List.of("", ", {'name': 'x', 'target': 'glsl', 'folder': 'art/made'}")) {
            save(now);
            game.command().failedWith(1, "atlas.png", "would take it as art");
        }
        Files.delete(root.resolve("art/made/atlas.png"));
        game.command().succeeded();
    }

    @Test
    void aCommandKeepsTheSameRules() {
        save("");
        Function<String, Outcome> bake = out ->
                Outcome.ofTintsmith("bake", root.resolve("art"), "--presets", game.file(), "--out", root.resolve(out));
        bake.apply("art").failedWith(1, "would take it as art");
        bake.apply("art/fx").failedWith(1, "spark.png", "would hide it");
        bake.apply("art/made").succeeded();
        bake.apply("art/made").succeeded();
        assertThat(Folders.list(root.resolve("art/made")))
                .containsExactly("fx/spark_ice.png", "walk_1_ice.png", "walk_2_ice.png");
    }

    private void save(String moreOutputs) {
        Folders.write(game.file(), """
                {'format': 'tintsmith-project', 'version': 2, 'sheets': [{'name': 'art', 'path': 'art'}],
                 'presets': [{'name': 'ice', 'steps': [{'op': 'multiply', 'color': '#80c0ff'}]}],
                 'outputs': [%s]}
                """.formatted(Game.SPLIT + moreOutputs).replace('\'', '"'));
    }
}
